import { runtimeProblem } from "./install/runtime.ts";

// Set-up tries SQLite in a process of its own, from the folder that will use it: a wrong binary can crash Node.
const problem = runtimeProblem();
if (problem) {
  console.error(problem);
  process.exitCode = 1;
}

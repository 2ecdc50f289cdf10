import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";

// `npm test`: every check runs even after one fails. Arguments that are not ours go to Vitest.
const command = new Command("npm test --")
  .option("--hermes <path>", "the hermes command for the end-to-end tests, instead of the pinned release")
  .on("option:hermes", (path) => Object.assign(process.env, { STANDUP_TEST_HERMES: path }))
  .option("--quick", "leave out the end-to-end tests")
  .allowUnknownOption()
  .allowExcessArguments()
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();

const checkout = fileURLToPath(new URL("../../..", import.meta.url));
const windows = process.platform === "win32";
const PYTHON_TOOLS = { ruff: "0.17.8", mypy: "2.5.0", fastapi: "0.170.9" };
const totals = { passed: 0, failed: 0, skipped: 0 };

const run = (command: string, args: string[], quiet = false) =>
  spawnSync(command, args, { cwd: checkout, stdio: quiet ? "ignore" : "inherit" }).status === 0;

function packageCommand(name: string, bin: string, args: string[]): boolean {
  return run(process.execPath, [join(checkout, "node_modules", name, bin), ...args]);
}

function check(title: string, passes: () => boolean): void {
  console.log(`\n== ${title}`);
  if (passes()) totals.passed++;
  else {
    totals.failed++;
    console.log(`${title} failed.`);
  }
}

/** A Python with Ruff and mypy, in a git-ignored virtual environment, or null when none can be made. */
function lintPython(): string | null {
  const venv = join(checkout, ".venv-lint");
  const python = join(venv, windows ? "Scripts/python.exe" : "bin/python");
  if (!run(python, ["-m", "pip", "--version"], true))
    run(windows ? "python" : "python3", ["-m", "venv", "--clear", venv]);
  const pins = Object.entries(PYTHON_TOOLS).map(([name, version]) => `${name}==${version}`);
  return run(python, ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...pins]) ? python : null;
}

function checkPython(): void {
  const python = lintPython();
  if (python) {
    check("Ruff", () => run(python, ["-m", "ruff", "check"]) && run(python, ["-m", "ruff", "format", "--check"]));
    check("mypy", () => run(python, ["-m", "mypy"]));
  } else {
    console.log("\nRuff and mypy did not run. Install Python 3.11 or later with its venv module, and go online once.");
    totals[process.env.CI === "true" ? "failed" : "skipped"] += 2;
  }
}

function runVitest(): void {
  console.log("\n== Vitest");
  mkdirSync(join(checkout, ".scratch"), { recursive: true });
  const file = join(checkout, ".scratch", `results-${process.pid}.json`);
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${file}`];
  const projects = command.opts().quick ? ["--project=unit"] : [];
  const passed = packageCommand("vitest", "vitest.mjs", ["run", ...reporters, ...projects, ...command.args]);
  const results = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  rmSync(file, { force: true });
  totals.passed += results.numPassedTests ?? 0;
  totals.skipped += results.numPendingTests ?? 0;
  // A file that cannot load fails the run with no failed test.
  totals.failed += Math.max(results.numFailedTests ?? 0, passed ? 0 : 1);
}

check("Biome", () => packageCommand("@biomejs/biome", "bin/biome", ["check", "--error-on-warnings"]));
check("TypeScript", () => packageCommand("typescript", "bin/tsc", []));
checkPython();
runVitest();

console.log(`\n${totals.passed} passed, ${totals.failed} failed${totals.skipped ? `, ${totals.skipped} skipped` : ""}`);
process.exitCode = totals.failed > 0 ? 1 : 0;

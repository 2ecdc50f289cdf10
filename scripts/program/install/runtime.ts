import { messageOf } from "@standup/shared/model/errors.ts";
import { loadSqlite } from "@standup/shared/system/sqlite.ts";

export function nodeProblem(): string | null {
  const version = process.versions.node;
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 20 || (major === 20 && minor >= 19) ? null : `Node.js ${version} is too old. Install 22 or later.`;
}

/** Why the program cannot run in this process, or null. */
export function runtimeProblem(): string | null {
  const tooOld = nodeProblem();
  if (tooOld) return tooOld;
  try {
    loadSqlite();
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

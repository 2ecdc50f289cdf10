import { join } from "node:path";
import { writeWhole } from "./files.ts";
import { type InstallRecord, launcherPath, programsFolder } from "./layout.ts";

const NO_NODE = "Node.js was not found. Install Node.js 22 or later, then run this command with: install";

const quote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** The command at a path that outlives upgrades. It needs nothing on PATH, and defaults to the home it is in. */
export function writeLauncher(root: string, { program, node }: InstallRecord): void {
  const cli = join(programsFolder(root), program, "cli.cjs");
  const shell = [
    "#!/bin/sh",
    `[ -n "$HERMES_HOME" ] || export HERMES_HOME=${quote(root)}`,
    `for node in ${quote(node)} ${quote(join(root, "node", "bin", "node"))} "$(command -v node)"; do`,
    `  [ -x "$node" ] && exec "$node" ${quote(cli)} "$@"`,
    "done",
    `echo ${quote(NO_NODE)} >&2`,
    "exit 1",
  ];
  writeWhole(launcherPath(root), `${shell.join("\n")}\n`, 0o755);
  if (process.platform !== "win32") return;
  const batch = [
    "@echo off",
    "setlocal",
    'if not defined HERMES_HOME set "HERMES_HOME=%~dp0.."',
    `set "NODE=${node}"`,
    'if not exist "%NODE%" set "NODE=%~dp0..\\node\\node.exe"',
    'if not exist "%NODE%" set "NODE=node"',
    `"%NODE%" "%~dp0program\\${program}\\cli.cjs" %*`,
  ];
  writeWhole(`${launcherPath(root)}.cmd`, `${batch.join("\r\n")}\r\n`);
}

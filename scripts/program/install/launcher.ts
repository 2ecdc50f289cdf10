import { writeWhole } from "./files.ts";
import { type InstallRecord, launcherPath, suiteFolder } from "./layout.ts";

const NO_NODE = "Node.js was not found. Install Node.js 22 or later, then run this command with: install";

const quote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`;

/** The command at a path that outlives upgrades. It needs nothing on PATH, and defaults to the home it is in. */
export function writeLauncher(root: string, { program, node }: InstallRecord): void {
  const shell = [
    "#!/bin/sh",
    // The home may have been restored elsewhere, so the recorded one serves only a copy of this file.
    'self=$0; [ -h "$self" ] && self=$(command -p readlink -f "$self")',
    `case $self in */*) here=\${self%/*} ;; *) here=. ;; esac`,
    `cli=${quote(`program/${program}/cli.cjs`)}`,
    `[ -f "$here/$cli" ] || here=${quote(suiteFolder(root))}`,
    '[ -n "$HERMES_HOME" ] || export HERMES_HOME="$here/.."',
    `for node in ${quote(node)} "$here"/../tools/node-*/bin/node "$here/../node/bin/node" "$(command -v node)"; do`,
    '  [ -x "$node" ] && exec "$node" "$here/$cli" "$@"',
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
    'if not exist "%NODE%" for /d %%T in ("%~dp0..\\tools\\node-*") do set "NODE=%%T\\node.exe"',
    'if not exist "%NODE%" set "NODE=%~dp0..\\node\\node.exe"',
    'if not exist "%NODE%" set "NODE=node"',
    `"%NODE%" "%~dp0program\\${program}\\cli.cjs" %*`,
  ];
  writeWhole(`${launcherPath(root)}.cmd`, `${batch.join("\r\n")}\r\n`);
}

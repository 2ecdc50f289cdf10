import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { BUILT_BINARY, DRIVERS, DRIVERS_FOLDER } from "@standup/shared/system/sqlite.ts";
import { dependencies, optionalDependencies, version } from "../../../package.json";
import { fingerprint, remove, writeWhole } from "./files.ts";
import { writeLauncher } from "./launcher.ts";
import { installedProgram, installRecordPath, programsFolder, suiteFolder } from "./layout.ts";
import { nodeProblem } from "./runtime.ts";

/** A folder this young may belong to an install or a command that is still running. */
const IN_USE_MS = 10 * 60_000;

/** The built program that this code belongs to: its own folder once bundled, else the checkout's dist/. */
export function builtProgram(): string {
  const here = dirname(fileURLToPath(import.meta.url));
  const found = [here, join(here, "..", "..", "..", "dist")].find((folder) => existsSync(join(folder, "service.cjs")));
  if (!found) throw new Error("There is no built program. Run `npm run build` first.");
  return found;
}

/** Why SQLite does not load in that program folder under that Node, or null. */
export function probe(program: string, node = process.execPath): string | null {
  const { status, signal, stderr, error } = spawnSync(node, [join(program, "probe.cjs")], {
    encoding: "utf8",
    timeout: 30_000,
  });
  return status === 0 ? null : (error?.message ?? (stderr.trim() || `Node ended with ${signal ?? status}.`));
}

/** Copies what a package needs at run time, leaving out 30 MB of C sources and other systems' binaries. */
function copyPackage(name: string, from: string, program: string): void {
  const places = createRequire(join(from, "package.json")).resolve.paths(name) ?? [];
  const found = places.map((place) => join(place, name)).find((folder) => existsSync(folder));
  if (!found) return;
  const source = realpathSync(found);
  const binaries = ["", "musl"].map((libc) => `prebuilds/${process.platform}${libc}-${process.arch}.node`);
  const scripts = readdirSync(source).filter((file) => /\.js$|^LICENSE/.test(file));
  for (const part of ["package.json", "lib", BUILT_BINARY, ...binaries, ...scripts]) {
    if (!existsSync(join(source, part))) continue;
    cpSync(join(source, part), join(program, DRIVERS_FOLDER, name, part), { recursive: true, dereference: true });
  }
}

function copySqlite(source: string, program: string): void {
  for (const name of Object.values(DRIVERS)) copyPackage(name, source, program);
}

/** The repair for a Node or a machine that none of the copied binaries fits. */
function fetchSqlite(program: string, env: NodeJS.ProcessEnv): void {
  console.log("Fetching SQLite for this Node with npm. Compiling it can take a few minutes.");
  const allowScripts = { "better-sqlite3": true };
  writeWhole(join(program, "package.json"), JSON.stringify({ dependencies, optionalDependencies, allowScripts }));
  remove(join(program, DRIVERS_FOLDER));
  const args = ["install", "--no-audit", "--no-fund", "--no-package-lock", "--global=false", "--loglevel=error"];
  // npm builds for whichever Node comes first on PATH.
  const PATH = [dirname(process.execPath), env.PATH].join(delimiter);
  spawnSync("npm", args, {
    cwd: program,
    env: { ...env, PATH },
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  copySqlite(program, program);
  for (const name of ["package.json", "node_modules"]) remove(join(program, name));
}

function copyProgram(root: string, source: string, env: NodeJS.ProcessEnv): string {
  mkdirSync(suiteFolder(root), { recursive: true, mode: 0o700 });
  mkdirSync(programsFolder(root), { recursive: true });
  const program = mkdtempSync(join(programsFolder(root), `${version}-`));
  try {
    chmodSync(program, 0o755);
    cpSync(source, program, { recursive: true, filter: (path) => path !== join(source, "node_modules") });
    copySqlite(source, program);
    if (probe(program) === null) return program;
    fetchSqlite(program, env);
    const problem = probe(program);
    if (problem) throw new Error(`${problem} Use Node.js 22 or later, or install npm and a C++ compiler`);
    return program;
  } catch (error) {
    remove(program);
    throw error;
  }
}

/** Copies the program beside the current one, unless that is the same, and tries it there. Nothing uses it yet. */
export function stageProgram(root: string, source: string, env: NodeJS.ProcessEnv, dryRun: boolean) {
  const tooOld = nodeProblem();
  if (tooOld) throw new Error(tooOld);
  const current = installedProgram(root);
  const upToDate = current !== null && fingerprint(current) === fingerprint(source) && probe(current) === null;
  if (upToDate) return { program: current, isNew: false };
  return { program: dryRun ? source : copyProgram(root, source, env), isNew: true };
}

/** Points install.json and the command at a staged program, and drops those before the last. */
export function switchProgram(root: string, source: string, program: string): void {
  const current = installedProgram(root);
  const next = { version, program: basename(program), node: process.execPath };
  writeWhole(installRecordPath(root), `${JSON.stringify(next, null, 2)}\n`, 0o644);
  writeLauncher(root, next);
  for (const name of readdirSync(programsFolder(root))) {
    const folder = join(programsFolder(root), name);
    const inUse = [program, current, source].includes(folder) || Date.now() - statSync(folder).mtimeMs < IN_USE_MS;
    if (!inUse) remove(folder);
  }
}

import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { ScratchHome } from "../records/scratch-home.ts";
import { BUILT_CLI } from "../rig/hermes-rig.ts";
import { scratchEnv } from "../rig/offline-home.ts";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a program as the owner of the scratch home would. */
export function runAs(home: ScratchHome, program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
  const options = { cwd: home.dir, env: { ...scratchEnv(home), ...env }, encoding: "utf8" as const };
  const { status, signal, stdout, stderr, error } = spawnSync(program, args, options);
  if (error) throw error;
  return { status, signal, stdout, stderr, output: stdout + stderr };
}

export const standup = (home: ScratchHome, ...args: string[]) => runAs(home, BUILT_CLI, args);

/** A copy of the built package whose program and tabs differ, as a later release's would. Returns its folder. */
export function nextRelease(home: ScratchHome): string {
  const folder = join(home.dir, "next-release");
  cpSync(join(CHECKOUT, "dist"), join(folder, "dist"), { recursive: true });
  symlinkSync(join(CHECKOUT, "node_modules"), join(folder, "node_modules"));
  for (const file of ["service.cjs", "plugins/feed/dashboard/dist/index.js"]) {
    appendFileSync(join(folder, "dist", file), "\n// next release\n");
  }
  return folder;
}

/** Every file under a folder, with its content. */
export function filesUnder(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name) => lstatSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), "latin1")]));
}

import { chmodSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SECOND } from "../model/time.ts";
import { openDatabase } from "./sqlite.ts";

export const LOCK_PATIENCE = 10 * SECOND;

/** `profiles` is the one folder that `hermes backup` keeps and `profile create --clone-all` leaves out. */
export const privateFolder = (root: string) => join(root, "profiles", ".standup");

/** Takes away what others may do with it, which `hermes import` hands out. */
export function makePrivate(path: string): void {
  try {
    const { mode } = statSync(path);
    if (mode & 0o077) chmodSync(path, mode & 0o700);
  } catch {
    // It is missing, or not ours to change. Whatever uses it next names the fault.
  }
}

export function createPrivateFolder(root: string): void {
  mkdirSync(privateFolder(root), { recursive: true, mode: 0o700 });
  makePrivate(privateFolder(root));
}

export const lockPath = (root: string, name: string) => join(privateFolder(root), `${name}.lock`);

/** Runs `work` in one process at a time. The lock is SQLite's, so it ends with a killed holder. */
export function whileLocked<T>(root: string, name: string, work: () => T): T {
  createPrivateFolder(root);
  const path = lockPath(root, name);
  writeFileSync(path, "", { flag: "a", mode: 0o600 });
  const lock = openDatabase(path, { timeout: LOCK_PATIENCE });
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    return work();
  } finally {
    lock.close();
  }
}

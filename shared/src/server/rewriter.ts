import { spawn } from "node:child_process";
import { existsSync, statSync, utimesSync, watchFile } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isBusy } from "../model/errors.ts";
import { SECOND } from "../model/time.ts";
import { lockPath } from "../system/private-folder.ts";

/** Rewriting this much takes about a quarter of a second. */
export const QUICK_BYTES = 25_000_000;

export const bytesOf = (path: string) =>
  [path, `${path}-wal`].reduce((sum, file) => sum + (statSync(file, { throwIfNoEntry: false })?.size ?? 0), 0);

export const isLarge = (path: string) => bytesOf(path) > QUICK_BYTES;

/** Has a large store upgraded and scrubbed by a process of its own, which nobody waits for and no time limit ends. */
export function startRewriter(root: string): void {
  const program = join(dirname(fileURLToPath(import.meta.url)), "rewriter.cjs");
  // What it leaves undone is still owed, and the next opening of the store starts another.
  spawn(process.execPath, [program, root], { detached: true, stdio: "ignore", windowsHide: true })
    .on("error", () => {})
    .unref();
}

/** How long a writer waits before a rewrite has to give way. */
const GIVE_WAY_AFTER = 2 * SECOND;

/** Repeats `begin` while the store is busy. A writer that has waited long says so by touching the rewriter's lock. */
export function takeTurn(root: string, patience: number, begin: () => void): void {
  const start = performance.now();
  for (;;) {
    try {
      begin();
      return;
    } catch (error) {
      const waited = performance.now() - start;
      if (!isBusy(error) || waited >= patience) throw error;
      const lock = lockPath(root, "rewriter");
      if (waited > GIVE_WAY_AFTER && existsSync(lock)) utimesSync(lock, new Date(), new Date());
    }
  }
}

export function onWaitingWriter(root: string, listener: () => void): void {
  watchFile(lockPath(root, "rewriter"), { interval: 50 }, listener);
}

import { spawn } from "node:child_process";
import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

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

import { closeSync, fsyncSync, openSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { codeOf } from "../model/errors.ts";

/** The file's text without a byte order mark. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

/** The sorted names in a folder; none when it does not exist. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) return [];
    throw error;
  }
}

/** Puts what `fill` writes in the file's place, whole or not at all. For a caller that holds a lock. */
export function replaceFile(path: string, fill: (next: string) => void): void {
  const next = `${path}.tmp`;
  const file = openSync(next, "w", 0o600);
  try {
    try {
      fill(next);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(next, path);
  } finally {
    rmSync(next, { force: true });
  }
}

const QUIET = { throwIfNoEntry: false } as const;

/** Changes whenever the file does. Missing and empty files look alike, because our own reads leave an empty `-wal`. */
export function fileSignature(path: string): string {
  try {
    const stats = statSync(path, QUIET);
    if (!stats || (stats.size === 0 && stats.isFile())) return "";
    return `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.mode}`;
  } catch (error) {
    return codeOf(error);
  }
}

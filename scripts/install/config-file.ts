import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isTaken, writeWhole } from "./files.ts";

export const configPath = (home: string) => join(home, "config.yaml");

export function readConfig(home: string): string {
  const path = configPath(home);
  // Strict, and keeping a BOM, so that writing the text back loses no byte.
  return isTaken(path) ? new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path)) : "";
}

/** Returns whether `edit` changes the profile's config.yaml. Throws the reason when the file must be left alone. */
export function editConfig(home: string, edit: (text: string) => string, dryRun: boolean): boolean {
  const path = configPath(home);
  const before = readConfig(home);
  const after = edit(before);
  if (after === before) return false;
  if (isTaken(path)) {
    // Replacing a file needs no permission on it, and root needs none at all, so ask.
    if ((statSync(path).mode & 0o222) === 0) throw new Error("it is read-only");
    accessSync(path, constants.W_OK);
  }
  if (!dryRun) writeWhole(path, after);
  return true;
}

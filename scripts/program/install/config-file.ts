import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { configPath } from "@standup/shared/hermes/dispatcher.ts";
import { isTaken, remove, writeWhole } from "./files.ts";

export function readConfig(home: string): string {
  const path = configPath(home);
  // Strict, and keeping a BOM, so that writing the text back loses no byte.
  return isTaken(path) ? new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path)) : "";
}

/** Null stands for no file. */
export interface ConfigEdit {
  before: string | null;
  after: string | null;
}

/** Returns what `edit` changes in the profile's config.yaml, if anything. Throws when the file must be left alone. */
export function editConfig(home: string, edit: (text: string) => string | null, dryRun: boolean): ConfigEdit | null {
  const path = configPath(home);
  const before = readConfig(home);
  const after = edit(before);
  if (after === before) return null;
  const existed = isTaken(path);
  if (existed) {
    // Replacing a file needs no permission on it, and root needs none at all, so ask.
    if ((statSync(path).mode & 0o222) === 0) throw new Error("it is read-only");
    accessSync(path, constants.W_OK);
  }
  if (!dryRun) {
    if (after === null) remove(path);
    else writeWhole(path, after);
  }
  return { before: existed ? before : null, after };
}

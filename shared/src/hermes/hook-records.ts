import { join } from "node:path";
import { type HookRecord, hookRecordSchema } from "../model/hook-record.ts";
import { namesIn, readText } from "../system/files.ts";

/** Where shared/bridge/hooks.py writes, for all profiles. */
export const hooksFolder = (root: string) => join(root, "profiles", ".standup-hooks");

/** By file name. An owner's note is written once, so those in `previous` are not read again. */
export function readHookRecords(root: string, previous?: Map<string, HookRecord>): Map<string, HookRecord> {
  const records = new Map<string, HookRecord>();
  for (const name of namesIn(hooksFolder(root)).filter((each) => each.endsWith(".json"))) {
    const known = previous?.get(name);
    try {
      records.set(
        name,
        known?.kind === "owner" ? known : hookRecordSchema.parse(JSON.parse(readText(join(hooksFolder(root), name)))),
      );
    } catch {
      // Removed since the listing, or none of ours.
    }
  }
  return records;
}

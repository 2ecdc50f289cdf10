import { join } from "node:path";
import { digest } from "@standup/shared/system/digest.ts";
import { readText } from "@standup/shared/system/files.ts";
import * as z from "zod";
import type { ConfigEdit } from "./config-file.ts";
import { remove, writeWhole } from "./files.ts";

/**
 * Taking our names out cannot tell `plugins: null` from no section or no file, so install notes what it replaced.
 * Only the changed stretch is kept, because the rest of a config.yaml may hold keys.
 */
const undoSchema = z.object({ digest: z.string(), head: z.number(), tail: z.number(), was: z.string().nullable() });

const undoPath = (home: string) => join(home, "plugins", ".hermes-standup-undo.json");

export function rememberEdit(home: string, { before, after }: ConfigEdit): void {
  const [old, now] = [before ?? "", after ?? ""];
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const was = before?.slice(head, old.length - tail) ?? null;
  writeWhole(undoPath(home), JSON.stringify({ digest: digest(now), head, tail, was }));
}

/** The file as install found it, null if there was none. Text that has changed since comes back as it is. */
export function undoEdit(home: string, text: string): string | null {
  try {
    const { head, tail, was, ...written } = undoSchema.parse(JSON.parse(readText(undoPath(home))));
    if (written.digest !== digest(text)) return text;
    return was === null ? null : text.slice(0, head) + was + text.slice(text.length - tail);
  } catch {
    return text;
  }
}

export const forgetEdit = (home: string) => remove(undoPath(home));

import { parseDocument, stringify } from "yaml";
import type { Note } from "../../model/notes/pages.ts";
import { digest } from "../../system/digest.ts";

// A note vouches for itself, so no list of notes can get out of step with them when a vault is moved, synced or restored.
const SEAL = "standup_seal";
const PARTS = /^---\n(.*?\n)---\n(.*)$/s;

/** Without what editors and sync tools change by themselves. */
const settled = (text: string) =>
  text
    .normalize()
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join("\n");

/** The name is part of it, so a copy or a renamed note is the user's. */
function checksum(fileName: string, properties: object, body: string): string {
  const entries = Object.entries(properties)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => JSON.stringify([name, [value].flat().map(String)]));
  return digest(fileName, ...entries.sort(), body.trim());
}

export interface Seal {
  /** The store that the note was written from. */
  owner: string;
  sum: string;
}

export function sealed(note: Note, fileName: string, owner: string): { text: string; sum: string } {
  const body = settled(note.body);
  const sum = checksum(fileName, note.properties, body);
  return { text: `---\n${stringify({ ...note.properties, [SEAL]: `${owner}-${sum}` })}---\n\n${body}\n`, sum };
}

/** Null unless the text still says just what was written under this name. */
export function intactSeal(text: string, fileName: string): Seal | null {
  const [, frontMatter, body = ""] = PARTS.exec(settled(text)) ?? [];
  // Nothing that is written there holds a #, so it is the user's comment. With a * an alias could expand without end.
  if (frontMatter === undefined || /[#*]/.test(frontMatter)) return null;
  const document = parseDocument(frontMatter, { schema: "failsafe", logLevel: "silent" });
  if (document.errors.length > 0) return null;
  const { [SEAL]: seal, ...properties } = Object(document.toJS());
  const sum = checksum(fileName, properties, body);
  const [, owner] = new RegExp(`^(\\w+)-${sum}$`).exec(String(seal)) ?? [];
  return owner ? { owner, sum } : null;
}

import { wallClock } from "../period.ts";

/**
 * The folder and the first word of each kind of note. The word keeps a note from taking the links meant for the
 * user's own daily note, and from being a name that Windows reserves, such as `con`.
 */
const PLACES = {
  day: ["Days", "Standup", /^\d{4}-\d\d-\d\d$/],
  agent: ["Agents", "Agent", /^~?[a-z0-9][a-z0-9_-]{0,63}$/],
  idea: ["Ideas", "Idea", /^~?[a-z0-9][a-z0-9_-]{0,63}$/],
} as const;

export type NoteKind = keyof typeof PLACES;

export const isKey = (kind: NoteKind, key: string) => PLACES[kind][2].test(key);
export const folderOf = (kind: NoteKind) => PLACES[kind][0];

function noteName(kind: NoteKind, key: string): string {
  if (!isKey(kind, key)) throw new Error(`${JSON.stringify(key)} cannot name a note.`);
  return `${PLACES[kind][1]} ${key}`;
}

export const fileNameOf = (kind: NoteKind, key: string) => `${noteName(kind, key)}.md`;

/** By name alone, so that it holds wherever the folder lies in the vault. */
export const linkTo = (kind: NoteKind, key: string, shown?: string) =>
  `[[${noteName(kind, key)}${shown ? `|${shown}` : ""}]]`;

/** The key of the note that a file of this name would be. */
export function keyOfFile(kind: NoteKind, fileName: string): string | undefined {
  const key = fileName.slice(PLACES[kind][1].length + 1, -".md".length);
  return isKey(kind, key) && fileNameOf(kind, key) === fileName ? key : undefined;
}

export const twoDigits = (number: number) => String(number).padStart(2, "0");

export function dayOf(time: number, timeZone: string): string {
  const date = wallClock(time, timeZone);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

/** Cuts to at most `limit` UTF-16 units, never inside a surrogate pair. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to remove
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** Removes what a terminal would obey, and the marks that reorder text. Keeps line breaks. */
export function plainText(text: string): string {
  return text.replace(CONTROLS, (control) => (control === "\r" ? "" : " "));
}

export function plainLine(text: string, limit = 2000): string {
  const start = text.trimStart().slice(0, limit * 4);
  return clip(start.replace(CONTROLS, " ").replace(/\s+/g, " ").trim(), limit);
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export const searchable = (...texts: (string | null | undefined)[]) => texts.join("\n").toLowerCase();

/** A test for `searchable` text that holds every word of the query. */
export function wordMatcher(query: string): (text: string) => boolean {
  const words = searchable(query).split(/\s+/).filter(Boolean);
  // A long word is the likeliest to be missing, which settles it.
  words.sort((a, b) => b.length - a.length);
  return (text) => words.every((word) => text.includes(word));
}

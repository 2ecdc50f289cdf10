const START = /^Traceback \(most recent call last\):$/gm;

/** The exception that ended a Python traceback, which Python prints last. Null for any other text. */
export function tracebackCause(text: string): string | null {
  const last = [...text.matchAll(START)].at(-1);
  if (!last) return null;
  const lines = text.slice(last.index).split("\n").slice(1);
  const end = lines.findIndex((line) => /^\S/.test(line));
  return end < 0 ? null : lines.slice(end).join("\n").trim();
}

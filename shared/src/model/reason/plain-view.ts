/** A judge states its conclusion first or last, so a longer reason is read at its two ends. */
const END_LENGTH = 1000;

const QUOTED = /`[^`]{1,300}`|"[^"]{1,300}"|(?<![^ (])'[^']{1,200}'(?![a-z])|«[^»]{1,300}»|「[^」]{1,300}」/g;
const FILE_NAME = /(?<![^ (])[\w/-]{1,80}\.[a-z]{1,5}\b|(?<![^ (])\/[\w/-]+/g;

const PUNCTUATION: [RegExp, string][] = [
  [/[‘’ʼ]/g, "'"],
  [/[“”„]/g, '"'],
  [/[，、]/g, ","],
  [/？/g, "?"],
  [/[。；！\n]|[.!](?=\s|$)/g, ";"],
  [/[^\S ]/g, " "],
];

/** The part of a reason that is read, as pieces of the original. */
export function endsOf(text: string): string[] {
  return text.length <= 2 * END_LENGTH ? [text] : [text.slice(0, END_LENGTH), text.slice(-END_LENGTH)];
}

/** The text as the rules see it. Every character keeps its position, so a match points into the original. */
export function plainView(text: string): string {
  // "İ" is the only character that grows in lower case.
  let view = text.replaceAll("İ", "i").toLowerCase();
  for (const [pattern, plain] of PUNCTUATION) view = view.replace(pattern, plain);
  return view.replace(QUOTED, hide).replace(FILE_NAME, hide);
}

/** Quoted words are not the judge's own, but it matters whether they were a question. */
function hide(quoted: string): string {
  return (quoted.at(-2) === "?" ? "?" : "").padStart(quoted.length, "_");
}

import { lookUp, type Table } from "./table.ts";

export interface Word {
  text: string;
  hash: number;
  /** The hashes of its first letters, or zero when it has too few. */
  shortStem: number;
  longStem: number;
  start: number;
  /** Punctuation. */
  isMark: boolean;
}

export type Phrase = { kind: number; first: number; last: number };

/** Told of each feature, and of the first and last word that it comes from. */
export type Visit = (feature: number, first: number, last: number) => void;

/** In the table of word classes, the start of a longer entry. A search ends where there is neither this nor a class. */
export const UNFINISHED = 0xffff;

// Code and addresses count as one word, and so does each Chinese or Japanese character.
// Letters are given as ranges because Unicode property classes are slow to compile.
const WORD =
  /`[^`]{1,300}`|https?:[!-~]*[\w/]|[\w\u00c0-\u1fff\uac00-\ud7af]+(?:[-./][\w\u00c0-\u1fff]+)*|[\u3040-\u9fff]/;
const MARKS = '.!?;:,—"“”。！？；：，、';
const WORD_OR_MARK = new RegExp(`${WORD.source}|[${MARKS}]`, "g");
const CLASS_REACH = 2;
const SHORT_STEM = 4;
const LONG_STEM = 6;

// Seeds that keep the kinds of feature apart.
const [WHOLE, STEM, ENDING, CLASS, PAIR, PLACE] = [0x1234567, 0x2345678, 0x3456789, 0x456789a, 0x56789ab, 0x6789abc];

/** 30 bits, which V8 keeps as a small integer. */
const mix = (a: number, b: number) => Math.imul(a ^ (a >>> 13) ^ (b << 1), 0x2c1b3c6d) >>> 2;

export function wordsOf(reason: string): Word[] {
  // "İ" is the only character that grows in lower case, which would shift every place after it.
  const lower = reason.replaceAll("İ", "i").toLowerCase();
  let end = 0;
  return (lower.match(WORD_OR_MARK) ?? []).map((text) => {
    const { length } = text;
    const start = lower.indexOf(text, end);
    end = start + length;
    let hash = WHOLE;
    let shortStem = 0;
    let longStem = 0;
    for (let index = 0; index < length; index++) {
      hash = mix(hash, text.charCodeAt(index));
      if (index === SHORT_STEM - 1) shortStem = hash ^ STEM;
      else if (index === LONG_STEM - 1) longStem = hash ^ STEM;
    }
    return { text, hash, shortStem, longStem, start, isMark: length === 1 && MARKS.includes(text) };
  });
}

/** The keys that lead to "a phrase", a "stem~" or an "~ending" in the table of word classes. The last is its own. */
export function classKeys(entry: string): number[] {
  const codes = (text: string) => Array.from(text, (letter) => letter.charCodeAt(0));
  const keys = (hash: number, steps: number[]) => steps.map((step) => (hash = mix(hash, step)));
  if (entry.endsWith("~")) return keys(STEM, codes(entry.slice(0, -1)));
  if (entry.startsWith("~")) return keys(ENDING, codes(entry.slice(1)).reverse());
  return keys(
    WHOLE,
    wordsOf(entry).map(({ hash }) => hash),
  );
}

/** The class of the longest stem of a word, or of its longest ending. */
function classByAffix(text: string, classes: Table, side: number): number {
  let found = 0;
  for (let index = 0, hash = side; index < text.length; index++) {
    hash = mix(hash, text.charCodeAt(side === STEM ? index : text.length - 1 - index));
    const kind = lookUp(classes, hash);
    if (kind === 0) break;
    if (kind !== UNFINISHED) found = kind;
  }
  return found;
}

/** The class of each word, or of the longest phrase that starts with it. Words of no class are left out. */
export function phrasesOf(words: Word[], classes: Table): Phrase[] {
  const phrases: Phrase[] = [];
  for (let first = 0; first < words.length; first++) {
    let kind = 0;
    let last = first;
    for (let next = first, hash = WHOLE; next < words.length; next++) {
      hash = mix(hash, (words[next] as Word).hash);
      const found = lookUp(classes, hash);
      if (found === 0) break;
      if (found === UNFINISHED) continue;
      kind = found;
      last = next;
    }
    const { text } = words[first] as Word;
    kind ||= classByAffix(text, classes, STEM) || classByAffix(text, classes, ENDING);
    if (kind) phrases.push({ kind, first, last });
    first = last;
  }
  return phrases;
}

/** Words, their parts and pairs; then classes, where they stand, and which follow which. */
export function eachFeature(words: Word[], phrases: Phrase[], visit: Visit): void {
  for (let index = 0; index < words.length; index++) {
    const { hash, shortStem, longStem } = words[index] as Word;
    visit(hash, index, index);
    if (index > 0) visit(mix((words[index - 1] as Word).hash, hash), index - 1, index);
    if (shortStem) visit(shortStem, index, index);
    if (longStem) visit(longStem, index, index);
  }
  for (let index = 0; index < phrases.length; index++) {
    const { kind, first, last } = phrases[index] as Phrase;
    let run = mix(CLASS, kind);
    visit(run, first, last);
    visit(mix(run, PLACE + Math.floor((3 * index) / phrases.length)), first, last);
    for (let back = 1; back <= index && back <= CLASS_REACH; back++) {
      const before = phrases[index - back] as Phrase;
      run = mix(run, before.kind);
      visit(run, before.first, last);
      visit(mix(PAIR, (before.kind << 8) | kind), before.first, last);
    }
  }
}

/** Keeps a long reason from being surer than a short one for its length alone. */
export const lengthFactor = (words: Word[]) => Math.sqrt(12 / Math.max(12, words.length));

import type { Table } from "./table.ts";

export interface Word {
  text: string;
  hash: number;
  start: number;
  /** Punctuation. */
  isMark: boolean;
}

export type Phrase = { kind: number; first: number; last: number };

/** Told of each feature, and of the first and last word that it comes from. */
export type Visit = (feature: number, first: number, last: number) => void;

// Code and addresses count as one word, and so does each Chinese or Japanese character.
// Letters are given as ranges because Unicode property classes are slow to compile.
const WORD =
  /`[^`]{1,300}`|https?:[!-~]*[\w/]|[\w\u00c0-\u1fff\uac00-\ud7af]+(?:[-./][\w\u00c0-\u1fff]+)*|[\u3040-\u9fff]/;
const MARKS = '.!?;:,—"“”。！？；：，、';
const WORD_OR_MARK = new RegExp(`${WORD.source}|[${MARKS}]`, "g");
const LONGEST_PHRASE = 6;
const PAIR_REACH = 3;
const LONGEST_RUN = 3;
const SHORT_STEM = 4;
const LONG_STEM = 6;

// Seeds that keep the kinds of feature apart.
const [STEM, ENDING, PART, CLASS, PAIR, PLACE] = [1, 2, 3, 4, 5, 6];

/** 30 bits, which V8 keeps as a small integer. */
function mix(a: number, b: number): number {
  const product = Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

function hashOf(text: string, seed = 0, length = text.length): number {
  let hash = seed;
  for (let index = 0; index < length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

export function wordsOf(reason: string): Word[] {
  // "İ" is the only character that grows in lower case, which would shift every place after it.
  const lower = reason.replaceAll("İ", "i").toLowerCase();
  let end = 0;
  return (lower.match(WORD_OR_MARK) ?? []).map((text) => {
    const start = lower.indexOf(text, end);
    end = start + text.length;
    return { text, hash: hashOf(text), start, isMark: text.length === 1 && MARKS.includes(text) };
  });
}

/** The key in the table of word classes for "a phrase", a "stem~" or an "~ending". */
export function classKey(entry: string): number {
  if (entry.endsWith("~")) return hashOf(entry.slice(0, -1), STEM);
  if (entry.startsWith("~")) return hashOf([...entry.slice(1)].reverse().join(""), ENDING);
  return wordsOf(entry).reduce((hash, word) => mix(hash, word.hash), 0);
}

/** By the longest stem, or else the longest ending. */
function classByAffix(text: string, classes: Table): number | undefined {
  let found: number | undefined;
  for (let index = 0, hash = STEM; index < text.length; index++) {
    hash = mix(hash, text.charCodeAt(index));
    found = classes(hash) ?? found;
  }
  if (found) return found;
  for (let index = text.length - 1, hash = ENDING; index >= 0; index--) {
    hash = mix(hash, text.charCodeAt(index));
    found = classes(hash) ?? found;
  }
  return found;
}

/** The class of each word, or of the longest phrase that starts with it. Words of no class are left out. */
export function phrasesOf(words: Word[], classes: Table): Phrase[] {
  const phrases: Phrase[] = [];
  for (let first = 0; first < words.length; first++) {
    const phrase = { kind: 0, first, last: first };
    for (let last = first, hash = 0; last < Math.min(words.length, first + LONGEST_PHRASE); last++) {
      hash = mix(hash, (words[last] as Word).hash);
      const kind = classes(hash);
      if (kind === undefined) continue;
      phrase.kind = kind;
      phrase.last = last;
    }
    phrase.kind ||= classByAffix((words[first] as Word).text, classes) ?? 0;
    if (phrase.kind) phrases.push(phrase);
    first = phrase.last;
  }
  return phrases;
}

/** Words, their parts and pairs; then classes, where they stand, and which follow which. */
export function eachFeature(words: Word[], phrases: Phrase[], visit: Visit): void {
  words.forEach(({ text, hash }, index) => {
    visit(hash, index, index);
    const before = words[index - 1];
    if (before) visit(mix(before.hash, hash), index - 1, index);
    if (text.length >= SHORT_STEM) visit(hashOf(text, PART, SHORT_STEM), index, index);
    if (text.length >= LONG_STEM) visit(hashOf(text, PART, LONG_STEM), index, index);
  });
  phrases.forEach(({ kind, first, last }, index) => {
    let run = mix(CLASS, kind);
    visit(run, first, last);
    visit(mix(mix(PLACE, kind), Math.floor((3 * index) / phrases.length)), first, last);
    for (let back = 1; back <= Math.min(index, PAIR_REACH); back++) {
      const before = phrases[index - back] as Phrase;
      run = mix(run, before.kind);
      if (back < LONGEST_RUN) visit(run, before.first, last);
      visit(mix(mix(PAIR, before.kind), kind), before.first, last);
    }
  });
}

/** Keeps a long reason from being surer than a short one for its length alone. */
export const lengthFactor = (words: Word[]) => Math.sqrt(12 / Math.max(12, words.length));

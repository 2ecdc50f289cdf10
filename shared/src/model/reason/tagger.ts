import type { Lexicon } from "./language.ts";

/** A text as one symbol for each word or phrase, with the place of each in the text. */
export type Tagged = { tags: string; starts: number[]; ends: number[] };

const QUOTED = /`[^`]{1,300}`|["“„][^"“”]{1,300}["“”]|\B['‘][^'’]{1,200}['’]\B|«[^»]{1,300}»|「[^」]{1,300}」/;
// Letters are spelled out because Unicode property classes are slow to compile.
const WORD = /[\wß-öø-ÿœа-яё]+(?:[-./][\wß-öø-ÿœа-яё]+)*/;
// The question mark in a URL asks nothing.
const CHARACTER_OR_MARK = /[\u3040-\u30ff\u4e00-\u9fff.!;:,()—–\n。！？；：，、]|\?(?![\w=&])/;
const TOKEN = new RegExp(`${QUOTED.source}|${WORD.source}|${CHARACTER_OR_MARK.source}`, "g");
const MARKS = { END: ".!;\n。！；", QUESTION_MARK: "?？", COLON: ":：", COMMA: ",()—–，、" };

const symbols = new Map<string, string>();

/** The character that stands for a class. None has a meaning in a regular expression. */
export function symbolOf(name: string): string {
  if (!symbols.has(name)) symbols.set(name, String.fromCharCode(0x80 + symbols.size));
  return symbols.get(name) as string;
}

/** A word, and the phrases that go on from it. */
type Entry = { tag?: string; next?: Map<string, Entry> };

/** Tags each word, or the longest phrase that starts with it. In Chinese and Japanese a character is a word. */
export function createTagger(lexicon: Lexicon): (text: string) => Tagged {
  const root: Entry = {};
  const affixes: [affix: string, isStem: boolean, tag: string][] = [];
  const skip = symbolOf("SKIP");

  function add(words: string[], tag: string) {
    let entry = root;
    for (const word of words) {
      entry.next ??= new Map();
      const next = entry.next.get(word) ?? {};
      entry.next.set(word, next);
      entry = next;
    }
    entry.tag = tag;
  }

  for (const [name, marks] of Object.entries(MARKS)) for (const mark of marks) add([mark], symbolOf(name));
  for (const [name, list] of Object.entries(lexicon)) {
    const tag = symbolOf(name);
    for (const entry of entriesOf(list)) {
      if (entry.includes("~")) affixes.push([entry.replace("~", ""), entry.endsWith("~"), tag]);
      else add(entry.match(TOKEN) ?? [], tag);
    }
  }

  function tagOfUnlisted(word: string): string {
    // Quoted words are not the judge's own, but it matters whether they were a question.
    if (word.at(-2) === "?") return symbolOf("QUOTED_QUESTION");
    const found = affixes.find(([affix, isStem]) => (isStem ? word.startsWith(affix) : word.endsWith(affix)));
    return found?.[2] ?? symbolOf("WORD");
  }

  return (text) => {
    // "İ" is the only character that grows in lower case, which would shift every place after it.
    const lower = text.replaceAll("İ", "i").toLowerCase();
    const words = lower.match(TOKEN) ?? [];
    const tagged: Tagged = { tags: "", starts: [], ends: [] };
    for (let index = 0, end = 0; index < words.length; ) {
      const first = words[index] as string;
      let tag: string | undefined;
      let length = 1;
      for (let entry = root.next?.get(first), read = 1; entry; entry = entry.next?.get(words[index + read++] ?? "")) {
        if (!entry.tag) continue;
        tag = entry.tag;
        length = read;
      }
      const start = lower.indexOf(first, end);
      for (; length > 0; length--) {
        const word = words[index++] as string;
        end = lower.indexOf(word, end) + word.length;
      }
      tag ??= tagOfUnlisted(first);
      if (tag === skip) continue;
      tagged.tags += tag;
      tagged.starts.push(start);
      tagged.ends.push(end);
    }
    return tagged;
  };
}

export function entriesOf(list: string): string[] {
  return list.trim().split(/,\s+/);
}

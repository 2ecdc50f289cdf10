// Thai, kana, Han and Hangul: scripts in which a word can sit inside a longer run of letters.
const UNSPACED = /[\u0e01-\u0e30\u3041-\u30ff\u3400-\u9fff\uac00-\ud7af\u{20000}-\u{2ffff}]/gu;
// A shorter prefix matches most of the index and finds nothing useful.
const ENDS_IN_PREFIX = /[\p{L}\p{N}]{3}$/u;

/** Makes each such letter a word of its own, so that a phrase search finds any run of them. */
export const indexedWords = (text: string) => text.normalize("NFKC").replace(UNSPACED, " $& ");

/** An FTS5 query for cards that hold every word. Quoting keeps the user's text from being query syntax. */
export function wordsQuery(search: string): string[] {
  const words = search.split(/[\s\0]+/).filter(Boolean);
  const searchable = words.filter((word) => /[\p{L}\p{N}]/u.test(word));
  return (searchable.length > 0 ? searchable : words).map(indexedWords).map((word) => {
    const phrase = `words: "${word.replaceAll('"', '""')}"`;
    return ENDS_IN_PREFIX.test(word) ? `${phrase}*` : phrase;
  });
}

// Thai, kana, Han and Hangul: scripts in which a word can sit inside a longer run of letters.
const UNSPACED = /[\u0e01-\u0e30\u3041-\u30ff\u3400-\u9fff\uac00-\ud7af\u{20000}-\u{2ffff}]/gu;
const SYMBOL = /[\p{S}\p{Cf}\p{Variation_Selector}]/gu;
// A shorter prefix matches most of the index and finds nothing useful.
const ENDS_IN_PREFIX = /[\p{L}\p{N}]{3}\*?$/u;

/** Makes each such letter a word of its own, so that a phrase search finds any run of them. */
export const indexedWords = (text: string) =>
  // SQLite takes emoji that are newer than its tables for letters, which would glue them to the next word.
  text.normalize("NFKC").replace(SYMBOL, " ").replace(UNSPACED, " $& ");

/**
 * FTS5 phrases for cards that hold every word, or null when the search holds no word, which no card can match.
 * Quoting keeps the user's text from being query syntax.
 */
export function wordsQuery(search: string): string[] | null {
  const words = search
    .split(/[\s\0，。、；]+/)
    .map(indexedWords)
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  if (words.length === 0) return search === "" ? [] : null;
  return words.map((word) => `words: "${word.replaceAll('"', '""')}"${ENDS_IN_PREFIX.test(word) ? "*" : ""}`);
}

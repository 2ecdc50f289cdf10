import { indexedWords } from "../model/search-words.ts";
import { digest } from "../system/digest.ts";

export const FACETS = ["agent", "source", "outcome"] as const;

export type IndexedCard = Record<(typeof FACETS)[number] | "title" | "body" | "label", string> &
  Record<"note" | "link", string | null> & { position: number };

/** A filter as one searchable word, so the text index also serves a search with any mix of filters. */
export const facet = (name: (typeof FACETS)[number], value: string) => digest(name, value).slice(0, 10);

export const INDEX_CARD = "REPLACE INTO card_words (rowid, words, facets) VALUES (?, ?, ?)";

/** The values for `INDEX_CARD`. */
export function indexEntry(card: IndexedCard): [bigint, string, string] {
  const link = Object.values(JSON.parse(card.link ?? "{}"));
  const words = [card.title, card.body, card.label, card.note, card.agent, ...link].join("\n");
  return [BigInt(card.position), indexedWords(words), FACETS.map((name) => facet(name, card[name])).join(" ")];
}

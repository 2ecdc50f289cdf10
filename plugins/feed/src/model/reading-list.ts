import type { ShownCard } from "./card.ts";

/** The cards on screen, in an order that only the reader changes. */
export interface ReadingList {
  /** A repeat moves a card's time, but it stays under the day where it was placed. */
  cards: (ShownCard & { placedAt: string })[];
  /** Cards that arrived after this revision are held back. */
  revision: number;
}

const place = (card: ShownCard) => ({ ...card, placedAt: card.at });

export function showingAll(fetched: ShownCard[], revision: number): ReadingList {
  return {
    cards: fetched.map(place),
    revision: fetched.reduce((latest, { arrival }) => Math.max(latest, arrival), revision),
  };
}

/** Updates the cards already shown where they stand, and adds older ones at the end. */
export function withFetched(list: ReadingList, fetched: ShownCard[]): ReadingList {
  const known = new Map(fetched.filter(({ arrival }) => arrival <= list.revision).map((card) => [card.id, card]));
  const kept = list.cards.map((card) => {
    const update = known.get(card.id);
    known.delete(card.id);
    return { ...card, ...update };
  });
  // One that has only now begun to match, such as an unmuted card, would land out of order.
  const oldest = list.cards.at(-1)?.placedAt;
  const older = [...known.values()].filter(({ at }) => oldest === undefined || at <= oldest);
  return { ...list, cards: [...kept, ...older.map(place)] };
}

/** The fetched cards that are waiting to be shown. */
export function heldBack(list: ReadingList, fetched: ShownCard[]): ShownCard[] {
  const shown = new Set(list.cards.map(({ id }) => id));
  return fetched.filter(({ id, arrival }) => arrival > list.revision || !shown.has(id));
}

import type { ShownCard } from "./card.ts";

export interface PlacedCard extends ShownCard {
  /** A repeat moves a card's time, but it stays under the day where it was placed. */
  placedAt: string;
  /** The server no longer lists it, as after a deletion. */
  isGone?: boolean;
}

/** The cards on screen, in an order that only the reader changes. */
export interface ReadingList {
  cards: PlacedCard[];
  /** Cards that arrived after this revision are held back. */
  revision: number;
}

/** The newest cards that match, as the server has them now. */
export interface Fetched {
  cards: ShownCard[];
  revision: number;
  hasOlder: boolean;
  onlyUnread: boolean;
}

const place = (card: ShownCard): PlacedCard => ({ ...card, placedAt: card.at });

export function showingAll({ cards, revision }: Fetched): ReadingList {
  return {
    cards: cards.map(place),
    revision: cards.reduce((latest, { arrival }) => Math.max(latest, arrival), revision),
  };
}

/** Whether the fetched pages go back far enough to say anything of this card. */
export const reaches = ({ cards, hasOlder }: Fetched, { at }: ShownCard) => !hasOlder || at > (cards.at(-1)?.at ?? at);

/** Updates the cards already shown where they stand, and adds older ones at the end. */
export function withFetched(list: ReadingList, fetched: Fetched): ReadingList {
  const known = new Map(fetched.cards.map((card) => [card.id, card]));
  const hasArrived = ({ arrival }: ShownCard) => arrival <= list.revision;
  const kept = list.cards.map((card): PlacedCard => {
    const update = known.get(card.id);
    known.delete(card.id);
    if (update) return hasArrived(update) ? { ...update, placedAt: card.placedAt } : card;
    if (!reaches(fetched, card)) return card;
    // A card that has been read leaves the server's Unread view, but not the reader's.
    return fetched.onlyUnread ? { ...card, unread: false } : { ...card, isGone: true };
  });
  // One that has only now begun to match, such as an unmuted card, would land out of order.
  const oldest = list.cards.at(-1)?.placedAt;
  const older = [...known.values()].filter((card) => hasArrived(card) && (oldest === undefined || card.at <= oldest));
  // With nothing held back, the reader has seen all that matches, whatever has arrived outside the filter.
  const revision = fetched.cards.every(hasArrived) ? Math.max(list.revision, fetched.revision) : list.revision;
  return { cards: [...kept, ...older.map(place)], revision };
}

/** The fetched cards that are waiting to be shown. */
export function heldBack(list: ReadingList, fetched: Fetched): ShownCard[] {
  const shown = new Set(list.cards.map(({ id }) => id));
  return fetched.cards.filter(({ id, arrival }) => arrival > list.revision || !shown.has(id));
}

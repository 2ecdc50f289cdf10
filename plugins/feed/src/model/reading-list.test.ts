import fc from "fast-check";
import { expect, test } from "vitest";
import type { ShownCard } from "./card.ts";
import { heldBack, showingAll, withFetched } from "./reading-list.ts";

const card = fc.record({ id: fc.nat(12).map(String), at: fc.nat(9).map(String), arrival: fc.nat(9) });
const page = fc
  .uniqueArray(card, { selector: ({ id }) => id })
  .map((cards) => cards.sort((a, b) => b.at.localeCompare(a.at)) as ShownCard[])
  .map((cards) => ({ cards, revision: 0, hasOlder: false, onlyUnread: false }));
const ids = (cards: ShownCard[]) => cards.map(({ id }) => id);

test("whatever is fetched, the cards on screen keep their places, and every other one is shown or counted", () => {
  const property = fc.property(page, page, (first, fetched) => {
    const before = showingAll(first);
    const after = withFetched(before, fetched);
    expect(ids(after.cards).slice(0, first.cards.length)).toEqual(ids(first.cards));
    expect(new Set(ids(after.cards)).size).toBe(after.cards.length);
    expect(after.cards.filter(({ arrival }) => arrival > before.revision)).toEqual([]);
    expect([...ids(after.cards), ...ids(heldBack(after, fetched))]).toEqual(expect.arrayContaining(ids(fetched.cards)));
  });
  fc.assert(property, { seed: 4 });
});

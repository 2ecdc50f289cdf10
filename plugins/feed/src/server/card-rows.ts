import { StandupError } from "@standup/shared/model/errors.ts";
import { plainLine } from "@standup/shared/model/text.ts";
import { iso } from "@standup/shared/model/time.ts";
import type { Store } from "@standup/shared/server/store.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { Card, Draft, Reaction } from "../model/card.ts";

export interface CardRow extends Required<Omit<Draft, "at" | "link" | "verbatim">> {
  position: number;
  link: string | null;
  verbatim: number;
  /** The revision at which it turned unread. Zero once it, rather than its shelf, was marked read. */
  unread: number;
  isUnread: number;
  muted: number;
  arrival: number;
  reaction: Reaction;
  count: number;
  firstAt: number;
}

/** As `unread`: above every revision, for a card that is unread although its shelf was marked read. */
export const KEPT_UNREAD = Number.MAX_SAFE_INTEGER;

export const WITH_SHELF = "CROSS JOIN shelves USING (agent, source, outcome)";
export const SELECT_ROWS = `SELECT cards.*, unread > readThrough AS isUnread FROM cards ${WITH_SHELF}`;

export const timeOf = ({ position }: { position: number }) => Math.floor(position / 1000);
export const positionAt = (time: number) => Math.floor(time) * 1000;

export const findCard = (store: Store, id: string) => store.sql<CardRow>(`${SELECT_ROWS} WHERE id = ?`).get(id);
export const noSuchCard = (id: string) => new StandupError("not-found", `There is no card ${plainLine(id, 60)}.`);

/** A card that the user may open and act on: none of a profile that the settings leave out. */
export function findVisibleCard({ store, team }: Suite, id: string): CardRow | undefined {
  team.roster();
  const card = store.read(() => findCard(store, id));
  return card && !team.isHidden(card.agent) ? card : undefined;
}

export function getVisibleCard(suite: Suite, id: string): CardRow {
  const card = findVisibleCard(suite, id);
  if (!card) throw noSuchCard(id);
  return card;
}

/** Also true of a card that was deleted, which must not come back. */
export const wasCollected = (store: Store, id: string) =>
  store.sql("SELECT 1 FROM cards WHERE id = :id UNION ALL SELECT 1 FROM deleted_cards WHERE id = :id").get({ id }) !==
  undefined;

export const draftOf = (row: CardRow): Draft => ({
  ...row,
  at: timeOf(row),
  link: row.link ? JSON.parse(row.link) : null,
  verbatim: row.verbatim === 1,
});

export function toCard(row: CardRow): Card {
  const { position, muted, arrival, board, eventId, code, verbatim, isUnread, ...stored } = row;
  return {
    ...stored,
    at: iso(timeOf(row)),
    firstAt: iso(row.firstAt),
    unread: isUnread === 1,
    link: row.link ? JSON.parse(row.link) : null,
  };
}

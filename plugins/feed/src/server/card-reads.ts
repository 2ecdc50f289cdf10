import { iso } from "@standup/shared/model/time.ts";
import { pageNumber, searchText } from "@standup/shared/server/http.ts";
import type { Store } from "@standup/shared/server/store.ts";
import * as z from "zod";
import { type Card, type Mute, OUTCOMES, SOURCES } from "../model/card.ts";
import { wordsQuery } from "../model/search-words.ts";
import { type CardRow, FACETS, facet, timeOf } from "./card-writes.ts";

export const cardFilter = z.object({
  agent: z.string().optional(),
  source: z.enum(SOURCES).optional(),
  outcome: z.enum(OUTCOMES).optional(),
  unread: z.stringbool().default(false),
  q: searchText,
  from: pageNumber.default(Number.MAX_SAFE_INTEGER),
});

export type CardFilter = z.output<typeof cardFilter>;

/** Newest first, from before the position `from`. Call inside a read. */
export function selectCards(store: Store, filter: CardFilter, limit: number): CardRow[] {
  const chosen = FACETS.filter((name) => filter[name]);
  const equal = chosen.map((name) => `AND cards.${name} = :${name}`).join(" ");
  const values = { ...filter, from: BigInt(filter.from), limit };
  const words = wordsQuery(filter.q);
  if (words === null) return [];

  const hasOwnIndex = filter.unread || chosen.every((name) => name === "agent");
  if (words.length === 0 && hasOwnIndex) {
    const rows = filter.unread ? "cards INDEXED BY cards_unread WHERE unread = 1" : "cards WHERE muted = 0";
    return store
      .sql<CardRow>(`SELECT * FROM ${rows} ${equal} AND position < :from ORDER BY position DESC LIMIT :limit`)
      .all(values);
  }

  const facets = chosen.map((name) => `facets: "${facet(name, filter[name] ?? "")}"`);
  const unread = filter.unread ? "AND +card_words.rowid IN (SELECT position FROM cards WHERE unread = 1)" : "";
  return store
    .sql<CardRow>(`SELECT cards.* FROM card_words CROSS JOIN cards ON position = card_words.rowid
      WHERE card_words MATCH :match AND card_words.rowid < :from AND muted = 0 ${unread} ${equal}
      ORDER BY card_words.rowid DESC LIMIT :limit`)
    .all({ ...values, match: [...words, ...facets].join(" AND ") });
}

export const unreadCount = (store: Store) =>
  store.read(() => store.sql<number>("SELECT count(*) FROM cards WHERE unread = 1").pluck().get() ?? 0);

export const listMutes = (store: Store) =>
  store.read(() => store.sql<Mute>("SELECT * FROM mutes ORDER BY agent, name").all());

/** Hops along the index instead of reading it all. */
export function agentsWithCards(store: Store): string[] {
  const hop = `WITH RECURSIVE names(agent) AS (SELECT min(agent) FROM cards UNION ALL
    SELECT (SELECT min(agent) FROM cards WHERE agent > names.agent) FROM names WHERE agent IS NOT NULL)
    SELECT agent FROM names WHERE agent IS NOT NULL`;
  return store.read(() => store.sql<string>(hop).pluck().all());
}

export function toCard(row: CardRow): Card {
  const { position: _position, muted: _muted, arrival: _arrival, board: _board, eventId: _eventId, ...stored } = row;
  return {
    ...stored,
    at: iso(timeOf(row)),
    firstAt: iso(row.firstAt),
    unread: row.unread === 1,
    link: row.link ? JSON.parse(row.link) : null,
  };
}

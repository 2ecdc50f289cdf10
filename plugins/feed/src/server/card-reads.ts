import { wordsQuery } from "@standup/shared/model/search-words.ts";
import { FACETS, facet } from "@standup/shared/server/card-index.ts";
import type { Store } from "@standup/shared/server/store.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { Mute } from "../model/card.ts";
import type { CardFilter } from "../model/card-filter.ts";
import { type CardRow, positionAt, SELECT_ROWS, WITH_SHELF } from "./card-rows.ts";

// Up to this many unread cards are sorted. More are met soon enough by going back in time.
const FEW_UNREAD = 3000;

const chosenIn = (filter: CardFilter) => FACETS.filter((name) => filter[name]);

/** A condition on `shelves`, to run with the filter as its values. */
export const shelvesOf = (filter: CardFilter) =>
  [
    filter.hidden ? "shelves.agent NOT IN (SELECT value FROM json_each(:hidden))" : "true",
    ...chosenIn(filter).map((name) => `shelves.${name} = :${name}`),
  ].join(" AND ");

/** The filter without the cards that were collected before the settings left their profile out. */
export function visible({ store, team }: Suite, filter: CardFilter = {}): CardFilter {
  const hidden = agentsWithCards(store).filter((agent) => team.isHidden(agent));
  return hidden.length > 0 ? { ...filter, hidden: JSON.stringify(hidden) } : filter;
}

export const unreadCount = (store: Store, filter: CardFilter = {}) =>
  store.read(
    () =>
      store
        .sql<number>(`SELECT total(unreadCount) FROM shelves WHERE ${shelvesOf(filter)}`)
        .pluck()
        .get(filter) ?? 0,
  );

const IN_RANGE = "position >= :start AND position < :end";
const NEWEST = "ORDER BY position DESC LIMIT :limit";
const ON_SHELF = "(cards.agent, cards.source, cards.outcome) = (shelves.agent, shelves.source, shelves.outcome)";

/** Each mix of filters has an index that passes over none of the cards that are muted or belong to other shelves. */
function positionsQuery(filter: CardFilter, isSearch: boolean, fewUnread: boolean): string {
  const shelves = shelvesOf(filter);
  const shown = `muted = 0 ${filter.unread ? "AND +unread > readThrough" : ""}`;
  const unread = `SELECT position FROM shelves CROSS JOIN cards INDEXED BY cards_unread ON ${ON_SHELF}
    WHERE ${shelves} AND unread != 0 AND unread > readThrough`;
  if (isSearch) {
    return `SELECT position FROM card_words CROSS JOIN cards ON position = card_words.rowid ${WITH_SHELF}
      WHERE card_words MATCH :match AND card_words.rowid >= :start AND card_words.rowid < :end AND ${shelves} AND ${shown}
      ${fewUnread ? `AND +card_words.rowid IN (${unread})` : ""} ORDER BY card_words.rowid DESC LIMIT :limit`;
  }
  if (fewUnread) return `${unread} AND ${IN_RANGE} ${NEWEST}`;
  if (chosenIn(filter).length === 0 && !filter.hidden)
    return `SELECT position FROM cards INDEXED BY cards_shown ${WITH_SHELF} WHERE ${shown} AND ${IN_RANGE} ${NEWEST}`;
  const onShelf = `SELECT position FROM cards INDEXED BY cards_shelf WHERE ${ON_SHELF} AND ${shown} AND ${IN_RANGE}`;
  // A page can only draw on as many shelves as it has cards: those whose own newest is the newest.
  const newestShelves = `SELECT * FROM shelves WHERE ${shelves} ${filter.unread ? "AND unreadCount > 0" : ""}
    ORDER BY (${onShelf} ORDER BY position DESC LIMIT 1) DESC LIMIT :limit`;
  return `SELECT position FROM (${newestShelves}) AS shelves CROSS JOIN cards ON position IN (${onShelf} ${NEWEST}) ${NEWEST}`;
}

/** Newest first. Call inside a read. */
export function selectPositions(store: Store, filter: CardFilter, limit: number): number[] {
  const words = wordsQuery(filter.q ?? "");
  if (words === null) return [];
  const facets = chosenIn(filter).map((name) => `facets: "${facet(name, filter[name] ?? "")}"`);
  const fewUnread = filter.unread === true && unreadCount(store, filter) <= FEW_UNREAD;
  const end = Math.min(filter.from ?? Infinity, positionAt(filter.until ?? Infinity), Number.MAX_SAFE_INTEGER);
  const range = { start: BigInt(positionAt(filter.since ?? 0)), end: BigInt(end) };
  return store
    .sql<number>(positionsQuery(filter, words.length > 0, fewUnread))
    .pluck()
    .all({ ...filter, ...range, limit, match: [...words, ...facets].join(" AND ") });
}

export const selectCards = (store: Store, filter: CardFilter, limit: number): CardRow[] =>
  selectPositions(store, filter, limit).flatMap(
    (position) => store.sql<CardRow>(`${SELECT_ROWS} WHERE position = ?`).get(position) ?? [],
  );

export const listMutes = ({ store, team }: Suite) =>
  store
    .read(() => store.sql<Mute>("SELECT * FROM mutes ORDER BY agent, name").all())
    .filter(({ agent }) => !team.isHidden(agent));

export const agentsWithCards = (store: Store) =>
  store.read(() =>
    store.sql<string>("SELECT DISTINCT agent FROM shelves WHERE cardCount > 0 ORDER BY 1").pluck().all(),
  );

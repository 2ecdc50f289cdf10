import type { Store } from "@standup/shared/server/store.ts";
import type { CardFilter } from "../model/card-filter.ts";
import { selectPositions, shelvesOf } from "./card-reads.ts";
import { KEPT_UNREAD, noSuchCard } from "./card-rows.ts";

export function setUnread(store: Store, id: string, unread: boolean): void {
  const update = "UPDATE cards SET unread = ? WHERE id = ? AND muted = 0";
  if (store.write(() => store.sql(update).run(unread ? KEPT_UNREAD : 0, id).changes) === 0) throw noSuchCard(id);
}

function markShelves(store: Store, filter: CardFilter, through: number): void {
  const values = { ...filter, through };
  const marked = `${shelvesOf(filter)} AND unreadCount > 0`;
  store
    .sql(`UPDATE cards INDEXED BY cards_unread SET unread = 0 WHERE unread != 0 AND unread = ${KEPT_UNREAD} AND arrival <= :through
      AND (agent, source, outcome) IN (SELECT agent, source, outcome FROM shelves WHERE ${marked})`)
    .run(values);
  store
    .sql(`UPDATE shelves SET readThrough = :through, unreadCount = (SELECT count(*) FROM cards INDEXED BY cards_unread
        WHERE (agent, source, outcome) = (shelves.agent, shelves.source, shelves.outcome) AND unread != 0 AND unread > :through)
      WHERE ${marked} AND readThrough < :through`)
    .run(values);
}

/** Spares the cards that the reader was not shown: those that the filter hides, and those that came after `revision`. */
export function markAllRead(store: Store, filter: CardFilter = {}, revision = Infinity): void {
  store.write(() => {
    const through = Math.min(revision, store.revisions().feed);
    if (!filter.q && filter.since === undefined && filter.until === undefined)
      return markShelves(store, filter, through);
    const mark = store.sql("UPDATE cards SET unread = 0 WHERE position = ? AND arrival <= ?");
    for (const position of selectPositions(store, { ...filter, unread: true }, -1)) mark.run(position, through);
  });
}

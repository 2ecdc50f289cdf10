import { INDEX_CARD, indexEntry } from "@standup/shared/server/card-index.ts";
import type { Store } from "@standup/shared/server/store.ts";
import { type CardRow, SELECT_ROWS } from "./card-rows.ts";
import { carriedUnread } from "./card-writes.ts";

const BATCH = 1000;

/** Moves an agent's cards and mutes to another name. Unread counts and the search index depend on the name too. */
export function renameAgent(store: Store, from: string, to: string): void {
  if (from === to) return;
  store.write(() => {
    const next = () => store.sql<CardRow>(`${SELECT_ROWS} WHERE agent = ? LIMIT ${BATCH}`).all(from);
    for (let rows = next(); rows.length > 0; rows = next()) {
      for (const row of rows) {
        const moved = { ...row, agent: to };
        store
          .sql("UPDATE cards SET agent = ?, unread = ? WHERE position = ?")
          .run(to, carriedUnread(store, row, moved), row.position);
        store.sql(INDEX_CARD).run(...indexEntry(moved));
      }
    }
    store.sql("DELETE FROM shelves WHERE agent = ?").run(from);
    store.sql("UPDATE OR REPLACE mutes SET agent = ? WHERE agent = ?").run(to, from);
  });
}

import type { Store } from "@standup/shared/server/store.ts";
import { positionAt } from "./card-rows.ts";

// Counts back from each shelf's total, so that it reads only the newer cards. Routine runs are tallied apart from theirs.
const OLDER_CARDS = `SELECT total(cardCount - (SELECT count(*) FROM cards INDEXED BY cards_shelf
    WHERE (agent, source, outcome) = (shelves.agent, shelves.source, shelves.outcome) AND muted IN (0, 1) AND position >= ?))
  FROM shelves WHERE NOT (source = 'cron' AND outcome = 'success')`;
// A failing job's card also stands for its runs on the days before its own.
const DELETED_CARDS = "SELECT count(*) FROM deleted_cards";

/** Inside a read. */
export const pastVersion = (store: Store, before: number) =>
  [store.sql(OLDER_CARDS).pluck().get(positionAt(before)), store.sql(DELETED_CARDS).pluck().get()].join();

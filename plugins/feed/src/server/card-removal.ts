import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE } from "@standup/shared/model/time.ts";
import { erase, owedScrub } from "@standup/shared/server/erase.ts";
import { bytesOf } from "@standup/shared/server/rewriter.ts";
import type { Store } from "@standup/shared/server/store.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { getVisibleCard, positionAt } from "./card-rows.ts";
import { deleteRow } from "./card-writes.ts";

// Few enough that an agent's post never waits long for the store.
const BATCH = 1000;
const REWRITE_WAIT = MINUTE;
const LARGEST_JOBS = 5;

export function deleteCard(suite: Suite, id: string): void {
  const { store } = suite;
  erase(store, () => {
    const card = getVisibleCard(suite, id);
    deleteRow(store, card);
    store.sql("REPLACE INTO deleted_cards VALUES (:id, :position, :board, :taskId, :eventId)").run(card);
  });
}

/** The next batch of routine cards from before this time: reports of jobs that went well, with no thumb. */
export const routineBefore = (store: Store, time: number) =>
  store.read(() =>
    store
      .sql<{ position: number }>(`SELECT position FROM cards INDEXED BY cards_shelf
        WHERE agent IN (SELECT agent FROM shelves) AND source = 'cron' AND outcome = 'success' AND muted IN (0, 1)
        AND position < ? AND reaction IS NULL LIMIT ${BATCH}`)
      .all(positionAt(time)),
  );

/** Inside a write. Returns how many cards it removed. */
export function pruneBatch(store: Store, before: number): number {
  const cards = routineBefore(store, before);
  for (const card of cards) deleteRow(store, card);
  return cards.length;
}

/** `pending` says that the rewrite, which gives way to every writer, still goes on in the background. */
export async function pruneCards(store: Store, before: number) {
  const size = store.read(() => bytesOf(store.path));
  let removed = 0;
  while (routineBefore(store, before).length > 0) removed += store.write(() => pruneBatch(store, before));
  if (removed > 0) erase(store, () => {});
  const isOwed = () => store.read(() => owedScrub(store.sql("SELECT 1").database)) !== undefined;
  const deadline = performance.now() + REWRITE_WAIT;
  while (isOwed() && performance.now() < deadline) await sleep(200);
  return { removed, freedBytes: Math.max(0, size - bytesOf(store.path)), pending: isOwed() };
}

export interface JobUsage {
  agent: string;
  jobId: string;
  name: string;
  cards: number;
  /** Of their text alone; the search index comes on top. */
  bytes: number;
}

/** The size of the store's files, and the jobs whose cards take the most room. Reads every card. */
export function storeUsage(store: Store): { bytes: number; cards: number; jobs: JobUsage[] } {
  return store.read(() => {
    // With max(), SQLite takes the title from the newest card.
    const jobs = store
      .sql<
        JobUsage & { newest: number }
      >(`SELECT agent, jobId, title AS name, max(position) AS newest, count(*) AS cards,
        sum(octet_length(body)) AS bytes FROM cards NOT INDEXED WHERE jobId IS NOT NULL
        GROUP BY agent, jobId ORDER BY bytes DESC LIMIT ${LARGEST_JOBS}`)
      .all();
    const cards = store.sql<number>("SELECT total(cardCount) FROM shelves").pluck().get() ?? 0;
    return { bytes: bytesOf(store.path), cards, jobs: jobs.map(({ newest, ...job }) => job) };
  });
}

import type { Period } from "../model/period.ts";
import { HOUR } from "../model/time.ts";
import type { Store } from "./store.ts";

// Each amount is kept at its millisecond and again in its hour. So a period's sum is exact, and reads few rows.
const EXACT = 1;

export const ROUTINE_RUNS = "routineRuns";

const ADD_TALLY = `INSERT INTO tallies VALUES
  (:agent, :name, ${EXACT}, CAST(:at AS INTEGER), :amount), (:agent, :name, ${HOUR}, CAST(:at / ${HOUR} AS INTEGER) * ${HOUR}, :amount)
  ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`;

const part = (span: number, from: string, to: string) =>
  `(SELECT total(amount) FROM tallies WHERE agent = :agent AND name = :name AND span = ${span} AND at >= :${from} AND at < :${to})`;
const SUM = `SELECT ${part(EXACT, "since", "first")} + ${part(HOUR, "first", "last")} + ${part(EXACT, "last", "until")}`;

/** Inside a write. */
export function addTally(store: Store, agent: string, name: string, at: number, amount = 1): void {
  if (amount !== 0) store.sql(ADD_TALLY).run({ agent, name, at, amount });
}

/** Inside a read. */
export function tallyOf(store: Store, agent: string, name: string, { since, until }: Period): number {
  const first = Math.min(Math.ceil(since / HOUR) * HOUR, until);
  const last = Math.max(Math.floor(until / HOUR) * HOUR, first);
  return store.sql<number>(SUM).pluck().get({ agent, name, since, first, last, until }) ?? 0;
}

/** Inside a write. */
export function moveTallies(store: Store, from: string, to: string): void {
  store
    .sql(`INSERT INTO tallies SELECT ?, name, span, at, amount FROM tallies WHERE agent = ?
      ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`)
    .run(to, from);
  store.sql("DELETE FROM tallies WHERE agent = ?").run(from);
}

import type { Period } from "../model/period.ts";
import { DAY, HOUR } from "../model/time.ts";
import type { Store } from "./store.ts";

export const ROUTINE_RUNS = "routineRuns";

// Each amount is kept at its millisecond, and again in its hour and day. So a period's sum is exact, and reads few rows.
const SPANS = [1, HOUR, DAY];
const ADD_TALLY = `INSERT INTO tallies
  VALUES ${SPANS.map((span) => `(:agent, :name, ${span}, CAST(:at / ${span} AS INTEGER) * ${span}, :amount)`)}
  ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`;

// From the period's start up to whole days, and down again to its end.
const PARTS = [1, HOUR, DAY, HOUR, 1].map(
  (span) =>
    `(SELECT total(amount) FROM tallies WHERE agent = :agent AND name = :name AND span = ${span} AND at >= ? AND at < ?)`,
);
const SUM = `SELECT ${PARTS.join(" + ")}`;

/** The whole spans within a period. With none, an empty period at its end. */
function wholeSpans({ since, until }: Period, span: number): Period {
  const first = Math.min(Math.ceil(since / span) * span, until);
  return { since: first, until: Math.max(Math.floor(until / span) * span, first) };
}

/** Inside a write. */
export function addTally(store: Store, agent: string, name: string, at: number, amount = 1): void {
  if (amount !== 0) store.sql(ADD_TALLY).run({ agent, name, at, amount });
}

/** Inside a read. */
export function tallyOf(store: Store, agent: string, name: string, period: Period): number {
  const hours = wholeSpans(period, HOUR);
  const days = wholeSpans(hours, DAY);
  const inner = [hours.since, days.since, days.until, hours.until].flatMap((edge) => [edge, edge]);
  return (
    store
      .sql<number>(SUM)
      .pluck()
      .get({ agent, name }, period.since, ...inner, period.until) ?? 0
  );
}

/** Inside a write. */
export function moveTallies(store: Store, from: string, to: string): void {
  store
    .sql(`INSERT INTO tallies SELECT ?, name, span, at, amount FROM tallies WHERE agent = ?
      ON CONFLICT DO UPDATE SET amount = amount + excluded.amount`)
    .run(to, from);
  store.sql("DELETE FROM tallies WHERE agent = ?").run(from);
}

import { join } from "node:path";
import * as z from "zod";
import { looseCount, looseText, looseTime, maskedText } from "../model/fields.ts";
import type { Runs } from "../model/job-health.ts";
import { readOnly, tableOf } from "./read-only.ts";
import { stillRuns } from "./recorded-process.ts";

const rowSchema = z.object({
  job_id: z.coerce.string(),
  status: looseText,
  pid: looseCount,
  process_started_at: z.number().nullable().catch(null),
  claimed_at: looseTime,
  finished_at: looseTime,
  error: maskedText,
  count: looseCount,
  last_good_at: looseTime,
});

export type LedgerRow = z.output<typeof rowSchema>;

export const ledgerPath = (home: string) => join(home, "cron", "executions.db");

/** Each job's latest run. */
export function readLedger(home: string): LedgerRow[] {
  return readOnly(ledgerPath(home), (db) => {
    const columns = ["job_id", "status", "pid", "process_started_at", "claimed_at", "finished_at", "error"];
    const runs = tableOf(db, "executions", columns);
    // With one max(), SQLite takes the bare columns from the row that has it.
    const query = `SELECT ${columns.join()}, count(*) AS count,
        max(unixepoch(claimed_at, 'subsec')), last_good_at
      FROM ${runs} LEFT JOIN (SELECT job_id, max(unixepoch(finished_at, 'subsec')) AS last_good_at
        FROM ${runs} WHERE status = 'completed' GROUP BY job_id) USING (job_id)
      GROUP BY job_id`;
    return db
      .prepare(query)
      .all()
      .map((row) => rowSchema.parse(row));
  });
}

/** Hermes marks a dead scheduler's runs as unknown only when the next one starts. */
export function resultOf(row: LedgerRow, mayBeOutOfSight: () => boolean): Runs["latest"]["result"] {
  const { status, pid, process_started_at: start, claimed_at: at } = row;
  if (status === "claimed" || status === "running")
    return stillRuns({ pid, start, at }) || mayBeOutOfSight() ? "running" : "interrupted";
  return status === "failed" ? "failed" : status === "unknown" ? "interrupted" : "completed";
}

export const runsOf = (row: LedgerRow, mayBeOutOfSight: () => boolean): Runs => ({
  count: row.count,
  lastGoodAt: row.last_good_at,
  latest: { result: resultOf(row, mayBeOutOfSight), at: row.claimed_at ?? 0, error: row.error },
});

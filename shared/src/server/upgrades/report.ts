import { DAY, HOUR } from "../../model/time.ts";
import type { Database } from "../../system/sqlite.ts";

const USAGE = ["usd", "estimatedUsd", "tokens", "unpricedTokens", "includedTokens"]
  .map((name) => `${name} REAL NOT NULL`)
  .join(", ");

const SCHEMA = `CREATE TABLE tallies (
    agent TEXT NOT NULL,
    name TEXT NOT NULL, -- a measure of usage, routineRuns, or the id of a failing job's card
    span INTEGER NOT NULL,
    at INTEGER NOT NULL,
    amount REAL NOT NULL,
    PRIMARY KEY (agent, name, span, at)
  ) WITHOUT ROWID;
  -- Each chat's running totals as last seen.
  CREATE TABLE chat_totals (chat TEXT NOT NULL, agentKey TEXT NOT NULL, ${USAGE}, PRIMARY KEY (chat, agentKey)) WITHOUT ROWID;
  -- What a chat had used before recording began, at unknown times between these two.
  CREATE TABLE early_usage (
    agentKey TEXT NOT NULL, lastAt INTEGER NOT NULL, chat TEXT NOT NULL, firstAt INTEGER NOT NULL, ${USAGE},
    PRIMARY KEY (agentKey, lastAt, chat)
  ) WITHOUT ROWID;
  -- The stretches in which something was collecting.
  CREATE TABLE watches (since INTEGER PRIMARY KEY, until INTEGER NOT NULL);
  CREATE INDEX cards_job_failures ON cards (agent, position, firstAt, count, jobId)
    WHERE source = 'cron' AND outcome = 'failure';
  CREATE INDEX cards_unconfirmed ON cards (agent) WHERE code = 'unconfirmed';`;

const rollUp = (span: number) =>
  `INSERT INTO tallies SELECT agent, name, ${span}, at / ${span} * ${span}, sum(amount) FROM tallies WHERE span = 1 GROUP BY 1, 2, 4;`;

// A card knows only its first and last run. Jobs run on a schedule, so the others are spaced evenly between them.
const TALLY_RUNS = `WITH RECURSIVE runs (agent, name, lastAt, step, back) AS (
    SELECT agent, iif(outcome = 'success', 'routineRuns', id), position / 1000,
      (position / 1000 - firstAt) * 1.0 / max(count - 1, 1), count - 1
    FROM cards WHERE source = 'cron' AND outcome IN ('success', 'failure')
    UNION ALL SELECT agent, name, lastAt, step, back - 1 FROM runs WHERE back > 0
  )
  INSERT INTO tallies SELECT agent, name, 1, lastAt - CAST(round(step * back) AS INTEGER), count(*) FROM runs GROUP BY 1, 2, 4;
  ${[HOUR, DAY].map(rollUp).join("\n")}`;

/** What the report needs besides cards: counts of runs, costs, and when something was collecting. */
export function upgradeReport(db: Database): void {
  db.exec(SCHEMA);
  db.exec(TALLY_RUNS);
  // A notice now holds a count of runs. Zero meant that there was no job; one with a time is sent once more.
  db.exec("UPDATE notices SET unconfirmedSince = NULL WHERE unconfirmedSince = 0");
}

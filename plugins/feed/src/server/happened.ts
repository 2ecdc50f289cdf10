import type { Period } from "@standup/shared/model/period.ts";
import { eachKind, type Happening, type Kind, type Listing, type Work } from "@standup/shared/model/report.ts";
import { plainLine } from "@standup/shared/model/text.ts";
import { iso } from "@standup/shared/model/time.ts";
import type { Store } from "@standup/shared/server/store.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { ROUTINE_RUNS, tallyOf } from "@standup/shared/server/tallies.ts";
import type { Asked } from "@standup/shared/standup/plugin.ts";
import type { Outcome, Source } from "../model/card.ts";
import { IDEA_DONE } from "../model/task-cards.ts";
import { positionAt, timeOf } from "./card-rows.ts";

const DETAIL_LIMIT = 240;

const shelf = (source: Source, outcome: Outcome) =>
  `cards_shelf WHERE source = '${source}' AND outcome = '${outcome}' AND muted = 0`;

/**
 * The cards of each kind, as an index and its condition. Jobs are counted apart, because their cards repeat. With a
 * parameter in place of these constants, SQLite would plan each query anew for the sake of the partial indexes.
 */
const CARDS: Record<Kind, string[]> = {
  achieved: [shelf("goal", "success")],
  // Planning and looking for ideas finish no work. On stored cards, only the label tells them apart.
  completed: [shelf("kanban", "success"), `${shelf("idea", "success")} AND label = '${IDEA_DONE}'`],
  posted: [shelf("agent", "info")],
  failed: [shelf("goal", "failure"), shelf("kanban", "failure"), shelf("idea", "failure")],
  unconfirmed: ["cards_unconfirmed WHERE code = 'unconfirmed'"],
};

function queriesFor(kind: Kind) {
  const parts = CARDS[kind].map(
    (cards) => `FROM cards INDEXED BY ${cards} AND agent = :agent AND position >= :from AND position < :to`,
  );
  return {
    count: `SELECT ${parts.map((part) => `(SELECT count(*) ${part})`).join(" + ")}`,
    newest: `${parts.map((part) => `SELECT position ${part}`).join(" UNION ALL ")} ORDER BY 1 DESC LIMIT :limit + 0`,
  };
}
const QUERIES = eachKind(queriesFor);

type Row = Omit<Happening, "at" | "times">;

const CARD = `SELECT id, source, label, title, sessionId, taskId, ideaId, jobId,
  substr(iif(code = 'undelivered', 'Not delivered: ' || note, body), 1, ${DETAIL_LIMIT + 40}) AS detail
  FROM cards WHERE position = ?`;

/** Cards by position, before any is read. */
type Found = Listing<{ position: number; times: number }>;

function happenings(store: Store, found: Found[], { period, limit }: Asked): Listing<Happening> {
  const newest = found.flatMap(({ entries }) => entries).sort((a, b) => b.position - a.position);
  const entries = newest.slice(0, limit).map(({ position, times }) => {
    const row = store.sql<Row>(CARD).get(position) as Row;
    const at = iso(Math.min(timeOf({ position }), period.until - 1));
    return { ...row, detail: plainLine(row.detail ?? "", DETAIL_LIMIT), at, times };
  });
  return { count: found.reduce((sum, { count }) => sum + count, 0), entries };
}

const positions = ({ since, until }: Period) => ({ from: positionAt(since), to: positionAt(until) });

function cardsOf(store: Store, agent: string, kind: Kind, { period, limit }: Asked): Found {
  const values = { agent, ...positions(period) };
  const count = store.sql<number>(QUERIES[kind].count).pluck().get(values) ?? 0;
  const newest = store.sql<number>(QUERIES[kind].newest).pluck();
  const shown = Math.min(count, limit);
  return {
    count,
    entries: shown > 0 ? newest.all({ ...values, limit: shown }).map((position) => ({ position, times: 1 })) : [],
  };
}

const JOB_FAILURES = `FROM cards INDEXED BY cards_job_failures
  WHERE agent = :agent AND source = 'cron' AND outcome = 'failure' AND position >= :from`;

/** Each job that failed in the period, once, with its latest failure. A card's runs may start before it or end after it. */
function failedJobs(store: Store, agent: string, { period }: Asked): Found {
  type Runs = { jobId: string; position: number; times: number };
  const values = { agent, ...period, ...positions(period) };
  const isWithin = "firstAt >= :since AND position < :to";
  const within = store
    .sql<Runs>(
      `SELECT jobId, max(position) AS position, sum(count) AS times ${JOB_FAILURES} AND ${isWithin} GROUP BY jobId`,
    )
    .all(values);
  const across = store
    .sql<Runs & { id: string }>(`SELECT jobId, position, id ${JOB_FAILURES} AND firstAt < :until AND NOT (${isWithin})`)
    .all(values)
    .map((card) => ({ ...card, times: tallyOf(store, agent, card.id, period) }));
  const jobs = new Map<string, Runs>();
  for (const runs of [...within, ...across].sort((a, b) => b.position - a.position)) {
    const later = jobs.get(runs.jobId);
    if (later) later.times += runs.times;
    else if (runs.times > 0) jobs.set(runs.jobId, runs);
  }
  return { count: jobs.size, entries: [...jobs.values()] };
}

/** Inside a read: what each agent did in a period. */
export function workIn({ store, team }: Suite, asked: Asked): Map<string, Work> {
  const withCards = store.sql<string>("SELECT DISTINCT agent FROM shelves").pluck().all();
  const names = new Set([...team.roster().agents.map(({ name }) => name), ...withCards]);
  const workOf = (agent: string): Work => ({
    ...eachKind((kind) => {
      const jobs = kind === "failed" ? [failedJobs(store, agent, asked)] : [];
      return happenings(store, [cardsOf(store, agent, kind, asked), ...jobs], asked);
    }),
    routineRuns: tallyOf(store, agent, ROUTINE_RUNS, asked.period),
  });
  return new Map([...names].filter(asked.wanted).map((agent) => [agent, workOf(agent)]));
}

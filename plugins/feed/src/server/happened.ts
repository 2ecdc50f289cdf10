import type { Period } from "@standup/shared/model/period.ts";
import { type Happening, joinedWork, type Kind, type Listing, type Work } from "@standup/shared/model/report.ts";
import { plainLine } from "@standup/shared/model/text.ts";
import { iso } from "@standup/shared/model/time.ts";
import type { Store } from "@standup/shared/server/store.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { ROUTINE_RUNS, tallyOf } from "@standup/shared/server/tallies.ts";
import type { Asked } from "@standup/shared/standup/plugin.ts";
import type { Outcome, Source } from "../model/card.ts";
import { positionAt, timeOf } from "./card-rows.ts";

const DETAIL_LIMIT = 240;

/** The cards that a report lists, by source and outcome. Jobs are counted apart, because their cards repeat. */
const LISTED: Partial<Record<`${Source} ${Outcome}`, { kind: Kind; code?: string }>> = {
  "goal success": { kind: "achieved" },
  "goal failure": { kind: "failed" },
  "goal info": { kind: "unconfirmed", code: "unconfirmed" },
  "kanban success": { kind: "completed" },
  "kanban failure": { kind: "failed" },
  "idea success": { kind: "completed" },
  "idea failure": { kind: "failed" },
  "agent info": { kind: "posted" },
};

type Shelf = { agent: string; source: Source; outcome: Outcome };
type Row = Omit<Happening, "at" | "times"> & { position: number };

const FIELDS = `position, id, source, label, title, sessionId, taskId, ideaId, jobId,
  substr(iif(code = 'undelivered', 'Not delivered: ' || note, body), 1, ${DETAIL_LIMIT * 2}) AS detail`;

function happening({ position, detail, ...row }: Row, times = 1, at = timeOf({ position })): Happening {
  return { ...row, detail: plainLine(detail ?? "", DETAIL_LIMIT), at: iso(at), times };
}

const positions = ({ since, until }: Period) => ({ from: positionAt(since), to: positionAt(until) });

function onShelf(store: Store, shelf: Shelf, code: string | undefined, { period, limit }: Asked): Listing<Happening> {
  const cards = `FROM cards INDEXED BY cards_shelf WHERE agent = :agent AND source = :source AND outcome = :outcome
    AND muted = 0 AND position >= :from AND position < :to ${code ? "AND code = :code" : ""}`;
  const values = { ...shelf, ...positions(period), code, limit: Number.isFinite(limit) ? limit : -1 };
  const count = store.sql<number>(`SELECT count(*) ${cards}`).pluck().get(values) ?? 0;
  const newest = store.sql<Row>(`SELECT ${FIELDS} ${cards} ORDER BY position DESC LIMIT :limit`);
  return { count, entries: count > 0 && limit > 0 ? newest.all(values).map((row) => happening(row)) : [] };
}

const JOB_FAILURES = `FROM cards INDEXED BY cards_job_failures
  WHERE agent = :agent AND source = 'cron' AND outcome = 'failure' AND position >= :from`;

/** Each job that failed in the period, once, with its latest failure. A card's runs may start before it or end after it. */
function failedJobs(store: Store, agent: string, { period, limit }: Asked): Listing<Happening> {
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
  const card = store.sql<Row>(`SELECT ${FIELDS} FROM cards WHERE position = ?`);
  const entry = (runs: Runs) =>
    happening(card.get(runs.position) as Row, runs.times, Math.min(timeOf(runs), period.until - 1));
  return { count: jobs.size, entries: [...jobs.values()].slice(0, limit).map(entry) };
}

/** Inside a read: what each agent did in a period. */
export function workIn({ store, team }: Suite, asked: Asked): Map<string, Work> {
  const shelves = store.sql<Shelf>("SELECT agent, source, outcome FROM shelves").all();
  const names = new Set([...team.roster().agents.map(({ name }) => name), ...shelves.map(({ agent }) => agent)]);
  const parts = new Map<string, Partial<Work>[]>();
  for (const agent of [...names].filter(asked.wanted)) {
    const routineRuns = tallyOf(store, agent, ROUTINE_RUNS, asked.period);
    parts.set(agent, [{ routineRuns, failed: failedJobs(store, agent, asked) }]);
  }
  for (const shelf of shelves) {
    const listed = LISTED[`${shelf.source} ${shelf.outcome}`];
    if (listed) parts.get(shelf.agent)?.push({ [listed.kind]: onShelf(store, shelf, listed.code, asked) });
  }
  return new Map([...parts].map(([agent, each]) => [agent, joinedWork(each, asked.limit)]));
}

import type { CronJob } from "@standup/shared/hermes/cron-jobs.ts";
import { unnamedJob } from "@standup/shared/hermes/cron-names.ts";
import type { CronRun } from "@standup/shared/hermes/cron-output.ts";
import { repeatKey } from "@standup/shared/model/cron-repeat.ts";
import { NOTIFY_JOB_NAME } from "@standup/shared/model/notify-job.ts";
import { MINUTE, SECOND } from "@standup/shared/model/time.ts";
import { digest } from "@standup/shared/server/digest.ts";
import type { Draft } from "../../model/card.ts";
import { type CardRow, findCard, hasCard, isMuted, saveCard, timeOf } from "../card-writes.ts";
import type { Round } from "./source.ts";

export interface JobCursor {
  /** The output files already copied, of those that Hermes still keeps. */
  seen: string[];
  /** When the latest run ended. */
  endedAt: number;
  /** The card of the latest run, and what a repeat of it looks like. None after a silent run. */
  latest: { cardId: string; repeat: string } | null;
  /** Stands for the entry of jobs.json that was last acted on. */
  record: string | null;
}

/** One job inside a write. Saving moves `cursor`, which the caller stores. */
export interface JobRound extends Round {
  agent: string;
  jobId: string;
  /** Undefined once a one-off job has vanished from jobs.json. */
  job: CronJob | undefined;
  cursor: JobCursor;
}

interface EndedRun extends Omit<CronRun, "hadChat"> {
  /** Unique among the job's runs. */
  key: string;
  at: number;
  sessionId: string | null;
}

const RAN = { outcome: "success", label: "Job ran", note: null } as const;
const FAILED = { outcome: "failure", label: "Job failed" } as const;
const NOT_DELIVERED = { outcome: "failure", label: "Ran, not delivered" } as const;
const CLOCK_SLACK = 2 * SECOND;

export const recordOf = (job: CronJob | undefined) =>
  job?.lastRunAt || job?.deliveryError ? digest(job.lastRunAt, job.error, job.deliveryError) : null;

const draftOf = (card: CardRow): Draft => ({ ...card, link: null, at: timeOf(card) });

/** An agent whose tools a shutdown killed may still answer plausibly. Only jobs.json tells. */
function unlessInterrupted(run: EndedRun, job: CronJob | undefined): EndedRun {
  const interrupted =
    /gateway shutdown/i.test(job?.error ?? "") && Math.abs(run.at - (job?.lastRunAt ?? 0)) < MINUTE / 2;
  return interrupted && run.result === "reported"
    ? { ...run, result: "failed", text: `${job?.error}\n\n${run.text}` }
    : run;
}

function repeatedCard({ store, cursor }: JobRound, repeat: string): CardRow | undefined {
  const card = cursor.latest?.repeat === repeat ? findCard(store, cursor.latest.cardId) : undefined;
  // A card from before a mute stays visible, so it must stop rising to the top.
  return card?.outcome === "success" && !card.muted && isMuted(store, card) ? undefined : card;
}

export function saveRun(round: JobRound, ended: EndedRun): void {
  const { store, isNews, agent, jobId, job, cursor } = round;
  const { key, name, result, text: body, at, sessionId } = unlessInterrupted(ended, job);
  cursor.endedAt = Math.max(cursor.endedAt, at);
  if (result === "blank" && job?.error) return;
  if (result === "blank" || result === "silent" || name === NOTIFY_JOB_NAME) {
    cursor.latest = null;
    return;
  }
  const repeat = digest(repeatKey(result === "failed", body));
  const earlier = repeatedCard(round, repeat);
  if (earlier) {
    const repeated = { ...draftOf(earlier), at: Math.max(at, timeOf(earlier)), body, sessionId };
    saveCard(store, repeated, { earlier, news: false, count: earlier.count + 1 });
    return;
  }
  const id = digest("cron", agent, jobId, key);
  const title = job?.name ?? name ?? unnamedJob(jobId);
  const card = { id, agent, jobId, title, body, at, sessionId, ...(result === "failed" ? FAILED : RAN) };
  if (!hasCard(store, id)) saveCard(store, { ...card, source: "cron" }, { news: isNews(at) });
  cursor.latest = { cardId: id, repeat };
}

function saveDelivery({ store, isNews }: JobRound, card: CardRow, error: string | null): void {
  if (error === card.note) return;
  const news = error !== null && card.label !== NOT_DELIVERED.label && isNews(timeOf(card));
  const result = error === null ? RAN : { ...NOT_DELIVERED, note: error };
  saveCard(store, { ...draftOf(card), ...result }, { earlier: card, news });
}

/**
 * Adds what only jobs.json tells: a failed delivery, and a failure that left no output. Hermes writes it after the
 * output, and only for the latest run.
 */
export function saveRecord(round: JobRound): void {
  const { store, now, job, cursor } = round;
  if (!job) return;
  const isNew = recordOf(job) !== cursor.record;
  cursor.record = recordOf(job);
  const card = cursor.latest && findCard(store, cursor.latest.cardId);
  if (card?.label === FAILED.label) return;
  const isOfLatestRun = job.lastRunAt !== null && job.lastRunAt >= cursor.endedAt - CLOCK_SLACK;
  if (job.error === null) {
    if (card && (isNew || isOfLatestRun)) saveDelivery(round, card, job.deliveryError);
  } else if (isNew && isOfLatestRun) {
    const at = Math.min(job.lastRunAt ?? now, now);
    saveRun(round, { key: String(job.lastRunAt), name: null, result: "failed", text: job.error, at, sessionId: null });
  }
}

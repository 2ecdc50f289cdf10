import type { CronJob } from "@standup/shared/hermes/cron-jobs.ts";
import type { CronRun } from "@standup/shared/hermes/cron-output.ts";
import { isReminder, repeatKey } from "@standup/shared/model/cron-repeat.ts";
import { isOwnJob } from "@standup/shared/model/notify-job.ts";
import { MINUTE, SECOND } from "@standup/shared/model/time.ts";
import { jobTitle, type KnownPrompt } from "@standup/shared/server/job-titles.ts";
import { addTally, ROUTINE_RUNS } from "@standup/shared/server/tallies.ts";
import { digest } from "@standup/shared/system/digest.ts";
import type { Draft } from "../../model/card.ts";
import { type CardRow, draftOf, findCard, timeOf, wasCollected } from "../card-rows.ts";
import { deleteRow, isMuted, saveCard } from "../card-writes.ts";
import type { Round } from "./source.ts";

export interface JobCursor extends KnownPrompt {
  /** The output files already copied, of those that Hermes still keeps. */
  seen: string[];
  /** Files named before this were copied too, and are no longer listed in `seen`. */
  seenBefore?: string;
  /** When the latest run ended. */
  endedAt: number;
  /** The card of the latest run, and what a repeat of it looks like. None after a silent run. */
  latest: {
    cardId: string;
    repeat: string;
    failed?: boolean;
    /** If the run was folded into an earlier card: what it takes to part them again. */
    folded?: { ownId: string; before: Pick<Draft, "at" | "sessionId"> };
  } | null;
  /** The card of this same report's undelivered runs, until a run is known to be delivered. */
  undelivered?: string;
  /** Stands for the entry of jobs.json that was last acted on. */
  record: string | null;
}

/** One job inside a write. Saving moves `cursor`, which the caller stores. */
export interface JobRound extends Round {
  agent: { name: string; key: string };
  jobId: string;
  /** Undefined once a one-off job has vanished from jobs.json. */
  job: CronJob | undefined;
  cursor: JobCursor;
}

export interface EndedRun extends Omit<CronRun, "hadChat"> {
  /** Unique among the job's runs. */
  key: string;
  at: number;
  sessionId: string | null;
}

const RAN = { code: "ran", outcome: "success", label: "Job ran" } as const;
const FAILED = { code: "failed", outcome: "failure", label: "Job failed" } as const;
const NOT_DELIVERED = { code: "undelivered", outcome: "failure", label: "Ran, not delivered" } as const;
const MAY_BE_CUT = "The start may be cut off: it cannot be told from the prompt, and the run's chat does not hold it.";
const CLOCK_SLACK = 2 * SECOND;

export const recordOf = (job: CronJob | undefined) =>
  job?.lastRunAt || job?.deliveryError ? digest(job.lastRunAt, job.error, job.deliveryError) : null;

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
  // Only jobs.json can add a run to the undelivered ones.
  if (card?.code === NOT_DELIVERED.code) return undefined;
  // A card from before a mute stays visible, so it must stop rising to the top.
  return card?.outcome === "success" && !card.muted && isMuted(store, card) ? undefined : card;
}

const titleOf = ({ job, jobId, cursor }: JobRound, run: EndedRun) => jobTitle(jobId, job?.name ?? run.name, cursor);

function noteOf({ matched, mayBeCut }: EndedRun): string | null {
  const notes = [matched && `Hermes recorded no error, but the report says “${matched}”`, mayBeCut && MAY_BE_CUT];
  return notes.filter(Boolean).join(" ") || null;
}

/** A card holds only the first and last of its runs, and may be pruned, so a report counts runs from these. */
function tallyRun(store: Round["store"], { agent, id, outcome, at }: Draft, amount = 1): void {
  addTally(store, agent, outcome === "success" ? ROUTINE_RUNS : id, at, amount);
}

export function saveRun(round: JobRound, ended: EndedRun): void {
  const { store, now, isNews, agent, jobId, job, cursor } = round;
  const run = unlessInterrupted(ended, job);
  const { result, text: body, at, sessionId, verbatim } = run;
  // A time ahead of now was taken from a clock that has since been put right.
  cursor.endedAt = cursor.endedAt > now ? at : Math.max(cursor.endedAt, at);
  if (run.promptName) cursor.promptName = digest(run.promptName);
  if (result === "blank" && job?.error) return;
  if (result === "blank" || result === "silent" || isOwnJob(run.name)) {
    if (!isOwnJob(run.name)) addTally(store, agent.name, ROUTINE_RUNS, at);
    cursor.latest = null;
    return;
  }
  const failed = result === "failed";
  const repeat = digest(repeatKey(failed, body));
  if (repeat !== cursor.latest?.repeat) cursor.undelivered = undefined;
  const id = digest("cron", agent.key, jobId, run.key);
  const content = { title: titleOf(round, run), body, verbatim, sessionId, note: noteOf(run) };
  const earlier = repeatedCard(round, repeat);
  if (earlier) {
    const before = { at: timeOf(earlier), sessionId: earlier.sessionId };
    const news = failed && isNews(at) && isReminder(earlier.firstAt, before.at, at);
    const repeated = { ...draftOf(earlier), ...content, at: Math.min(Math.max(at, before.at), now) };
    saveCard(store, repeated, { earlier, news, count: earlier.count + 1 });
    tallyRun(store, repeated);
    cursor.latest = { cardId: earlier.id, repeat, failed, folded: { ownId: id, before } };
    return;
  }
  const card = { id, source: "cron", agent: agent.name, jobId, at, ...content, ...(failed ? FAILED : RAN) } as const;
  if (!wasCollected(store, id)) {
    saveCard(store, card, { news: isNews(at) && !cursor.undelivered });
    tallyRun(store, card);
  }
  cursor.latest = { cardId: id, repeat, failed };
}

/** Moves the latest run, and only that one, from its card to the card of the undelivered runs. */
function saveUndelivered({ store, isNews, cursor }: JobRound, card: CardRow, error: string): void {
  const { folded, repeat = "" } = cursor.latest ?? {};
  const run = { ...draftOf(card), ...NOT_DELIVERED, id: folded?.ownId ?? card.id, note: error };
  const streak = cursor.undelivered && cursor.undelivered !== card.id ? findCard(store, cursor.undelivered) : undefined;
  if (folded)
    saveCard(store, { ...draftOf(card), ...folded.before }, { earlier: card, news: false, count: card.count - 1 });
  if (streak) {
    if (!folded) deleteRow(store, card);
    const news = isNews(run.at) && isReminder(streak.firstAt, timeOf(streak), run.at);
    saveCard(store, { ...run, id: streak.id }, { earlier: streak, news, count: streak.count + 1 });
  } else {
    saveCard(store, run, { earlier: folded ? undefined : card, news: card.code !== run.code && isNews(run.at) });
  }
  cursor.undelivered = streak?.id ?? run.id;
  tallyRun(store, draftOf(card), -1);
  tallyRun(store, { ...run, id: cursor.undelivered });
  cursor.latest = { cardId: cursor.undelivered, repeat };
}

/**
 * Adds what only jobs.json tells: a failed delivery, and a failure that left no output. Hermes writes it after the
 * output, and only for the latest run.
 */
export function saveRecord(round: JobRound): void {
  const { store, now, job, cursor } = round;
  if (!job || recordOf(job) === cursor.record) return;
  const isFirst = cursor.record === null;
  cursor.record = recordOf(job);
  const card = cursor.latest && findCard(store, cursor.latest.cardId);
  const isOfLatestRun = job.lastRunAt !== null && job.lastRunAt >= cursor.endedAt - CLOCK_SLACK;
  if (cursor.latest?.failed || card?.code === FAILED.code) return;
  if (job.error !== null) {
    const at = Math.min(job.lastRunAt ?? now, now);
    const run = {
      key: String(job.lastRunAt),
      name: null,
      result: "failed",
      text: job.error,
      at,
      sessionId: null,
    } as const;
    if (isOfLatestRun) saveRun(round, run);
  } else if (job.deliveryError === null) cursor.undelivered = undefined;
  // Restored files are newer than their runs, so at first the times prove nothing.
  else if (card && (isOfLatestRun || isFirst)) saveUndelivered(round, card, job.deliveryError);
}

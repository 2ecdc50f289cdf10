import { statSync } from "node:fs";
import { join } from "node:path";
import { type CronJob, unnamedJob } from "@standup/shared/hermes/cron-jobs.ts";
import { type CronRun, cronChats, readCronOutput } from "@standup/shared/hermes/cron-output.ts";
import type { Profile } from "@standup/shared/hermes/profiles.ts";
import { codeOf, messageOf } from "@standup/shared/model/errors.ts";
import { NOTIFY_JOB_NAME } from "@standup/shared/model/notify-job.ts";
import { SECOND } from "@standup/shared/model/time.ts";
import { digest } from "@standup/shared/server/digest.ts";
import type { Store } from "@standup/shared/server/store.ts";
import type { Draft } from "../../model/card.ts";
import { repeatKey } from "../../model/cron-repeat.ts";
import { type CardRow, findCard, hasCard, saveCard, timeOf } from "../card-writes.ts";
import { type Round, readCursor, saveCursor } from "./source.ts";

interface Cursor {
  /** The output files already copied, of those that Hermes still keeps. */
  seen: string[];
  /** The card of the latest run, and what a repeat of it looks like. None after a silent run. */
  latest: { cardId: string; repeat: string } | null;
  /** The job's record of a run whose delivery was last put on a card. */
  delivery: string | null;
}

export interface JobFolder {
  agent: Profile;
  jobId: string;
  folder: string;
  files: string[];
  /** Undefined once a one-off job has vanished from jobs.json. */
  job: CronJob | undefined;
  /** Files that could not be read, with the cause. */
  unreadable: Map<string, string>;
}

const BATCH = 25;
const NOT_DELIVERED = "Ran, not delivered";
const RAN = { outcome: "success", label: "Job ran", note: null } as const;

const cursorName = (agent: string, jobId: string) => `cron:${agent}:${jobId}`;
const loadCursor = (store: Store, agent: string, jobId: string) =>
  readCursor<Cursor>(store, cursorName(agent, jobId)) ?? { seen: [], latest: null, delivery: null };
const deliveryOf = (job: CronJob | undefined) =>
  job?.error === null ? digest(job.lastRunAt, job.deliveryError) : null;
const draftOf = (card: CardRow): Draft => ({ ...card, link: null, at: timeOf(card) });

/** Stays the same for as long as the job keeps giving the same result. */
export const cronStreak = (store: Store, agent: string, jobId: string) =>
  loadCursor(store, agent, jobId).latest?.cardId ?? null;

function saveRun(
  round: Round,
  place: JobFolder,
  cursor: Cursor,
  run: CronRun & { file: string; at: number; sessionId: string | null },
): void {
  const { store, isNews } = round;
  const { agent, jobId, job } = place;
  const { at, sessionId } = run;
  if (run.result === "silent" || run.name === NOTIFY_JOB_NAME) {
    cursor.latest = null;
    return;
  }
  const failed = run.result === "failed";
  const repeat = digest(repeatKey(failed, run.text));
  const earlier = cursor.latest?.repeat === repeat ? findCard(store, cursor.latest.cardId) : undefined;
  if (earlier) {
    const repeated = { ...draftOf(earlier), at: Math.max(at, timeOf(earlier)), body: run.text, sessionId };
    saveCard(store, repeated, { earlier, news: false, count: earlier.count + 1 });
    return;
  }
  const id = digest("cron", agent.name, jobId, run.file);
  const title = job?.name ?? run.name ?? unnamedJob(jobId);
  const result = failed ? ({ outcome: "failure", label: "Job failed" } as const) : RAN;
  const card = {
    id,
    source: "cron",
    agent: agent.name,
    title,
    body: run.text,
    at,
    sessionId,
    jobId,
    ...result,
  } as const;
  if (!hasCard(store, id)) saveCard(store, card, { news: isNews(at) });
  cursor.latest = { cardId: id, repeat };
}

/** Hermes records delivery in jobs.json after the output is saved, and only for the latest run. */
function saveDelivery({ store, isNews }: Round, job: CronJob | undefined, cursor: Cursor): void {
  const card = cursor.latest && findCard(store, cursor.latest.cardId);
  if (!card || job?.error !== null) return;
  const describesThisRun = deliveryOf(job) !== cursor.delivery || (job.lastRunAt ?? 0) >= timeOf(card) - 2 * SECOND;
  if (!describesThisRun || (card.outcome === "failure" && card.label !== NOT_DELIVERED)) return;
  const result =
    job.deliveryError === null ? RAN : ({ outcome: "failure", label: NOT_DELIVERED, note: job.deliveryError } as const);
  if (result.note === card.note) return;
  const news = result.label === NOT_DELIVERED && card.label !== NOT_DELIVERED && isNews(timeOf(card));
  saveCard(store, { ...draftOf(card), ...result }, { earlier: card, news });
}

/** Copies a batch of one job's runs. Returns whether more are left. */
export function collectJob(round: Round, place: JobFolder): boolean {
  const { store, now } = round;
  const { agent, jobId, folder, files, job, unreadable } = place;
  if (job?.isNotifyJob) return false;
  const unseen = ({ seen }: Cursor) => {
    const known = new Set(seen);
    return files.filter((file) => !known.has(file) && !unreadable.has(file));
  };
  const before = loadCursor(store, agent.name, jobId);
  if (unseen(before).length === 0 && deliveryOf(job) === before.delivery) return false;

  function attempt<T>(file: string, read: (path: string) => T): T[] {
    try {
      return [read(join(folder, file))];
    } catch (error) {
      // Pruned since it was listed, which is no fault.
      if (codeOf(error) !== "ENOENT") unreadable.set(file, messageOf(error));
      return [];
    }
  }

  let more = false;
  round.write(() => {
    // Read again as the only writer: another process may have moved it.
    const cursor = loadCursor(store, agent.name, jobId);
    const timed = unseen(cursor).flatMap((file) =>
      attempt(file, (path) => ({ file, at: Math.min(statSync(path).mtimeMs, now) })),
    );
    const batch = timed.sort((a, b) => a.at - b.at).slice(0, BATCH);
    more = timed.length > BATCH;
    const runs = batch.flatMap((entry) => attempt(entry.file, (path) => ({ ...entry, ...readCronOutput(path) })));
    const chats = runs.some(({ hadChat }) => hadChat) ? cronChats(agent.home, jobId) : [];
    for (const run of runs) {
      const chat = run.hadChat ? chats.findLast(({ startedAt }) => startedAt <= run.at + SECOND) : undefined;
      saveRun(round, place, cursor, { ...run, sessionId: chat?.id ?? null });
    }
    if (!more) {
      saveDelivery(round, job, cursor);
      cursor.delivery = deliveryOf(job);
    }
    // Another process may know of newer files than this listing holds, so only older names are forgotten.
    const oldestKept = files[0] ?? "";
    cursor.seen = [...cursor.seen.filter((file) => file >= oldestKept), ...runs.map(({ file }) => file)];
    saveCursor(store, cursorName(agent.name, jobId), cursor);
  });
  return more;
}

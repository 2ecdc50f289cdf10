import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type CronJob, readCronJobs, readJobsFile, wasDelivered } from "../hermes/cron-jobs.ts";
import type { HermesContext } from "../hermes/profiles.ts";
import { orNone } from "../model/errors.ts";
import { jobFile, MORNING_JOB_NAME, missedTargets, targetsIn } from "../model/notify-job.ts";
import { DAY } from "../model/time.ts";
import { readCursor, saveCursor } from "../server/cursors.ts";
import type { Store } from "../server/store.ts";
import type { Remembered } from "./marks.ts";

/**
 * What one job's target has been told. Hermes delivers after the script exits and never retries, so a message is
 * `awaited`, with the count of runs before it, until the run that printed it is seen to have delivered.
 */
interface Told<T> {
  delivered: T;
  awaited?: { value: T; runs: number };
}

const nameOf = (job?: CronJob) => `told:${job?.id ?? "by-hand"}`;

/** The job whose script started this process. An unreadable list of jobs is named by `status`, and holds back no news. */
export function runningJob({ root, env }: HermesContext): CronJob | undefined {
  if (!env.HERMES_STANDUP_JOB) return undefined;
  return orNone(() => readCronJobs(root)).find(({ script }) => script === env.HERMES_STANDUP_JOB);
}

/** Earlier releases kept one table of notices for everyone, and nothing of the morning report. */
function adoptEarlier(store: Store, job?: CronJob): void {
  if (job?.name === MORNING_JOB_NAME && job.lastRunAt && !readCursor(store, nameOf(job))) {
    const awaited = { value: job.lastRunAt, runs: job.runs - 1 };
    saveCursor(store, nameOf(job), { delivered: job.lastRunAt - DAY, awaited });
  }
  const rows = store.sql<Remembered & { unconfirmedSince: number | null }>("DELETE FROM notices RETURNING *").all();
  if (rows.length === 0) return;
  const notices = (some: typeof rows) => some.map(({ id, occurrence, at }) => ({ id, occurrence, at }));
  const delivered = notices(rows.filter(({ unconfirmedSince }) => unconfirmedSince === null));
  const runs = rows.reduce((most, { unconfirmedSince }) => Math.max(most, unconfirmedSince ?? 0), 0);
  saveCursor(store, nameOf(), { delivered: notices(rows) });
  for (const each of orNone(() => readCronJobs(store.root)).filter(({ isNotifyJob }) => isNotifyJob))
    saveCursor(store, nameOf(each), { delivered, awaited: { value: notices(rows), runs } });
}

/** Inside a write: what has arrived. Without a job, that is all that was printed. */
export function delivered<T>(store: Store, job: CronJob | undefined, arrived = wasDelivered): T | undefined {
  adoptEarlier(store, job);
  const told = readCursor<Told<T>>(store, nameOf(job));
  if (!job || !told?.awaited) return told?.delivered;
  const { value, runs } = told.awaited;
  // Hermes keeps only the last run's result, so the script sets it aside before a run that may fail.
  const setAside = orNone(() => readJobsFile(join(store.root, "scripts", jobFile(job.script ?? "", "last"))));
  const result = [job, ...setAside].find((each) => each.id === job.id && each.runs === runs + 1);
  return result && arrived(result) ? value : told.delivered;
}

/** Inside a write: saves what has arrived, and what will have once the message of this run does. */
export function saveTold<T>(store: Store, job: CronJob | undefined, before: T, after?: T): void {
  const told: Told<T> =
    job && after !== undefined
      ? { delivered: before, awaited: { value: after, runs: job.runs } }
      : { delivered: after ?? before };
  if (!isDeepStrictEqual(told, readCursor(store, nameOf(job)))) saveCursor(store, nameOf(job), told);
}

/** What each target of a job has received, to hand on when it gets a job of its own. */
export function deliveredByTarget(store: Store, job: CronJob): Map<string, unknown> {
  const targets = targetsIn(job.deliver);
  const reached = (target: string) => (run: CronJob) =>
    wasDelivered(run) || (run.error === null && !missedTargets(targets, run.deliveryError ?? "").includes(target));
  return store.write(() => new Map(targets.map((target) => [target, delivered(store, job, reached(target))])));
}

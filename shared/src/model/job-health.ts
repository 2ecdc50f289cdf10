import { repeatKey } from "./cron-repeat.ts";
import { DAY, HOUR, MINUTE } from "./time.ts";

/** What jobs.json says of a job's runs. */
export interface JobRecord {
  enabled: boolean;
  /** Turned off by someone, unlike a one-off job that has run or a job that Hermes paused for a fault. */
  paused: boolean;
  /** Whether it is meant to run again. */
  hasRunsLeft: boolean;
  nextRunAt: number | null;
  lastRunAt: number | null;
  /** Why the last run failed, or null when it did not. */
  error: string | null;
  /** Why the last run's output did not reach its channel, or null. */
  deliveryError: string | null;
}

/** What Hermes's ledger of runs says of a job. */
export interface Runs {
  count: number;
  lastGoodAt: number | null;
  latest: { result: "running" | "completed" | "failed" | "interrupted"; at: number; error: string | null };
}

/** A job's latest output, with its text if that tells of a failure. Null when it has none. */
export type Output = { name: string | null; failure: string | null } | null;

export const JOB_TROUBLES = {
  "job-failing": ["Job failing", "Remove the cause and run it again, or pause it."],
  "job-reports-failure": ["Job reports a failure", "Remove the cause and run it again, or pause it."],
  "job-undelivered": ["Ran, not delivered", "Check the job's channel. Its report is in the Feed."],
  "job-interrupted": ["Run cut short", "Check what it had done, then run it again."],
  "job-hanging": [
    "Run does not end",
    "Hermes starts no other run meanwhile. If it is stuck, restart this agent's gateway.",
  ],
  "job-overdue": ["Job overdue", "Check that this agent's gateway runs: hermes gateway status"],
  "job-unscheduled": ["Job will not run again", "Give it a new schedule on the Cron page, or pause it."],
  "job-vanished": ["One-off job failed", "Hermes has deleted the job. Create it again if you still need it."],
} as const;

export interface JobTrouble {
  code: keyof typeof JOB_TROUBLES;
  evidence: string;
  at: number;
  /** The same for as long as the job goes wrong in the same way. */
  sameness: string;
}

const GRACE = 10 * MINUTE;
// A job that is gone can never succeed, so nothing else would end its item.
export const VANISHED_LISTED_FOR = 7 * DAY;
export const LONGEST_RUN = 12 * HOUR;
const CUT_SHORT = "Its scheduler stopped during the run, so its result is unknown.";

const trouble = (code: JobTrouble["code"], evidence: string, at: number | null): JobTrouble => ({
  code,
  evidence,
  at: at ?? 0,
  sameness: repeatKey(true, evidence),
});

/** When an enabled job counts as overdue, if it has not run by then. */
export const overdueFrom = ({ enabled, nextRunAt }: JobRecord) => (enabled && nextRunAt ? nextRunAt + GRACE : Infinity);

function lastRunTrouble(job: JobRecord, runs: Runs | undefined, output: () => Output) {
  const { error, deliveryError, lastRunAt } = job;
  if (runs?.latest.result === "interrupted" && runs.latest.at > (lastRunAt ?? 0))
    return trouble("job-interrupted", CUT_SHORT, runs.latest.at);
  if (error !== null) return trouble("job-failing", error, lastRunAt);
  const reported = lastRunAt === null ? null : (output()?.failure ?? null);
  // A model words the same failure anew on each run.
  if (reported !== null) return { ...trouble("job-reports-failure", reported, lastRunAt), sameness: "" };
  return deliveryError === null ? null : trouble("job-undelivered", deliveryError, lastRunAt);
}

/** The one rule for a job's health: its last run's trouble, then its schedule's. None for a job that the user paused. */
export function jobTroubles(job: JobRecord, runs: Runs | undefined, output: () => Output, now: number): JobTrouble[] {
  if (job.paused) return [];
  const { nextRunAt, lastRunAt } = job;
  const troubles = [lastRunTrouble(job, runs, output) ?? []].flat();
  if (runs?.latest.result === "running") {
    const { at } = runs.latest;
    const hanging = trouble("job-hanging", `It has been running for over ${LONGEST_RUN / HOUR} hours.`, at);
    return now < at + LONGEST_RUN ? troubles : [{ ...hanging, sameness: String(at) }];
  }
  if (now >= overdueFrom(job))
    troubles.push({ ...trouble("job-overdue", "It was due and has not run.", nextRunAt), sameness: String(nextRunAt) });
  else if (job.hasRunsLeft && (nextRunAt === null || !job.enabled))
    troubles.push(trouble("job-unscheduled", "You did not pause it, but Hermes has no next run for it.", lastRunAt));
  return troubles;
}

/** For a job that is no longer in jobs.json. Removing a job deletes its outputs, and Hermes's own clean-up does not. */
export function vanishedTrouble({ count, latest }: Runs, output: () => Output, now: number): JobTrouble | null {
  const { result, at, error } = latest;
  if (result === "running" || now >= at + VANISHED_LISTED_FOR) return null;
  const kept = output();
  if (result === "interrupted") return count === 1 || kept ? trouble("job-vanished", CUT_SHORT, at) : null;
  const cause = kept && (result === "failed" ? (error ?? kept.failure ?? "Hermes recorded no cause.") : kept.failure);
  return cause ? trouble("job-vanished", cause, at) : null;
}

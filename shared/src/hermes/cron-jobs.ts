import { existsSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import * as z from "zod";
import { looseCount, looseText, looseTime } from "../model/fields.ts";
import type { JobRecord } from "../model/job-health.ts";
import { NOTIFY_JOB_NAME } from "../model/notify-job.ts";
import { maskAndClip } from "../model/secrets.ts";
import { readText } from "../system/files.ts";
import { isNamedAfterPrompt, unnamedJob } from "./cron-names.ts";

export interface CronJob extends JobRecord {
  id: string;
  name: string;
  /** When a run that is still under way took the job. */
  firedAt: number | null;
  /** A one-off job that has run. Later releases keep it for a while. */
  isSpent: boolean;
  isNotifyJob: boolean;
  /** How many runs Hermes has recorded. */
  runs: number;
  script: string | null;
  deliver: string | null;
  /** A recurring schedule, as `hermes cron create` takes it. */
  schedule: string | null;
}

const safe = (text: string) => maskAndClip(stripVTControlCharacters(text), 2000);

const jobSchema = z
  .object({
    id: z.union([z.string().min(1), z.number().transform(String)]),
    name: looseText,
    prompt: z.string().catch(""),
    script: looseText,
    deliver: looseText,
    enabled: z.boolean().catch(true),
    state: looseText,
    fire_claim: z.object({ at: looseTime }).catch({ at: null }),
    schedule: z
      .object({ kind: looseText, expr: looseText, minutes: looseCount })
      .catch({ kind: null, expr: null, minutes: 0 }),
    repeat: z.object({ times: looseCount, completed: looseCount }).catch({ times: 0, completed: 0 }),
    paused_reason: looseText,
    next_run_at: looseTime,
    last_run_at: looseTime,
    last_status: looseText,
    last_error: looseText,
    last_delivery_error: looseText,
  })
  .transform((job): CronJob => {
    const undelivered = job.last_delivery_error !== null || job.last_status === "delivery_failed";
    const status = job.last_status ?? "ok";
    // Later releases add statuses. One that is unknown here counts as a failure when it comes with an error.
    const unknownFailure = job.last_error !== null && !/^(ok|deliver)/.test(status);
    const failed = job.state === "error" || /^(error|fail|blocked|timeout)/.test(status) || unknownFailure;
    const turnedOff = job.state === "paused" || (!job.enabled && job.state !== "completed");
    const recurs = job.schedule.kind !== null && job.schedule.kind !== "once";
    const named = job.name !== null && !isNamedAfterPrompt(job.name, job.prompt);
    return {
      id: job.id,
      name: named ? safe(job.name ?? "") : unnamedJob(job.id),
      enabled: job.enabled && job.state !== "paused",
      paused: turnedOff && !job.paused_reason?.startsWith("Auto-paused"),
      hasRunsLeft: recurs && (job.repeat.times === 0 || job.repeat.completed < job.repeat.times),
      isSpent: job.schedule.kind === "once" && job.state === "completed",
      firedAt: job.fire_claim.at,
      isNotifyJob: job.name === NOTIFY_JOB_NAME,
      runs: job.repeat.completed,
      script: job.script,
      deliver: job.deliver,
      schedule: job.schedule.minutes ? `every ${job.schedule.minutes}m` : job.schedule.expr,
      nextRunAt: job.next_run_at,
      lastRunAt: job.last_run_at,
      error: failed ? safe(job.last_error ?? "Hermes recorded no cause.") : null,
      deliveryError: undelivered
        ? safe(job.last_delivery_error ?? job.last_error ?? "Hermes recorded no cause.")
        : null,
    };
  });

const fileSchema = z.union([
  z.array(z.unknown()),
  z.object({ jobs: z.array(z.unknown()) }).transform((file) => file.jobs),
]);

/** Of the last run's message. Hermes also records an error for one that went to the chat because its thread is gone. */
export const wasDelivered = ({ error, deliveryError }: CronJob) =>
  error === null && (deliveryError === null || deliveryError.includes("delivered without thread_id"));

export const jobsPath = (home: string) => join(home, "cron", "jobs.json");

export const readCronJobs = (home: string, onBadJob?: (message: string) => void) =>
  readJobsFile(jobsPath(home), onBadJob);

export function readJobsFile(path: string, onBadJob: (message: string) => void = () => {}): CronJob[] {
  if (!existsSync(path)) return [];
  const text = readText(path);
  let entries: unknown[];
  try {
    entries = fileSchema.parse(JSON.parse(text));
  } catch {
    // The parser's own message quotes the file, which holds prompts.
    throw new Error("it is not a JSON list of jobs");
  }
  return entries.flatMap((entry, index) => {
    const job = jobSchema.safeParse(entry);
    if (!job.success) onBadJob(`Entry ${index + 1} of cron/jobs.json is not a job with an id.`);
    return job.data ?? [];
  });
}

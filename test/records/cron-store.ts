import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { format } from "date-fns";
import { type CronRun, cronError, cronOutput } from "./cron-layouts.ts";
import { ago, fromNow, now, type Seconds, toDate } from "./time.ts";

/** An entry of jobs.json; the fields that tests usually set are named. Times are ISO, see `cronTime`. */
export interface CronJob {
  [field: string]: unknown;
  id: string;
  name: string;
  prompt: string;
  script: string | null;
  no_agent: boolean;
  schedule: { kind: string; display: string; minutes?: number; expr?: string; run_at?: string };
  schedule_display: string;
  repeat: { times: number | null; completed: number };
  enabled: boolean;
  state: string;
  next_run_at: string | null;
  last_run_at: string | null;
  last_status: string | null;
  last_error: string | null;
  last_delivery_error: string | null;
  deliver: string;
}

export const cronTime = (at: Seconds): string => format(toDate(at), "yyyy-MM-dd'T'HH:mm:ss.SSSSSSxxx");

export const everyMinutes = (minutes: number): CronJob["schedule"] => ({
  kind: "interval",
  minutes,
  display: `every ${minutes}m`,
});

/** The id of the chat that an agent job opens when it starts. */
export const cronSessionId = (jobId: string, startedAt: Seconds): string =>
  `cron_${jobId}_${format(toDate(startedAt), "yyyyMMdd_HHmmss")}`;

/** A profile's cron folder: jobs.json and the output files. */
export class CronStore {
  readonly dir: string;
  readonly jobsPath: string;

  constructor(profileDir: string) {
    this.dir = join(profileDir, "cron");
    this.jobsPath = join(this.dir, "jobs.json");
  }

  jobs(): CronJob[] {
    return existsSync(this.jobsPath) ? JSON.parse(readFileSync(this.jobsPath, "utf8")).jobs : [];
  }

  /** Returns the job's id. By default an hourly agent job that has never run and is due in an hour. */
  addJob(fields: Partial<CronJob> = {}): string {
    const schedule = fields.schedule ?? everyMinutes(60);
    const job: CronJob = {
      id: randomBytes(6).toString("hex"),
      name: "Morning report",
      prompt: fields.no_agent ? "" : "Summarise what changed since the last run.",
      skills: [],
      skill: null,
      model: null,
      provider: null,
      provider_snapshot: null,
      model_snapshot: null,
      base_url: null,
      script: fields.no_agent ? "check.sh" : null,
      no_agent: false,
      context_from: null,
      schedule,
      schedule_display: schedule.display,
      repeat: { times: null, completed: 0 },
      enabled: true,
      state: "scheduled",
      paused_at: null,
      paused_reason: null,
      created_at: cronTime(ago({ days: 30 })),
      next_run_at: cronTime(fromNow({ hours: 1 })),
      last_run_at: null,
      last_status: null,
      last_error: null,
      last_delivery_error: null,
      deliver: "local",
      origin: null,
      enabled_toolsets: null,
      workdir: null,
      ...fields,
    };
    this.save([...this.jobs(), job]);
    return job.id;
  }

  updateJob(id: string, changes: Partial<CronJob>): void {
    const updated = { ...this.job(id), ...changes };
    this.save(this.jobs().map((job) => (job.id === id ? updated : job)));
  }

  /** Removing a job deletes its outputs; a finished one-shot keeps them. */
  removeJob(id: string, { keepOutputs = false } = {}): void {
    this.save(this.jobs().filter((job) => job.id !== id));
    if (!keepOutputs) rmSync(join(this.dir, "output", id), { recursive: true, force: true });
  }

  /**
   * Writes a run's output file, whose path is returned, and marks the job as run. `next_run_at` stays as it is.
   * As in Hermes, two runs of a job that end in the same second share one file.
   */
  addRun(
    id: string,
    { at = now(), deliveryError, ...run }: CronRun & { at?: Seconds; deliveryError?: string },
  ): string {
    const job = this.job(id);
    const path = this.writeOutput(id, cronOutput(job, run, at), at);
    const error = cronError(run);
    this.updateJob(id, {
      last_run_at: cronTime(at),
      last_status: error === null ? "ok" : "error",
      last_error: error,
      last_delivery_error: deliveryError ?? null,
      repeat: { ...job.repeat, completed: job.repeat.completed + 1 },
    });
    return path;
  }

  /** Writes any content as an output file that ended at `at`, leaving jobs.json alone. */
  writeOutput(id: string, content: string | Buffer, at = now()): string {
    const path = join(this.dir, "output", id, `${format(toDate(at), "yyyy-MM-dd_HH-mm-ss")}.md`);
    replaceFile(path, content, at);
    return path;
  }

  job(id: string): CronJob {
    const job = this.jobs().find((candidate) => candidate.id === id);
    if (!job) throw new Error(`No cron job ${id}`);
    return job;
  }

  private save(jobs: CronJob[]): void {
    replaceFile(this.jobsPath, JSON.stringify({ jobs, updated_at: cronTime(now()) }, null, 2), now());
  }
}

function replaceFile(path: string, content: string | Buffer, modifiedAt: Seconds): void {
  const temporary = join(dirname(path), `.output_${randomBytes(4).toString("hex")}.tmp`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(temporary, content, { mode: 0o600 });
  utimesSync(temporary, modifiedAt, modifiedAt);
  renameSync(temporary, path);
}

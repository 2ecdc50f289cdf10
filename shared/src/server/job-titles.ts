import { unnamedJob } from "../hermes/cron-names.ts";
import { digest } from "../system/digest.ts";

/** The cursor in which the collector of a job's runs keeps what it has learned. */
export const jobCursorName = (agentKey: string, jobId: string) => `cron:${agentKey}:${jobId}`;

export interface KnownPrompt {
  /** Stands for a name that a run showed to be the job's prompt, which may have been edited since. Empty if none. */
  promptName?: string;
}

export const jobTitle = (jobId: string, name: string | null, known: KnownPrompt | undefined) =>
  name === null || digest(name) === known?.promptName ? unnamedJob(jobId) : name;

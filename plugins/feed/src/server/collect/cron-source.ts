import { join } from "node:path";
import { CachedRead } from "@standup/shared/hermes/cached-read.ts";
import type { CronJob } from "@standup/shared/hermes/cron-jobs.ts";
import { outputFiles, outputFolder } from "@standup/shared/hermes/cron-output.ts";
import { type Agent, readingProblems } from "@standup/shared/hermes/team.ts";
import type { Problem } from "@standup/shared/model/errors.ts";
import { SECOND } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { namesIn } from "@standup/shared/system/files.ts";
import { memo, sameItems } from "@standup/shared/system/memo.ts";
import { collectJob } from "./cron-job-cards.ts";
import type { Round, Source } from "./source.ts";

// Hermes rewrites jobs.json at the end of every run, so between its changes the folders need only a look now and then.
const FOLDERS_EVERY = 2 * SECOND;

const listing = (folder: string, list: (folder: string) => string[], log: Suite["log"]) =>
  new CachedRead({ label: folder, files: [folder], read: () => list(folder), log });

/** One job's output folder, looked into only when it or jobs.json changed. */
function watchJob(suite: Suite, agent: Agent, jobId: string) {
  const folder = join(outputFolder(agent.home), jobId);
  const listed = listing(folder, outputFiles, suite.log);
  let inputs: unknown[] = [];
  let unreadable = new Map<string, string>();
  /** Undefined while runs are left to copy. */
  let problems: Problem[] | undefined;

  return (round: Round, jobs: CronJob[] | undefined): Problem[] | "more" => {
    const files = listed.current();
    if (!sameItems([files, jobs], inputs)) [inputs, unreadable, problems] = [[files, jobs], new Map(), undefined];
    if (problems) return problems;
    const job = jobs?.find(({ id }) => id === jobId);
    if (collectJob(suite, round, { agent, jobId, folder, files: files.value ?? [], job, unreadable })) return "more";
    const skipped = [...unreadable].map(([file, cause]) => `Skipped ${join(folder, file)}: ${cause}.`);
    problems = [...readingProblems(agent.name, files), ...skipped.map((message) => ({ agent: agent.name, message }))];
    return problems;
  };
}

export function cronSource(suite: Suite, agent: Agent): Source {
  const jobFolders = listing(outputFolder(agent.home), namesIn, suite.log);
  const whileUnchanged = memo<void>();
  let watched = new Map<string, ReturnType<typeof watchJob>>();
  let problems: Problem[] = [];
  let lastRecords: unknown;
  let recordedAt = 0;
  let caughtUpAt = 0;

  /** A job can fail before it has a folder, and a finished one-off job has only its folder. */
  function watchOnly(folders: string[] = [], jobs: CronJob[] = []): void {
    const ids = [...folders, ...jobs.filter(({ error }) => error !== null).map(({ id }) => id)];
    watched = new Map(ids.map((id) => [id, watched.get(id) ?? watchJob(suite, agent, id)]));
  }

  return {
    name: `cron:${agent.key}`,
    problems: () => problems,
    collect(round) {
      // Before the files: Hermes writes them in the other order, so no record is newer than its output.
      const records = agent.cron.current();
      if (records !== lastRecords) [lastRecords, recordedAt] = [records, round.now];
      if (round.now - recordedAt > FOLDERS_EVERY && Math.abs(round.now - caughtUpAt) < FOLDERS_EVERY)
        return "caught-up";
      const folders = jobFolders.current();
      const jobs = records.value?.jobs;
      problems = [...readingProblems(agent.name, records), ...readingProblems(agent.name, folders)];
      if (folders.error) return "unreadable";
      whileUnchanged([folders, jobs], "", () => watchOnly(folders.value, jobs));
      for (const collect of watched.values()) {
        const found = collect(round, jobs);
        if (found === "more") return "more";
        problems.push(...found);
      }
      caughtUpAt = round.now;
      return "caught-up";
    },
  };
}

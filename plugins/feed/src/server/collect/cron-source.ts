import { join } from "node:path";
import { CachedRead } from "@standup/shared/hermes/cached-read.ts";
import { outputFiles, outputFolder } from "@standup/shared/hermes/cron-output.ts";
import { type Agent, readingProblems } from "@standup/shared/hermes/team.ts";
import type { Problem } from "@standup/shared/model/errors.ts";
import { namesIn } from "@standup/shared/server/files.ts";
import { sameItems } from "@standup/shared/server/memo.ts";
import { collectJob } from "./cron-job-cards.ts";
import type { Source } from "./source.ts";

interface WatchedJob {
  files: CachedRead<string[]>;
  /** What was true when it was last looked at. */
  inputs: unknown[];
  caughtUp: boolean;
  unreadable: Map<string, string>;
}

export function cronSource(agent: Agent, log: (line: string) => void): Source {
  const listing = (folder: string, list: (folder: string) => string[]) =>
    new CachedRead({ label: folder, files: [folder], read: () => list(folder), log });
  const output = outputFolder(agent.home);
  const jobFolders = listing(output, namesIn);
  const watched = new Map<string, WatchedJob>();
  let problems: Problem[] = [];

  return {
    name: `cron:${agent.name}`,
    problems: () => problems,
    collect(round) {
      const folders = jobFolders.current();
      problems = readingProblems(agent.name, folders);
      if (!folders.value?.length) return folders.error ? "unreadable" : "caught-up";
      // Before the files: Hermes writes them in the other order, so no record is newer than its output.
      const jobs = agent.cron.current();
      problems.push(...readingProblems(agent.name, jobs));
      for (const jobId of folders.value) {
        const folder = join(output, jobId);
        const watch = watched.get(jobId) ?? {
          files: listing(folder, outputFiles),
          inputs: [],
          caughtUp: false,
          unreadable: new Map(),
        };
        watched.set(jobId, watch);
        const files = watch.files.current();
        if (!sameItems([files, jobs], watch.inputs))
          Object.assign(watch, { inputs: [files, jobs], caughtUp: false, unreadable: new Map() });
        const { unreadable } = watch;
        if (!watch.caughtUp) {
          const job = jobs.value?.jobs.find(({ id }) => id === jobId);
          if (collectJob(round, { agent, jobId, folder, files: files.value ?? [], job, unreadable })) return "more";
          watch.caughtUp = true;
        }
        problems.push(...readingProblems(agent.name, files));
        for (const [file, cause] of unreadable)
          problems.push({ agent: agent.name, message: `Skipped ${join(folder, file)}: ${cause}.` });
      }
      return "caught-up";
    },
  };
}

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { outputFiles, outputFolder } from "@standup/shared/hermes/cron-output.ts";
import type { Profile } from "@standup/shared/hermes/profiles.ts";
import type { Agent } from "@standup/shared/hermes/team.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { JobCursor } from "./cron-run-cards.ts";

const createdAt = ({ home }: Profile) => statSync(home, { throwIfNoEntry: false })?.birthtimeMs ?? 0;

interface Original {
  files: string[];
  lastRunAt?: number | null;
}

function heldBy(agents: Agent[], { home }: Profile, jobId: string): Original | undefined {
  try {
    const folder = join(outputFolder(home), jobId);
    const job = agents
      .find((agent) => agent.home === home)
      ?.cron.current()
      .value?.jobs.find(({ id }) => id === jobId);
    return job || existsSync(folder) ? { files: outputFiles(folder), lastRunAt: job?.lastRunAt } : undefined;
  } catch {
    // Its own source names the fault.
    return undefined;
  }
}

/** The job as older profiles have it or, if no other has it now, as it was collected from one that is gone. */
function originalsOf({ team, store }: Suite, agent: Agent, jobId: string): Original[] {
  const { profiles, agents } = team.roster();
  const others = profiles.filter(({ home }) => home !== agent.home);
  const holders = others
    .map((profile) => ({ profile, held: heldBy(agents, profile, jobId) }))
    .filter(({ held }) => held);
  if (holders.length > 0)
    return holders.flatMap(({ profile, held }) => (held && createdAt(profile) < createdAt(agent) ? held : []));
  const query = `SELECT value FROM cursors WHERE source > 'cron:' AND source < 'cron;'
    AND substr(source, -length(:job)) = :job AND source != 'cron:' || :key || :job`;
  return store
    .read(() =>
      store
        .sql<string>(query)
        .pluck()
        .all({ job: `:${jobId}`, key: agent.key }),
    )
    .map((value): JobCursor => JSON.parse(value))
    .map(({ seen, endedAt }) => ({ files: seen, lastRunAt: endedAt }));
}

/**
 * Cloning a profile copies its jobs with their ids, outputs and times. So a run from before its profile existed, of a
 * job that an older profile has too, is that profile's run.
 */
export function copyTest(suite: Suite, agent: Agent, jobId: string): (run: { at: number; file?: string }) => boolean {
  const born = createdAt(agent);
  let originals: Original[] | undefined;
  return ({ at, file }) => {
    if (at >= born) return false;
    originals ??= originalsOf(suite, agent, jobId);
    // The original may have pruned the file since.
    return originals.some(({ files, lastRunAt }) =>
      file ? files.includes(file) || file < (files.toSorted()[0] ?? "") : at <= (lastRunAt ?? 0),
    );
  };
}

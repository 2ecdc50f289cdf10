import { statSync } from "node:fs";
import { join } from "node:path";
import { cronChats } from "@standup/shared/hermes/cron-chats.ts";
import type { CronJob } from "@standup/shared/hermes/cron-jobs.ts";
import { readCronOutput } from "@standup/shared/hermes/cron-output.ts";
import type { Profile } from "@standup/shared/hermes/profiles.ts";
import { codeOf, messageOf } from "@standup/shared/model/errors.ts";
import { readCursor, saveCursor } from "@standup/shared/server/cursors.ts";
import type { Store } from "@standup/shared/server/store.ts";
import { type JobCursor, recordOf, saveRecord, saveRun } from "./cron-run-cards.ts";
import type { Round } from "./source.ts";

export interface JobFolder {
  agent: Profile;
  jobId: string;
  folder: string;
  files: string[];
  job: CronJob | undefined;
  /** Files that could not be read, with the cause. */
  unreadable: Map<string, string>;
}

const BATCH = 25;

const cursorName = (agent: string, jobId: string) => `cron:${agent}:${jobId}`;
const loadCursor = (store: Store, agent: string, jobId: string) =>
  readCursor<JobCursor>(store, cursorName(agent, jobId)) ?? { seen: [], endedAt: 0, latest: null, record: null };

function unseenFiles({ files, unreadable }: JobFolder, { seen }: JobCursor): string[] {
  const known = new Set(seen);
  return files.filter((file) => !known.has(file) && !unreadable.has(file));
}

/** The oldest runs not yet copied. A file's name has no time zone, so its modification time counts. */
function nextRuns(place: JobFolder, cursor: JobCursor, now: number) {
  function attempt<T>(file: string, read: (path: string) => T): T[] {
    try {
      return [read(join(place.folder, file))];
    } catch (error) {
      // Pruned since it was listed, which is no fault.
      if (codeOf(error) !== "ENOENT") place.unreadable.set(file, messageOf(error));
      return [];
    }
  }
  const timed = unseenFiles(place, cursor)
    .flatMap((key) => attempt(key, (path) => ({ key, at: Math.min(statSync(path).mtimeMs, now) })))
    .sort((a, b) => a.at - b.at);
  const runs = timed
    .slice(0, BATCH)
    .flatMap((run) => attempt(run.key, (path) => ({ ...run, ...readCronOutput(path) })));
  return { runs, more: timed.length > BATCH };
}

function copyBatch(round: Round, place: JobFolder): boolean {
  const { agent, jobId, job, files } = place;
  // Read as the only writer: another process may have moved it.
  const cursor = loadCursor(round.store, agent.name, jobId);
  const jobRound = { ...round, agent: agent.name, jobId, job, cursor };
  const { runs, more } = nextRuns(place, cursor, round.now);
  const chats = cronChats(runs.map(({ key }) => join(place.folder, key)));
  for (const [index, run] of runs.entries()) {
    const chat = run.hadChat ? chats[index] : undefined;
    // A run that failed early opened no chat, and must not borrow that of the run before.
    saveRun(jobRound, { ...run, sessionId: chat && chat.startedAt >= cursor.endedAt ? chat.id : null });
  }
  if (!more) saveRecord(jobRound);
  // Another process may know of newer files than this listing holds, so only older names are forgotten.
  const oldestKept = files[0] ?? "";
  cursor.seen = [...cursor.seen.filter((file) => file >= oldestKept), ...runs.map(({ key }) => key)];
  saveCursor(round.store, cursorName(agent.name, jobId), cursor);
  return more;
}

/** Copies a batch of one job's runs. Returns whether more are left. */
export function collectJob(round: Round, place: JobFolder): boolean {
  const { agent, jobId, job } = place;
  if (job?.isNotifyJob) return false;
  const cursor = loadCursor(round.store, agent.name, jobId);
  const isBehind = unseenFiles(place, cursor).length > 0 || (job !== undefined && recordOf(job) !== cursor.record);
  return isBehind && round.write(() => copyBatch(round, place));
}

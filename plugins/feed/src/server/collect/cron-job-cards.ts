import { statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { cronChats, firstCronPrompt } from "@standup/shared/hermes/cron-chats.ts";
import type { CronJob } from "@standup/shared/hermes/cron-jobs.ts";
import { opensPrompt } from "@standup/shared/hermes/cron-names.ts";
import { readCronOutput } from "@standup/shared/hermes/cron-output.ts";
import type { Agent } from "@standup/shared/hermes/team.ts";
import { codeOf, messageOf } from "@standup/shared/model/errors.ts";
import { isOwnJob } from "@standup/shared/model/notify-job.ts";
import { DAY, iso } from "@standup/shared/model/time.ts";
import { readCursor, saveCursor } from "@standup/shared/server/cursors.ts";
import { jobCursorName } from "@standup/shared/server/job-titles.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { digest } from "@standup/shared/system/digest.ts";
import { copyTest } from "./cron-copies.ts";
import { type JobCursor, recordOf, saveRecord, saveRun } from "./cron-run-cards.ts";
import type { Round } from "./source.ts";

export interface JobFolder {
  agent: Agent;
  jobId: string;
  folder: string;
  /** Sorted. */
  files: string[];
  job: CronJob | undefined;
  /** Files that could not be read, with the cause. */
  unreadable: Map<string, string>;
}

const BATCH = 25;
// Names follow the local clock, so they are in the order of the runs except around a change of that clock.
const NAMES_OUT_OF_ORDER = 200;

function unseenFiles({ files, unreadable }: JobFolder, { seen, seenBefore = "" }: JobCursor): string[] {
  const known = new Set(seen);
  return files.filter((file) => file >= seenBefore && !known.has(file) && !unreadable.has(file));
}

/** The oldest of these runs. A file's name has no time zone, so its modification time counts. */
function nextRuns(place: JobFolder, unseen: string[], now: number) {
  function attempt<T>(file: string, read: (path: string) => T): T[] {
    try {
      return [read(join(place.folder, file))];
    } catch (error) {
      // Pruned since it was listed, which is no fault.
      if (codeOf(error) !== "ENOENT") place.unreadable.set(file, messageOf(error));
      return [];
    }
  }
  const runs = unseen
    .slice(0, NAMES_OUT_OF_ORDER)
    .flatMap((file) => attempt(file, (path) => ({ file, at: Math.min(statSync(path).mtimeMs, now) })))
    .sort((a, b) => a.at - b.at)
    .slice(0, BATCH)
    .flatMap((run) => attempt(run.file, (path) => ({ ...run, ...readCronOutput(path) })));
  const chats = runs.some(({ hadChat }) => hadChat) ? cronChats(runs.map(({ file }) => join(place.folder, file))) : [];
  return runs.map((run, index) => ({ ...run, chat: run.hadChat ? chats[index] : undefined }));
}

/** Keeps the list short also for a job whose outputs Hermes never prunes. */
function remember(cursor: JobCursor, { files }: JobFolder, copied: string[]): void {
  // Another process may know of newer files than this listing holds, so only older names are forgotten.
  const seen = [...cursor.seen.filter((file) => file >= (files[0] ?? "")), ...copied].sort();
  const oldestRecent = seen.at(-NAMES_OUT_OF_ORDER);
  // No change of time zone puts the name of a new file this far back.
  const longAgo = iso(Math.max(0, cursor.endedAt - 2 * DAY)).slice(0, 10);
  const [bound = ""] = [oldestRecent ?? "", longAgo].sort();
  if (bound > (cursor.seenBefore ?? "")) cursor.seenBefore = bound;
  cursor.seen = seen.filter((file) => file >= (cursor.seenBefore ?? ""));
}

/** A cursor's `promptName` by the job's first chat, for when the outputs with its first prompt have been pruned. */
function firstPromptName({ folder, job }: JobFolder, runs: { file: string; name: string | null; hadChat: boolean }[]) {
  const run = runs.find(({ hadChat }) => hadChat);
  const name = job?.name ?? run?.name;
  const prompt = run && firstCronPrompt(join(folder, run.file));
  if (!name || prompt === undefined) return undefined;
  return opensPrompt(name, `\n${prompt}`) ? digest(name) : "";
}

/** Copies a batch of one job's runs. Returns whether more may be left. */
export function collectJob(suite: Suite, round: Round, place: JobFolder): boolean {
  const { agent, jobId, job } = place;
  if (isOwnJob(job?.name)) return false;
  const name = jobCursorName(agent.key, jobId);
  const load = () => readCursor<JobCursor>(round.store, name) ?? { seen: [], endedAt: 0, latest: null, record: null };
  const cursor = load();
  const unseen = unseenFiles(place, cursor);
  if (unseen.length === 0 && (job === undefined || recordOf(job) === cursor.record)) return false;

  // Every file is read before the write, which agents' posts have to wait for.
  const skipped = place.unreadable.size;
  const runs = nextRuns(place, unseen, round.now);
  const more = unseen.length > BATCH && (runs.length > 0 || place.unreadable.size > skipped);
  const isCopy = copyTest(suite, agent, jobId);
  const ownRuns = runs.filter((run) => !isCopy(run));
  const hasOwnRecord = !isCopy({ at: job?.lastRunAt ?? Infinity });
  const promptName = cursor.promptName ?? firstPromptName(place, runs);

  return round.write(() => {
    // Another process got there first.
    if (!isDeepStrictEqual(load(), cursor)) return true;
    cursor.promptName = promptName;
    const jobRound = { ...round, agent, jobId, job, cursor };
    for (const { file, chat, ...run } of ownRuns) {
      // A run that failed early opened no chat, and must not borrow that of the run before.
      saveRun(jobRound, { ...run, key: file, sessionId: chat && chat.startedAt >= cursor.endedAt ? chat.id : null });
    }
    if (!hasOwnRecord) cursor.record = recordOf(job);
    if (!more) saveRecord(jobRound);
    remember(
      cursor,
      place,
      runs.map(({ file }) => file),
    );
    saveCursor(round.store, name, cursor);
    return more;
  });
}

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { boardActions } from "@standup/shared/hermes/kanban-actions.ts";
import { DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { messageOf } from "@standup/shared/model/errors.ts";
import { clip } from "@standup/shared/model/text.ts";
import { exclusively } from "@standup/shared/server/lease.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { ideaTask, suggestTask } from "../model/task-text.ts";
import { followTasks, ownBoard } from "./follow.ts";
import { findHandoff, findIdea, getIdea, type Handoff, handoffsOf, openHandoffs, updateHandoff } from "./idea-rows.ts";
import { openOffers } from "./offers.ts";

type OnSpawn = (pid: number) => void;

// What one command-line argument can carry, with room to spare.
const BODY_BYTES = process.platform === "win32" ? 20_000 : 120_000;
// Room for the instructions and the longest answer, and short enough for Hermes to show a worker whole.
const OPENING = Math.min(16_000, Math.floor(BODY_BYTES / 4));

function taskText(suite: Suite, { ideaId, purpose, assignee }: Handoff, earlier: Handoff[]) {
  if (ideaId && purpose !== "suggest") return ideaTask(getIdea(suite, ideaId), purpose, earlier);
  return suggestTask(Math.max(1, suite.team.settings.ideas.maxOpenOffers - openOffers(suite, assignee)));
}

/** A body too long for a command line goes in a file, so that no part of the exchange is dropped. */
function fitted({ store }: Suite, { round }: Handoff, body: string): string {
  if (Buffer.byteLength(body) <= BODY_BYTES) return body;
  const path = join(dirname(store.path), "tasks", `${round}.md`);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, body, { mode: 0o600 });
  return `This task is too long to show whole. First read all of it in ${path}\n\n${clip(body, OPENING)}`;
}

/** Whether its task is still to be created, or has stopped and the user has closed its idea. */
export function waitsForUs(suite: Suite, { open, error, status, ideaId }: Handoff): boolean {
  if (!open || error !== null || status === "queued" || status === "working") return false;
  const idea = ideaId === null ? undefined : findIdea(suite, ideaId);
  const isClosed = idea?.status === "dismissed" || (idea?.status === "done" && idea.previousStatus === "accepted");
  return status === null ? !isClosed : isClosed;
}

const isDue = (suite: Suite, handoff: Handoff) => handoff.startAt <= suite.now() && waitsForUs(suite, handoff);

/** One step with its check, so an undo either comes first or is refused. */
function claim(suite: Suite, round: number): Handoff | undefined {
  return suite.store.write(() => {
    const found = findHandoff(suite, round);
    if (!found || !isDue(suite, found)) return undefined;
    // A board that never came to exist holds no task, and its setting may have been corrected since.
    const isBound = found.board !== null && (found.taskId || existsSync(resolve(suite.team.context.root, found.board)));
    updateHandoff(suite, round, { attempted: 1, board: isBound ? found.board : ownBoard(suite) });
    return findHandoff(suite, round);
  });
}

/** A second attempt must look for the task where the first may have made it. */
function actionsFor(suite: Suite, { board }: Handoff, onSpawn: OnSpawn) {
  const { root, env } = suite.team.context;
  const isElsewhere = board !== null && board !== ownBoard(suite);
  const pin = isElsewhere && { HERMES_KANBAN_DB: resolve(root, board), HERMES_KANBAN_TASK: undefined };
  return boardActions({ root, env: { ...env, ...pin } }, DEFAULT_BOARD, onSpawn);
}

async function startTask(suite: Suite, handoff: Handoff, onSpawn: OnSpawn): Promise<Partial<Handoff>> {
  const { round, ideaId, purpose, key, assignee } = handoff;
  const rounds = ideaId ? handoffsOf(suite, ideaId) : [];
  const earlier = rounds.filter((other) => other.round < round && other.answer !== null);
  const sameWork = earlier.filter((other) => other.purpose === purpose);
  const previous = sameWork.at(-1);
  if (previous?.taskId) {
    const { taskId, board } = previous;
    const actions = actionsFor(suite, previous, onSpawn);
    // Completed on the board since it was answered: its result is followed, rather than the work done again.
    const isComplete = await actions.read((reader) => typeof reader.task(taskId)?.summary === "string");
    if (isComplete) return { taskId, board, status: "queued" };
    // The old task goes first, so two never run at once, and a hand-over is whole as soon as its task exists.
    await actions.archive(taskId);
  }
  const { title, body } = taskText(suite, handoff, earlier);
  const workspace = sameWork.findLast((other) => other.workspace)?.workspace ?? null;
  const task = { key, title, body: fitted(suite, handoff, body), assignee, workspace };
  return { taskId: await actionsFor(suite, handoff, onSpawn).create(task), status: "queued" };
}

async function retireTask(suite: Suite, handoff: Handoff, onSpawn: OnSpawn): Promise<Partial<Handoff>> {
  await actionsFor(suite, handoff, onSpawn).archive(handoff.taskId ?? "");
  const detail = `Archived when you closed the idea. It had stopped with: ${handoff.detail}`;
  return { status: "failed", detail, open: 0 };
}

async function handOver(suite: Suite, seen: Handoff, onSpawn: OnSpawn): Promise<void> {
  // Since the last look, a stopped task may have gone on, and a crashed attempt may have made its task.
  followTasks(suite, [seen]);
  const handoff = claim(suite, seen.round);
  if (!handoff) return;
  const act = handoff.status === null ? startTask : retireTask;
  const outcome = await act(suite, handoff, onSpawn).catch((error) => ({ error: messageOf(error) }));
  suite.store.write(() => {
    // A follower may have found the new task first, and knows more of it.
    const isFollowed = handoff.status === null && findHandoff(suite, handoff.round)?.status !== null;
    if (!isFollowed) updateHandoff(suite, handoff.round, outcome);
  });
}

export const dueHandoffs = (suite: Suite) => openHandoffs(suite).filter((handoff) => isDue(suite, handoff));

/** Creates the tasks that are due, one at a time and each once, however many processes try. */
export async function handOverDue(suite: Suite, due = dueHandoffs(suite)): Promise<void> {
  for (const handoff of due) await exclusively(suite, handoff.key, (onSpawn) => handOver(suite, handoff, onSpawn));
}

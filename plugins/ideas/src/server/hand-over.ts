import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { boardActions } from "@standup/shared/hermes/kanban-actions.ts";
import { DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { messageOf } from "@standup/shared/model/errors.ts";
import { clip } from "@standup/shared/model/text.ts";
import { exclusively } from "@standup/shared/server/lease.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { ideaTask, suggestTask } from "../model/task-text.ts";
import { findHandoff, findIdea, getIdea, type Handoff, handoffsOf, openHandoffs, updateHandoff } from "./idea-rows.ts";
import { openOffers } from "./offers.ts";

// What one command-line argument can carry, with room to spare.
const BODY_BYTES = process.platform === "win32" ? 20_000 : 120_000;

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
  return `This task is too long to show whole. First read all of it in ${path}\n\n${clip(body, BODY_BYTES / 4)}`;
}

/** A hand-off is due when its task is still to be created, or has stopped and its idea was dismissed. */
function isDue(suite: Suite, handoff: Handoff | undefined): handoff is Handoff {
  if (!handoff?.open || handoff.error !== null || handoff.startAt > suite.now()) return false;
  const dismissed = () => handoff.ideaId !== null && findIdea(suite, handoff.ideaId)?.status === "dismissed";
  if (handoff.status === null) return !dismissed();
  return (handoff.status === "needs-you" || handoff.status === "failed") && dismissed();
}

async function handOver(suite: Suite, round: number, onSpawn: (pid: number) => void): Promise<void> {
  // Claimed in one step with the check, so an undo either comes first or is refused.
  const handoff = suite.store.write(() => {
    const found = findHandoff(suite, round);
    if (!isDue(suite, found)) return undefined;
    updateHandoff(suite, round, { attempted: 1 });
    return found;
  });
  if (!handoff) return;
  const { ideaId, purpose, key, assignee } = handoff;
  const earlier = ideaId
    ? handoffsOf(suite, ideaId).filter((other) => other.round < round && other.answer !== null)
    : [];
  const previous = earlier.findLast((other) => other.purpose === purpose);
  const board = boardActions(suite.team.context, DEFAULT_BOARD, onSpawn);
  try {
    if (handoff.status !== null) {
      await board.archive(handoff.taskId ?? "");
      const detail = `Archived when the idea was dismissed. It had stopped with: ${handoff.detail}`;
      return updateHandoff(suite, round, { status: "failed", detail, open: 0 });
    }
    const { title, body } = taskText(suite, handoff, earlier);
    const taskId = await board.create({
      key,
      title,
      body: fitted(suite, handoff, body),
      assignee,
      workspace: previous?.workspace ?? null,
    });
    updateHandoff(suite, round, { taskId });
    if (previous?.taskId) await board.archive(previous.taskId);
    // Only now is the hand-over whole; a crash before this repeats it, and finds the task by its key.
    updateHandoff(suite, round, { status: "queued" });
  } catch (error) {
    updateHandoff(suite, round, { error: messageOf(error) });
  }
}

export const dueHandoffs = (suite: Suite, open = openHandoffs(suite)) =>
  open.filter((handoff) => isDue(suite, handoff));

/** Creates the tasks that are due, one at a time and each once, however many processes try. */
export async function handOverDue(suite: Suite, due = dueHandoffs(suite)): Promise<void> {
  for (const { round, key } of due) await exclusively(suite, key, (onSpawn) => handOver(suite, round, onSpawn));
}

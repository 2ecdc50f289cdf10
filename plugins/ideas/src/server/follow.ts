import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { boardPath, DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { type BoardReader, readBoard } from "@standup/shared/hermes/kanban-db.ts";
import { codeOf, messageOf, type Problem } from "@standup/shared/model/errors.ts";
import { maskSecrets } from "@standup/shared/model/secrets.ts";
import { needsUser, RETRIED_EVENTS, STOP_LABELS } from "@standup/shared/model/task-stop.ts";
import { clip } from "@standup/shared/model/text.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { whyHeld } from "../model/task-text.ts";
import { findHandoff, getIdea, type Handoff, updateHandoff, updateIdea } from "./idea-rows.ts";

const NOTES_LIMIT = 40_000;

function progressOf(reader: BoardReader | undefined, taskId: string): Partial<Handoff> {
  const task = reader?.task(taskId);
  if (!reader || !task)
    return { status: "failed", detail: "The task was deleted from the board before a result was seen.", open: 0 };
  const last = task.events.at(-1);
  const place = {
    workspace: task.workspace,
    sessionId: last?.sessionId ?? null,
    assignee: task.assignee ?? "unassigned",
  };
  if (task.summary !== null) return { ...place, status: "done", detail: maskSecrets(task.summary), open: 0 };
  if (task.status === "running") return { ...place, status: "working", detail: null };
  const notes = clip(
    reader
      .comments(taskId)
      .map(({ author, body }) => `${author}: ${body}`)
      .join("\n\n"),
    NOTES_LIMIT,
  );
  if (task.status === "archived")
    return { ...place, notes, status: "failed", detail: "The task was archived before it finished.", open: 0 };
  if (task.stop) {
    const { kind, text, eventId } = task.stop;
    const asks = needsUser(kind);
    return {
      ...place,
      notes,
      eventId,
      status: asks ? "needs-you" : "failed",
      detail: maskSecrets(asks ? text : `${STOP_LABELS[kind]}: ${text}`),
    };
  }
  const lastFailure = last && RETRIED_EVENTS.includes(last.kind) ? last.text && maskSecrets(last.text) : undefined;
  return { ...place, status: "queued", detail: whyHeld(task.status, task.heldBack, lastFailure) };
}

function finish(suite: Suite, { ideaId, purpose }: Handoff, { detail, sessionId }: Partial<Handoff>): void {
  if (!ideaId) return;
  const idea = getIdea(suite, ideaId);
  if (purpose === "work") updateIdea(suite, ideaId, { status: "done", result: detail || idea.result });
  else if (idea.status === "shaping")
    updateIdea(suite, ideaId, {
      status: "proposed",
      plan: idea.plan || detail || null,
      revision: idea.revision + 1,
      sessionId,
    });
}

/** Copies the state of each open task onto its hand-off, so the outcome outlasts the task. */
export function followTasks(suite: Suite, open: Handoff[], patience?: number): Problem[] {
  const followed = open.filter(({ status }) => status !== null);
  if (followed.length === 0) return [];
  const board = { slug: DEFAULT_BOARD, path: boardPath(suite.team.context, DEFAULT_BOARD) };
  const progressFor = (reader?: BoardReader) =>
    followed.map((handoff) => ({ handoff, progress: progressOf(reader, handoff.taskId ?? "") }));
  let found: ReturnType<typeof progressFor>;
  try {
    found = (existsSync(board.path) ? readBoard(board, progressFor) : undefined) ?? progressFor();
  } catch (error) {
    const cause = codeOf(error).startsWith("SQLITE_BUSY")
      ? "is locked by another process"
      : `cannot be read: ${messageOf(error)}`;
    return [{ agent: null, message: `${board.path} ${cause}. Tasks show their last known state.` }];
  }
  for (const { handoff, progress } of found) {
    if (isDeepStrictEqual({ ...handoff, ...progress }, { ...handoff })) continue;
    suite.store.write(() => {
      // Another process or an answer may have moved it since it was read.
      if (!isDeepStrictEqual(findHandoff(suite, handoff.round), handoff)) return;
      updateHandoff(suite, handoff.round, progress);
      if (progress.status === "done") finish(suite, handoff, progress);
    }, patience);
  }
  return [];
}

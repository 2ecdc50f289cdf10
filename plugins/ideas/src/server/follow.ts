import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { boardPath, DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { type BoardReader, readBoard } from "@standup/shared/hermes/kanban-db.ts";
import { isBusy, messageOf, type Problem } from "@standup/shared/model/errors.ts";
import { maskSecrets } from "@standup/shared/model/secrets.ts";
import { needsUser, RETRIED_EVENTS, STOP_LABELS, type Task, UNASSIGNED } from "@standup/shared/model/task-stop.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { whyHeld } from "../model/task-text.ts";
import { findHandoff, getIdea, type Handoff, updateHandoff, updateIdea } from "./idea-rows.ts";

type Progress = Partial<Handoff>;

/** The file of the board that this process creates tasks on, from the Hermes root, which may move. */
export const ownBoard = ({ team: { context } }: Suite) => relative(context.root, boardPath(context, DEFAULT_BOARD));

const ended = (detail: string): Progress => ({ status: "failed", detail, open: 0 });

function stateOf({ status, summary, stop, events, heldBack }: Task): Progress {
  if (summary !== null) return { status: "done", detail: maskSecrets(summary), open: 0 };
  if (status === "running") return { status: "working", detail: null };
  if (status === "archived") return ended("The task was archived before it finished.");
  if (stop) {
    const { kind, eventId } = stop;
    const text = maskSecrets(stop.text);
    if (needsUser(kind)) return { eventId, status: "needs-you", detail: text };
    return { eventId, status: "failed", detail: `${STOP_LABELS[kind]}: ${text}` };
  }
  const last = events.at(-1);
  const lastFailure = last && RETRIED_EVENTS.includes(last.kind) ? last.text && maskSecrets(last.text) : undefined;
  return { status: "queued", detail: whyHeld(status, heldBack, lastFailure) };
}

const notesOn = (reader: BoardReader, taskId: string) =>
  reader
    .comments(taskId)
    .map(({ author, body }) => `${author}: ${body}`)
    .join("\n\n");

function progressOf(reader: BoardReader, handoff: Handoff): Progress {
  // A hand-over that crashed or reported a failure may have made its task all the same.
  const taskId = handoff.taskId ?? reader.taskIdByKey(handoff.key);
  if (!taskId) return {};
  const task = reader.task(taskId);
  if (!task) return ended("The task was deleted from the board before a result was seen.");
  const state = stateOf(task);
  const hasStopped = state.status === "needs-you" || state.status === "failed";
  return {
    ...state,
    taskId,
    error: state.status === handoff.status ? handoff.error : null,
    notes: hasStopped ? notesOn(reader, taskId) : handoff.notes,
    workspace: task.workspace,
    sessionId: task.events.at(-1)?.sessionId ?? null,
    assignee: task.assignee ?? UNASSIGNED,
  };
}

function finish(suite: Suite, { ideaId, purpose, detail, assignee, sessionId }: Handoff): void {
  if (!ideaId) return;
  const idea = getIdea(suite, ideaId);
  if (purpose === "work") {
    updateIdea(suite, ideaId, { status: "done", result: detail || idea.result });
    return;
  }
  const shaped = { plan: idea.plan || detail || null, revision: idea.revision + 1, agent: assignee, sessionId };
  // A plan that arrives after a dismissal waits for the undo.
  const place = idea.status === "dismissed" ? "previousStatus" : "status";
  updateIdea(suite, ideaId, { ...shaped, [place]: "proposed" });
}

function save(suite: Suite, handoff: Handoff, progress: Progress, patience?: number): void {
  const next = { ...handoff, ...progress };
  if (isDeepStrictEqual(next, { ...handoff })) return;
  suite.store.write(() => {
    // Another process or an answer may have moved it since it was read.
    if (!isDeepStrictEqual(findHandoff(suite, handoff.round), handoff)) return;
    updateHandoff(suite, handoff.round, progress);
    if (next.status === "done") finish(suite, next);
  }, patience);
}

function followBoard(suite: Suite, path: string, handoffs: Handoff[], patience?: number): Problem[] {
  const unread = (cause: string) => [{ agent: null, message: `${path} ${cause}. Tasks show their last known state.` }];
  const look = (reader: BoardReader) => handoffs.map((handoff) => ({ handoff, progress: progressOf(reader, handoff) }));
  let found: ReturnType<typeof look> | undefined;
  try {
    found = existsSync(path) ? readBoard({ slug: DEFAULT_BOARD, path }, look) : undefined;
  } catch (error) {
    return unread(isBusy(error) ? "is locked by another process" : `cannot be read: ${messageOf(error)}`);
  }
  // A board that is away, as during a restore, is no proof that its tasks were deleted.
  if (!found) return handoffs.some(({ taskId }) => taskId) ? unread("is missing or empty") : [];
  for (const { handoff, progress } of found) save(suite, handoff, progress, patience);
  return [];
}

/** Copies the state of each open task onto its hand-off, so the outcome outlasts the task. */
export function followTasks(suite: Suite, open: Handoff[], patience?: number): Problem[] {
  const boards = new Set(open.flatMap(({ board }) => board ?? []));
  return [...boards].flatMap((board) => {
    const handoffs = open.filter((handoff) => handoff.board === board);
    return followBoard(suite, resolve(suite.team.context.root, board), handoffs, patience);
  });
}

import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { boardPath, DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { type BoardReader, readBoard } from "@standup/shared/hermes/kanban-db.ts";
import { descendantsOf } from "@standup/shared/hermes/kanban-family.ts";
import { isBusy, messageOf, type Problem } from "@standup/shared/model/errors.ts";
import { maskSecrets } from "@standup/shared/model/secrets.ts";
import { isWorking, type TaskState } from "@standup/shared/model/task-state.ts";
import { type Task, UNASSIGNED } from "@standup/shared/model/task-stop.ts";
import { clip } from "@standup/shared/model/text.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { currentTasks } from "@standup/shared/server/task-index.ts";
import type { ChildTask, TaskStatus } from "../model/idea.ts";
import {
  findHandoff,
  getIdea,
  type Handoff,
  handoffsOf,
  hasOpenChildren,
  updateHandoff,
  updateIdea,
} from "./idea-rows.ts";

type Progress = Partial<Handoff>;

/** The file of the board that this process creates tasks on, from the Hermes root, which may move. */
export const ownBoard = ({ team: { context } }: Suite) => relative(context.root, boardPath(context, DEFAULT_BOARD));

const CHILD_DETAIL = 1000;

const ended = (status: TaskStatus, detail: string): Progress => ({ status, detail, stalled: 0, open: 0 });

function statusOf(task: Task, state: TaskState): TaskStatus {
  if (state.code === "done") return "done";
  if (state.list === "needsYou") return "needs-you";
  if (state.outcome === "failure" && (task.stop || task.status === "running")) return "failed";
  return isWorking(task, state) ? "working" : "queued";
}

function stateOf(task: Task, state: TaskState): Progress {
  const { code, label, list, detail } = state;
  if (code === "archived") return ended("failed", "The task was archived before it finished.");
  const status = statusOf(task, state);
  const isNamed = list === "attention" || code === "retrying" || code === "may-retry";
  return {
    status,
    detail: isNamed ? [label, detail].filter(Boolean).join(": ") : detail,
    stalled: Number(list === "attention" && !task.stop),
    eventId: task.stop?.eventId ?? null,
    open: Number(status !== "done"),
  };
}

function childOf(task: Task, state: TaskState): ChildTask {
  const status = state.code === "archived" ? "dropped" : state.outcome === "failure" ? "failed" : statusOf(task, state);
  const detail = state.detail && clip(state.detail, CHILD_DETAIL);
  return { id: task.id, title: task.title, assignee: task.assignee ?? UNASSIGNED, status, detail };
}

const notesOn = (reader: BoardReader, taskId: string) =>
  reader
    .comments(taskId)
    .map(({ author, body }) => `${author}: ${maskSecrets(body)}`)
    .join("\n\n");

function progressOf(suite: Suite, path: string, reader: BoardReader, handoff: Handoff): Progress {
  // A hand-over that crashed or reported a failure may have made its task all the same.
  const taskId = handoff.taskId ?? reader.taskIdByKey(handoff.key);
  if (!taskId) return {};
  const task = reader.task(taskId);
  if (!task)
    return ended("unknown", "The task was deleted from the board before a result was seen. It may have finished.");
  // It still waits behind the task that it replaces, so the hand-over is not whole.
  if (handoff.taskId === null && task.hasOpenParent && handoff.follows !== null) return {};
  const judge = currentTasks(suite).stateOf;
  const state = judge(task);
  const own = stateOf(task, state);
  const work = handoff.ideaId && handoff.purpose === "work" ? handoffsOf(suite, handoff.ideaId) : [];
  const roots = work.flatMap((round) => (round.purpose === "work" ? (round.taskId ?? taskId) : []));
  const children = descendantsOf(path, roots)
    .flatMap((id) => reader.task(id) ?? [])
    .map((child) => childOf(child, judge(child)));
  const progress = {
    ...own,
    taskId,
    error: null,
    notes: own.status === "needs-you" || state.list === "attention" ? notesOn(reader, taskId) : handoff.notes,
    children: children.length > 0 ? JSON.stringify(children) : null,
    completedAt: own.status === "done" ? (handoff.completedAt ?? suite.now()) : null,
    workspace: task.workspace,
    sessionId: task.events.at(-1)?.sessionId ?? null,
    assignee: task.assignee ?? UNASSIGNED,
  };
  const isSplit = (state.code === "done" || state.code === "waiting") && hasOpenChildren({ ...handoff, ...progress });
  return isSplit ? { ...progress, status: "working", open: 1 } : progress;
}

function finish(suite: Suite, { round, ideaId, purpose, detail, assignee, sessionId, startAt }: Handoff): void {
  if (!ideaId) {
    // A request that brought an offer has nothing more to say.
    const offers = "SELECT 1 FROM ideas WHERE agent = ? AND author = 'agent' AND createdAt >= ?";
    if (suite.store.sql(offers).get(assignee, startAt)) updateHandoff(suite, round, { completedAt: null });
    return;
  }
  const idea = getIdea(suite, ideaId);
  if (purpose === "work") {
    updateIdea(suite, ideaId, { status: "done", result: detail || idea.result });
    return;
  }
  // The summary serves when the worker saved no new plan.
  const plan = (idea.revision === idea.changesRevision ? detail || idea.plan : idea.plan || detail) || null;
  const planner = idea.author === "user" && { agent: assignee, sessionId };
  // A plan that arrives after a dismissal waits for the undo.
  const place = idea.status === "dismissed" ? "previousStatus" : "status";
  updateIdea(suite, ideaId, { plan, revision: idea.revision + 1, ...planner, [place]: "proposed" });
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
  const look = (reader: BoardReader) =>
    handoffs.map((handoff) => ({ handoff, progress: progressOf(suite, path, reader, handoff) }));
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

import * as z from "zod";
import { looseCount, looseText, looseTime } from "../model/fields.ts";
import { STORY_EVENTS, stopOf, storyOf, type TaskEvent, type TaskStop } from "../model/task-stop.ts";
import type { Database } from "../server/sqlite.ts";
import { columnsOf, readOnly, tableOf } from "./read-only.ts";

export interface Task {
  board: string;
  id: string;
  title: string;
  assignee: string | null;
  status: string;
  key: string | null;
  workspace: string | null;
  startedAt: number | null;
  completedAt: number | null;
  /** The events that tell its story, oldest first. */
  events: TaskEvent[];
  /** Set while the task stands still and Hermes will not retry it. */
  stop: TaskStop | null;
  /** Set once it was completed, also after it is archived. */
  summary: string | null;
  /** Why the dispatcher is holding a ready task back. */
  heldBack: string | null;
}

const TEXT_LIMIT = 40_000;
// Each of these ends the stop before it.
const MOVING_EVENTS = ["unblocked", "claimed", "promoted", "promoted_manual", "specified", "decomposed", "status"];
const sqlList = (kinds: string[]) => kinds.map((kind) => `'${kind}'`).join(", ");

const taskSchema = z.object({
  title: looseText,
  assignee: looseText,
  status: looseText,
  result: looseText,
  idempotency_key: looseText,
  workspace_path: looseText,
  last_failure_error: looseText,
  started_at: looseTime,
  completed_at: looseTime,
});

const eventSchema = z.object({
  id: looseCount,
  kind: z.string(),
  at: looseTime,
  reason: looseText,
  summary: looseText,
  error: looseText,
  blockKind: looseText,
  worker: looseText,
  sessionId: looseText,
});

const cut = (sql: string) => `substr(${sql}, 1, ${TEXT_LIMIT})`;
const field = (column: string, name: string) =>
  `iif(json_valid(${column}), json_extract(${column}, '$.${name}'), NULL)`;

const eventsQuery = (events: string, runs: string) => `SELECT e.id, e.kind, e.created_at AS at, r.profile AS worker,
    ${cut(`coalesce(${field("e.payload", "reason")}, r.summary)`)} AS reason,
    ${cut(`coalesce(r.summary, ${field("e.payload", "summary")})`)} AS summary,
    ${cut(`coalesce(${field("e.payload", "error")}, r.error)`)} AS error,
    ${field("e.payload", "kind")} AS blockKind, ${field("r.metadata", "worker_session_id")} AS sessionId
  FROM ${events} e LEFT JOIN ${runs} r ON r.id = e.run_id
  WHERE e.task_id = ? AND e.kind IN (${sqlList([...STORY_EVENTS, ...MOVING_EVENTS])}) ORDER BY e.id`;

function toEvent(row: unknown, result: string | null): TaskEvent {
  const { reason, summary, error, at, ...event } = eventSchema.parse(row);
  // The event's own summary is only a first line; a task completed with a result alone keeps the whole of it there.
  const report = result && summary && result.startsWith(summary) ? result : (summary ?? result);
  const isReport = event.kind === "completed" || event.kind === "review_requested";
  return { ...event, at: at ?? 0, text: isReport ? report : event.kind.startsWith("block") ? reason : error };
}

/** More than the id, which a replaced or restored board uses again. */
export interface EventMark {
  id: number;
  taskId: string;
  at: unknown;
}

export interface BoardReader {
  task(id: string): Task | undefined;
  /** Open tasks are those running or standing still. */
  taskIds(which: "open" | "all"): string[];
  /** Also finds archived tasks, which Hermes's own check of the key overlooks. */
  taskIdByKey(key: string): string | undefined;
  comments(id: string): { author: string; body: string }[];
  /** Differs whenever an event was added. */
  lastEvent(): unknown;
  /** The next events that may tell a story, oldest first. */
  storyEventsAfter(eventId: number, limit: number): EventMark[];
}

function boardReader(db: Database, board: string): BoardReader | undefined {
  const column = columnsOf(db, "tasks");
  if (!column) return undefined;
  const fields = Object.keys(taskSchema.shape).map((name) => `${cut(column(name))} AS ${name}`);
  const taskRow = db.prepare(`SELECT ${fields.join(", ")} FROM tasks WHERE id = ?`);
  const events = tableOf(db, "task_events", ["id", "task_id", "run_id", "kind", "payload", "created_at"]);
  const runs = tableOf(db, "task_runs", ["id", "profile", "summary", "error", "metadata"]);
  const comments = tableOf(db, "task_comments", ["id", "task_id", "author", "body"]);
  const eventRows = db.prepare(eventsQuery(events, runs));
  const guard = db
    .prepare(`SELECT iif(kind = 'respawn_guarded', ${field("payload", "reason")}, NULL) FROM ${events}
      WHERE task_id = ? ORDER BY created_at DESC, id DESC LIMIT 1`)
    .pluck();
  const ids = (where: string, ...values: string[]) =>
    db
      .prepare<string[], string>(`SELECT CAST(id AS TEXT) FROM tasks WHERE id IS NOT NULL AND ${where}`)
      .pluck()
      .all(...values);

  function task(id: string): Task | undefined {
    const row = taskSchema.safeParse(taskRow.get(id)).data;
    if (!row) return undefined;
    const status = row.status ?? "unknown";
    const all = eventRows.all(id).map((event) => toEvent(event, row.result));
    const story = storyOf(all);
    const completion = story.findLast(({ kind }) => kind === "completed");
    const completed = status === "done" || (status === "archived" && row.completed_at !== null);
    return {
      board,
      id,
      title: row.title ?? id,
      assignee: row.assignee,
      status,
      key: row.idempotency_key,
      workspace: row.workspace_path,
      startedAt: row.started_at,
      completedAt: row.completed_at,
      events: story,
      stop: stopOf(status, all.at(-1), row.last_failure_error),
      summary: completed ? (completion?.text ?? row.result ?? "") : null,
      heldBack: status === "ready" ? looseText.parse(guard.get(id)) : null,
    };
  }

  return {
    task,
    taskIds: (which) => ids(which === "all" ? "1" : "status IN ('running', 'blocked', 'review', 'triage')"),
    taskIdByKey: (key) => ids(`${column("idempotency_key")} = ?`, key)[0],
    comments: (id) =>
      db
        .prepare<[string], { author: string; body: string }>(
          `SELECT author, ${cut("CAST(body AS TEXT)")} AS body FROM ${comments} WHERE task_id = ? ORDER BY id`,
        )
        .all(id),
    lastEvent: () => db.prepare(`SELECT id, task_id, created_at FROM ${events} ORDER BY id DESC LIMIT 1`).get(),
    storyEventsAfter: (eventId, limit) =>
      db
        .prepare<[number, number], EventMark>(`SELECT id, CAST(task_id AS TEXT) AS taskId, created_at AS at
          FROM ${events} WHERE id > ? AND kind IN (${sqlList([...STORY_EVENTS, "promoted"])}) ORDER BY id LIMIT ?`)
        .all(eventId, limit),
  };
}

/** Undefined when the board has no tables yet. */
export function readBoard<T>(
  { slug, path }: { slug: string; path: string },
  read: (board: BoardReader) => T,
): T | undefined {
  return readOnly(path, (db) => {
    const reader = boardReader(db, slug);
    return reader && read(reader);
  });
}

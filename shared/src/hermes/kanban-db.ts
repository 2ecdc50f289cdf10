import * as z from "zod";
import { looseCount, looseText, looseTime, maskedText } from "../model/fields.ts";
import {
  fruitlessRuns,
  RETRIED_EVENTS,
  STORY_EVENTS,
  stopOf,
  storyOf,
  type Task,
  type TaskEvent,
} from "../model/task-stop.ts";
import { hermesTime } from "../model/time.ts";
import type { Database } from "../system/sqlite.ts";
import { columnsOf, letWritersInIfDue, readOnly, tableOf } from "./read-only.ts";

const TEXT_LIMIT = 40_000;
const OPEN_STATUSES = ["triage", "todo", "scheduled", "ready", "running", "blocked", "review"];
// Each of these ends the stop before it.
const MOVING_EVENTS = ["unblocked", "claimed", "promoted", "promoted_manual", "specified", "decomposed", "status"];
// These tell when it moved and how often it ran, and end no stop.
const OTHER_EVENTS = ["assigned", "linked", "scheduled", "reclaimed", "stale", "rate_limited", "review_reopened"];
const sqlList = (kinds: string[]) => kinds.map((kind) => `'${kind}'`).join(", ");

const taskSchema = z.object({
  title: maskedText,
  assignee: looseText,
  status: looseText,
  result: maskedText,
  idempotency_key: looseText,
  workspace_path: looseText,
  last_failure_error: maskedText,
  consecutive_failures: looseCount,
  max_retries: looseCount,
  claim_lock: looseText,
  claim_expires: looseTime,
  worker_pid: looseCount,
  last_heartbeat_at: looseTime,
  created_at: looseTime,
  started_at: looseTime,
  completed_at: looseTime,
});

const eventSchema = z.object({
  id: looseCount,
  kind: z.string(),
  at: looseTime,
  reason: maskedText,
  summary: maskedText,
  error: maskedText,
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
  WHERE e.task_id = ? AND e.kind IN (${sqlList([...STORY_EVENTS, ...MOVING_EVENTS, ...OTHER_EVENTS])}) ORDER BY e.id`;

/** A summary can be neutral while the result says CHECK_FAILED, so neither hides the other. */
function reportOf(summary: string | null, result: string | null): string | null {
  if (!summary || !result) return summary ?? result;
  // The event's own summary is only a first line; a task completed with a result alone keeps the whole of it there.
  if (result.startsWith(summary)) return result;
  return summary.includes(result) ? summary : `${summary}\n\nResult: ${result}`;
}

function toEvent(row: unknown, result: string | null): TaskEvent {
  const { reason, summary, error, at, ...event } = eventSchema.parse(row);
  const texts: Record<string, string | null> = {
    completed: reportOf(summary, result),
    review_requested: summary ?? result,
    blocked: reason,
    block_loop_detected: reason,
    changes_requested: reason,
    scheduled: reason,
  };
  return { ...event, at: at ?? 0, text: texts[event.kind] ?? error };
}

/** All that is watched of a board. It differs whenever an event was added. */
export interface BoardSnapshot {
  /** The tasks that are neither done nor archived. */
  open: Task[];
  /** For each of them, what differs whenever it does. */
  fingerprints: Map<string, string>;
  lastEvent: EventMark | null;
  /** When a worker's run last ended. */
  lastRunAt: number | null;
}

/** More than the id, which a replaced or restored board uses again. */
export interface EventMark {
  id: number;
  taskId: string;
  at: unknown;
}

export interface BoardReader {
  task(id: string): Task | undefined;
  taskIds(): string[];
  /** Reads again only the tasks that changed since `previous`. */
  snapshot(previous?: BoardSnapshot): BoardSnapshot;
  /** Also finds archived tasks, which Hermes's own check of the key overlooks. */
  taskIdByKey(key: string): string | undefined;
  taskIdsByKeyStart(start: string): string[];
  comments(id: string): { author: string; body: string }[];
  /** The next events that may tell a story, oldest first. */
  storyEventsAfter(eventId: number, limit: number): EventMark[];
}

function boardReader(db: Database, board: string): BoardReader | undefined {
  const column = columnsOf(db, "tasks");
  if (!column) return undefined;
  const fields = Object.keys(taskSchema.shape).map((name) => `${cut(column(name))} AS ${name}`);
  const taskRow = db.prepare(`SELECT ${fields.join(", ")} FROM tasks WHERE id = ?`);
  const events = tableOf(db, "task_events", ["id", "task_id", "run_id", "kind", "payload", "created_at"]);
  const runs = tableOf(db, "task_runs", ["id", "profile", "summary", "error", "metadata", "ended_at"]);
  const comments = tableOf(db, "task_comments", ["id", "task_id", "author", "body"]);
  const eventRows = db.prepare(eventsQuery(events, runs));
  const links = tableOf(db, "task_links", ["parent_id", "child_id"]);
  const openParent = (id: string) => `EXISTS (SELECT 1 FROM ${links} JOIN tasks parent ON parent.id = parent_id
    WHERE child_id = ${id} AND parent.status NOT IN ('done', 'archived'))`;
  const hasOpenParent = db.prepare(`SELECT ${openParent("?")}`).pluck();
  // The dispatcher repeats its hold at every pass, so a comment in between does not lift it.
  const guard = db
    .prepare(`SELECT iif(kind = 'respawn_guarded', ${field("payload", "reason")}, NULL) FROM ${events}
      WHERE task_id = ? AND kind NOT IN ('commented', 'attached', 'reprioritized') ORDER BY created_at DESC, id DESC LIMIT 1`)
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
    const history = eventRows.all(id).map((event) => toEvent(event, row.result));
    const all = history.filter(({ kind }) => !OTHER_EVENTS.includes(kind));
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
      movedAt: history.at(-1)?.at || (row.started_at ?? row.created_at ?? 0),
      hasOpenParent: status === "todo" && hasOpenParent.get(id) === 1,
      scheduledFor: history.findLast(({ kind }) => kind === "scheduled")?.text ?? null,
      fruitlessRuns: fruitlessRuns(status, history),
      failures: row.consecutive_failures,
      maxRetries: row.max_retries || null,
      lastError: row.last_failure_error ?? all.findLast(({ kind }) => RETRIED_EVENTS.includes(kind))?.text ?? null,
      claim: row.claim_lock,
      claimExpires: row.claim_expires,
      workerPid: row.worker_pid || null,
      heartbeatAt: row.last_heartbeat_at,
    };
  }

  function snapshot(previous?: BoardSnapshot): BoardSnapshot {
    const own = Object.keys(taskSchema.shape).map((name) => `quote(${column?.(name)})`);
    const query = `SELECT CAST(id AS TEXT), concat_ws(',', ${own.join()}, status = 'todo' AND ${openParent("tasks.id")},
        (SELECT max(e.id) || '@' || e.created_at FROM ${events} e WHERE task_id = tasks.id))
      FROM tasks WHERE id IS NOT NULL AND status IN (${sqlList(OPEN_STATUSES)})`;
    const fingerprints = new Map(db.prepare<[], [string, string]>(query).raw().all());
    const unchanged = previous?.open.filter(({ id }) => previous.fingerprints.get(id) === fingerprints.get(id));
    const known = new Map(unchanged?.map((task) => [task.id, task]));
    const lastRuns = `SELECT max(ended_at) FROM (SELECT ended_at FROM ${runs} ORDER BY id DESC LIMIT 100)`;
    const lastEvent = `SELECT id, task_id AS taskId, created_at AS at FROM ${events} ORDER BY id DESC LIMIT 1`;
    const marks = {
      fingerprints,
      lastEvent: db.prepare<[], EventMark>(lastEvent).get() ?? null,
      lastRunAt: hermesTime(db.prepare(lastRuns).pluck().get()),
    };
    const open = [...fingerprints.keys()].flatMap((id) => {
      // A task that changes meanwhile no longer has its fingerprint, and is read again.
      letWritersInIfDue(db);
      return known.get(id) ?? task(id) ?? [];
    });
    return { open: open.filter(({ status }) => OPEN_STATUSES.includes(status)), ...marks };
  }

  return {
    task,
    snapshot,
    taskIds: () => ids("1"),
    taskIdByKey: (key) => ids(`${column("idempotency_key")} = ?`, key)[0],
    taskIdsByKeyStart: (start) => ids(`${column("idempotency_key")} BETWEEN ? AND ?`, start, `${start}~`),
    comments: (id) =>
      db
        .prepare<[string], { author: string; body: string }>(
          `SELECT author, ${cut("CAST(body AS TEXT)")} AS body FROM ${comments} WHERE task_id = ? ORDER BY id`,
        )
        .all(id),
    storyEventsAfter: (eventId, limit) =>
      db
        .prepare<[number, number], EventMark>(`SELECT id, CAST(task_id AS TEXT) AS taskId, created_at AS at
          FROM ${events} WHERE id > ? AND kind IN (${sqlList([...STORY_EVENTS, "promoted"])}) ORDER BY id LIMIT ?`)
        .all(eventId, limit),
  };
}

export const readSnapshot = (board: { slug: string; path: string }, previous?: BoardSnapshot): BoardSnapshot =>
  readBoard(board, (reader) => reader.snapshot(previous)) ?? {
    open: [],
    fingerprints: new Map(),
    lastEvent: null,
    lastRunAt: null,
  };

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

import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLAIMER, recordCrash, recordTimeout, recordViolation, WORKER_PID } from "./kanban-failures.ts";
import { type TaskRow, TaskRows } from "./kanban-rows.ts";
import { KANBAN_SCHEMA } from "./kanban-schema.ts";
import { createDatabase, insert, type JournalMode, type Transact, transactOn } from "./sql.ts";
import { now, type Seconds } from "./time.ts";

export type BlockKind = "needs_input" | "capability" | "transient" | "dependency";
type When = { at?: Seconds };
type Handoff = When & { summary?: string; workerSessionId?: string };

export type TaskFields = When & {
  id?: string;
  title?: string;
  body?: string;
  assignee?: string | null;
  created_by?: string;
  session_id?: string;
  idempotency_key?: string;
  max_retries?: number;
  parents?: string[];
};

export type BoardOptions = { name?: string; archived?: boolean; journalMode?: JournalMode };

const BLOCK_LOOP_LIMIT = 2;
const firstLine = (text = "") => text.trim().split("\n")[0]?.slice(0, 400) || null;
const runMetadata = (sessionId?: string) => (sessionId ? { worker_session_id: sessionId } : undefined);

/** A kanban board, created if missing. Each method writes the rows that Hermes's `kanban_db` writes. */
export class KanbanBoard {
  readonly slug: string;
  readonly path: string;
  /** Groups many writes into one transaction, and gives raw SQL access. */
  readonly transact: Transact;

  constructor(root: string, slug = "default", { name = slug, archived = false, journalMode }: BoardOptions = {}) {
    const dir = slug === "default" ? root : join(root, "kanban", "boards", slug);
    this.slug = slug;
    this.path = join(dir, "kanban.db");
    this.transact = transactOn(this.path);
    if (existsSync(this.path)) return;
    mkdirSync(dir, { recursive: true });
    createDatabase(this.path, journalMode ?? "wal", KANBAN_SCHEMA);
    const metadata = { slug, name, description: "", icon: "", color: "", archived, created_at: Math.floor(now()) };
    if (slug !== "default") writeFileSync(join(dir, "board.json"), JSON.stringify(metadata, null, 2));
  }

  /** Returns the new task's id. It is `ready`, or `todo` behind an unfinished parent. */
  create({ at = now(), parents = [], assignee = "default", ...fields }: TaskFields = {}): string {
    const id = fields.id ?? `t_${randomBytes(4).toString("hex")}`;
    return this.transact((db) => {
      const defaults = { title: "Rotate the backup keys", status: "ready", created_by: "user" };
      insert(db, "tasks", { ...defaults, ...fields, id, assignee, created_at: Math.floor(at) });
      for (const parent of parents) insert(db, "task_links", { parent_id: parent, child_id: id });
      const rows = new TaskRows(db, id, at);
      const status = rows.hasOpenParent() ? "todo" : "ready";
      rows.set({ status });
      const unset = { tenant: null, branch_name: null, skills: null, goal_mode: null };
      rows.event("created", { assignee, status, parents, ...unset });
      return id;
    });
  }

  /** Claims the task and spawns its worker. */
  claim(id: string, { at, ttlSeconds = 900 }: When & { ttlSeconds?: number } = {}): void {
    this.change(id, at, (rows) => {
      rows.expectStatus("ready");
      const claim = { claim_lock: CLAIMER, claim_expires: rows.at + ttlSeconds, worker_pid: WORKER_PID };
      const runId = rows.startRun(claim);
      rows.set({ ...claim, status: "running", started_at: rows.task.started_at ?? rows.at, current_run_id: runId });
      rows.event("claimed", { lock: CLAIMER, expires: claim.claim_expires, run_id: runId }, runId);
      rows.event("spawned", { pid: WORKER_PID }, runId);
    });
  }

  complete(id: string, { at, result, workerSessionId, summary = result }: Handoff & { result?: string } = {}): void {
    this.change(id, at, (rows) => {
      rows.expectStatus("running", "ready", "blocked", "review");
      const cleared = { block_kind: null, block_recurrences: 0, consecutive_failures: 0, last_failure_error: null };
      rows.set({ ...cleared, status: "done", result, completed_at: rows.at });
      const metadata = runMetadata(workerSessionId);
      const runId = rows.endRun({ outcome: "completed", status: "done", summary, metadata });
      rows.event("completed", { result_len: result?.length ?? 0, summary: firstLine(summary) }, runId);
    });
  }

  /** A second block of one kind sends the task to triage, and a dependency sends it back to `todo`. */
  block(id: string, { at, reason, kind = null }: When & { reason: string | null; kind?: BlockKind | null }): void {
    this.change(id, at, (rows) => {
      rows.expectStatus("running", "ready");
      const runId = rows.endRun({ outcome: "blocked", summary: reason });
      if (kind === "dependency") {
        rows.set({ status: "todo", block_kind: kind });
        return rows.event("dependency_wait", { reason, kind }, runId);
      }
      const recurrences = rows.task.block_kind === kind ? rows.task.block_recurrences + 1 : 1;
      const isLoop = recurrences >= BLOCK_LOOP_LIMIT;
      rows.set({ status: isLoop ? "triage" : "blocked", block_kind: kind, block_recurrences: recurrences });
      if (isLoop) rows.event("block_loop_detected", { reason, kind, recurrences, limit: BLOCK_LOOP_LIMIT }, runId);
      else rows.event("blocked", { reason, kind, recurrences }, runId);
    });
  }

  unblock(id: string, { at }: When = {}): void {
    this.change(id, at, (rows) => {
      rows.expectStatus("blocked", "scheduled");
      const status = rows.hasOpenParent() ? "todo" : "ready";
      rows.set({ status, consecutive_failures: 0, last_failure_error: null });
      rows.event("unblocked", status === "ready" ? null : { status });
    });
  }

  /** The task goes back to `ready`; the second failure in a row adds `gave_up` and blocks it. */
  crash(id: string, { at, exitCode = 1, error }: When & { exitCode?: number; error?: string } = {}): void {
    this.change(id, at, (rows) => recordCrash(rows, exitCode, error));
  }

  /** Retried and given up like a crash. */
  timeOut(id: string, { at, limitSeconds = 600 }: When & { limitSeconds?: number } = {}): void {
    this.change(id, at, (rows) => recordTimeout(rows, limitSeconds));
  }

  /** The worker exits without finishing. The third time in a row adds `gave_up`. */
  violateProtocol(id: string, { at }: When = {}): void {
    this.change(id, at, recordViolation);
  }

  /** Claims and crashes the task until Hermes would give up on it. */
  giveUp(id: string, crash: When & { exitCode?: number; error?: string } = {}): void {
    do {
      if (this.task(id).status !== "running") this.claim(id, crash);
      this.crash(id, crash);
    } while (this.task(id).status === "ready");
  }

  /** As of 0.20. On 0.19 a review is a block whose reason starts with `review-required:`. */
  requestReview(id: string, { at, summary, workerSessionId, reviewer }: Handoff & { reviewer?: string } = {}): void {
    this.change(id, at, (rows) => {
      rows.expectStatus("running", "ready");
      rows.set({ status: "review", assignee: reviewer });
      const metadata = runMetadata(workerSessionId);
      const runId = rows.endRun({ outcome: "review_requested", status: "review", summary, metadata });
      const payload = { summary: firstLine(summary), implementer: rows.task.assignee, reviewer: reviewer ?? null };
      rows.event("review_requested", payload, runId);
    });
  }

  comment(id: string, { at, author = "user", body }: When & { author?: string; body: string }): void {
    this.change(id, at, (rows) => {
      insert(rows.db, "task_comments", { task_id: id, author, body, created_at: rows.at });
      rows.event("commented", { author, len: body.length });
    });
  }

  archive(id: string, { at }: When = {}): void {
    this.change(id, at, (rows) => {
      rows.set({ status: "archived" });
      const summary = rows.task.current_run_id === null ? null : "task archived with run still active";
      rows.event("archived", null, rows.endRun({ outcome: "reclaimed", summary }));
    });
  }

  delete(id: string): void {
    this.transact((db) => {
      db.prepare("DELETE FROM tasks WHERE id = ?").run(id);
      db.prepare("DELETE FROM task_links WHERE ? IN (parent_id, child_id)").run(id);
      for (const table of ["task_comments", "task_events", "task_runs"]) {
        db.prepare(`DELETE FROM ${table} WHERE task_id = ?`).run(id);
      }
    });
  }

  /** Appends any other event, such as `respawn_guarded`, and changes nothing else. */
  addEvent(id: string, kind: string, payload: object | null = null, { at }: When = {}): void {
    this.change(id, at, (rows) => rows.event(kind, payload));
  }

  task(id: string): TaskRow {
    return this.change(id, undefined, (rows) => rows.task);
  }

  private change<T>(id: string, at: Seconds | undefined, work: (rows: TaskRows) => T): T {
    return this.transact((db) => work(new TaskRows(db, id, at ?? now())));
  }
}

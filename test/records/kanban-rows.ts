import type { Database } from "@standup/shared/system/sqlite.ts";
import { insert, type Row, update } from "./sql.ts";
import type { Seconds } from "./time.ts";

export interface TaskRow {
  id: string;
  title: string;
  body: string | null;
  status: string;
  assignee: string | null;
  started_at: number | null;
  current_run_id: number | null;
  block_kind: string | null;
  block_recurrences: number;
  consecutive_failures: number;
  max_retries: number | null;
}

interface RunEnd {
  outcome: string;
  status?: string;
  summary?: string | null;
  error?: string;
  metadata?: object;
}

const NO_CLAIM = { claim_lock: null, claim_expires: null, worker_pid: null };

/** One task inside one transaction at one moment: the row-level steps that every transition is made of. */
export class TaskRows {
  readonly db: Database;
  readonly at: number;
  /** The task as it was before this transition. */
  readonly task: TaskRow;

  constructor(db: Database, id: string, at: Seconds) {
    const task = db.prepare<[string], TaskRow>("SELECT * FROM tasks WHERE id = ?").get(id);
    if (!task) throw new Error(`No task ${id}`);
    this.db = db;
    this.at = Math.floor(at);
    this.task = task;
  }

  /** Refuses what Hermes would refuse, so that no test rests on a history that cannot happen. */
  expectStatus(...allowed: string[]): void {
    const { id, status } = this.task;
    if (!allowed.includes(status)) throw new Error(`Task ${id} is ${status}, not ${allowed.join(" or ")}`);
  }

  set(fields: Row): void {
    update(this.db, "tasks", this.task.id, fields);
  }

  event(kind: string, payload: object | null = null, runId: number | null = null): void {
    const row = { task_id: this.task.id, run_id: runId, kind, created_at: this.at };
    insert(this.db, "task_events", { ...row, payload: payload && JSON.stringify(payload) });
  }

  startRun(fields: Row): number {
    const row = { task_id: this.task.id, profile: this.task.assignee, status: "running", started_at: this.at };
    return insert(this.db, "task_runs", { ...row, ...fields });
  }

  /** Releases the claim and ends the current run. An unclaimed task gets a run only to hold a summary. */
  endRun({ outcome, status = outcome, summary, error, metadata }: RunEnd): number | null {
    this.set({ ...NO_CLAIM, current_run_id: null });
    const ending = { outcome, summary, error, ended_at: this.at, metadata: metadata && JSON.stringify(metadata) };
    const runId = this.task.current_run_id;
    if (runId === null) return summary || metadata ? this.startRun({ ...ending, status: outcome }) : null;
    update(this.db, "task_runs", runId, { ...ending, ...NO_CLAIM, status });
    return runId;
  }

  hasOpenParent(): boolean {
    const sql = `SELECT 1 FROM task_links JOIN tasks ON tasks.id = parent_id
      WHERE child_id = ? AND status NOT IN ('done', 'archived')`;
    return this.db.prepare(sql).get(this.task.id) !== undefined;
  }
}

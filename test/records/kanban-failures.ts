import type { TaskRows } from "./kanban-rows.ts";

/** On another host, so that a real dispatcher neither checks nor signals the made-up process. */
export const CLAIMER = "fixture-host:4100";
export const WORKER_PID = 4242;

const FAILURE_LIMIT = 2;
const VIOLATION_LIMIT = 3;
const VIOLATION_ERROR =
  "worker exited cleanly (rc=0) without calling kanban_complete or kanban_block — protocol violation. " +
  "If the prior run already did the work, verify it and report the result via kanban_complete; a run that ends " +
  "without a terminal kanban call counts as failed no matter what it did.";

const worker = { pid: WORKER_PID, claimer: CLAIMER };

export function recordCrash(rows: TaskRows, exitCode: number, error?: string): void {
  const cause = error ?? `pid ${WORKER_PID} exited with code ${exitCode}`;
  failRun(rows, "crashed", "crashed", cause, { ...worker, exit_kind: "nonzero_exit", exit_code: exitCode });
  if (countFailure(rows, cause) >= limitOf(rows, FAILURE_LIMIT)) giveUp(rows, "crashed", cause, FAILURE_LIMIT, worker);
}

export function recordTimeout(rows: TaskRows, limitSeconds: number): void {
  const elapsed = limitSeconds + 5;
  const cause = `elapsed ${elapsed}s > limit ${limitSeconds}s`;
  const kill = { pid: WORKER_PID, sigkill: false };
  failRun(rows, "timed_out", "timed_out", cause, { ...kill, elapsed_seconds: elapsed, limit_seconds: limitSeconds });
  if (countFailure(rows, cause) >= limitOf(rows, FAILURE_LIMIT)) giveUp(rows, "timed_out", cause, FAILURE_LIMIT, kill);
}

export function recordViolation(rows: TaskRows): void {
  const payload = { ...worker, exit_code: 0, protocol_violation: true };
  failRun(rows, "protocol_violation", "crashed", VIOLATION_ERROR, payload);
  rows.set({ last_failure_error: VIOLATION_ERROR });
  const streak = violationStreak(rows);
  const limit = limitOf(rows, VIOLATION_LIMIT);
  if (streak < limit) return;
  countFailure(rows, VIOLATION_ERROR);
  const extra = { ...worker, protocol_violations: streak, protocol_violation_limit: limit };
  giveUp(rows, "crashed", VIOLATION_ERROR, VIOLATION_LIMIT, extra);
}

function failRun(rows: TaskRows, kind: string, outcome: string, error: string, payload: object): void {
  rows.expectStatus("running");
  rows.set({ status: "ready" });
  rows.event(kind, payload, rows.endRun({ outcome, error, metadata: payload }));
}

const limitOf = (rows: TaskRows, dispatcherLimit: number) => rows.task.max_retries ?? dispatcherLimit;

function countFailure(rows: TaskRows, error: string): number {
  const failures = rows.task.consecutive_failures + 1;
  rows.set({ consecutive_failures: failures, last_failure_error: error });
  return failures;
}

function giveUp(rows: TaskRows, trigger: string, error: string, dispatcherLimit: number, extra: object): void {
  rows.set({ status: "blocked" });
  rows.event("gave_up", {
    failures: rows.task.consecutive_failures + 1,
    effective_limit: limitOf(rows, dispatcherLimit),
    limit_source: rows.task.max_retries === null ? "dispatcher" : "task",
    error,
    trigger_outcome: trigger,
    ...extra,
  });
}

function violationStreak({ db, task }: TaskRows): number {
  const errors = db.prepare("SELECT error FROM task_runs WHERE task_id = ? ORDER BY id DESC").pluck().all(task.id);
  const firstOther = errors.findIndex((error) => error !== VIOLATION_ERROR);
  return firstOther === -1 ? errors.length : firstOther;
}

import { FLAG_LABELS } from "@standup/goals-page/model/goal.ts";
import type { JudgedGoal } from "@standup/goals-page/server/goal-view.ts";
import type { Idea } from "@standup/ideas/model/idea.ts";
import type { Task } from "@standup/shared/hermes/kanban-db.ts";
import { needsUser, RETRIED_EVENTS, STOP_LABELS } from "@standup/shared/model/task-stop.ts";
import { SECOND } from "@standup/shared/model/time.ts";

export interface Progress {
  state: string;
  detail: string | null;
  /** Null while it has not stopped. */
  outcome: "success" | "failure" | "needs-you" | "stopped" | null;
}

// The rest of a dispatcher pass, which may wait five seconds for an overdue worker to end.
const DISPATCH_PASS = 10 * SECOND;

const at = (state: string, outcome: Progress["outcome"], detail: string | null = null): Progress => ({
  state,
  outcome,
  detail,
});

export function goalProgress(goal: JudgedGoal | undefined): Progress {
  if (!goal) return at("replaced or deleted", "stopped");
  const { stop, group, reason } = goal.stored;
  const [flag] = goal.flags;
  if (group === "active")
    return flag ? at(`active, ${FLAG_LABELS[flag.code].toLowerCase()}`, null, flag.evidence) : at("active", null);
  if (stop === "achieved") return at("achieved", "success", reason);
  if (group === "waiting") return at("waiting on you", "needs-you", reason);
  return flag ? at(FLAG_LABELS[flag.code].toLowerCase(), "failure", flag.evidence) : at(group ?? "cleared", "stopped");
}

/**
 * Hermes's dispatcher makes a blocked task ready again unless someone blocked it or its failures reached the limit.
 * That undoes a task created as blocked, and, later in the same pass, a `gave_up` for protocol violations or for a
 * crash that several tasks share. The limit is the dispatcher's own setting, so only waiting tells.
 */
function mayBeRetried({ status, stop }: Task, now: number): boolean {
  if (status !== "blocked" || !stop) return false;
  return stop.eventId === 0 || (stop.kind === "gave-up" && Math.abs(now - (stop.at ?? 0)) < DISPATCH_PASS);
}

export function taskProgress(task: Task | undefined, now: number): Progress {
  if (!task) return at("deleted", "stopped");
  const { summary, stop, status, events } = task;
  if (summary !== null) return at("done", "success", summary);
  if (mayBeRetried(task, now)) return at("blocked, may be retried", null, stop?.text);
  if (stop) return at(STOP_LABELS[stop.kind].toLowerCase(), needsUser(stop.kind) ? "needs-you" : "failure", stop.text);
  if (status === "archived") return at("archived", "stopped");
  const last = events.at(-1);
  return status === "ready" && last && RETRIED_EVENTS.includes(last.kind)
    ? at("will be retried", null, last.text)
    : at(status, null);
}

/** `ofTask` reads the idea's task from the board, which alone knows whether a failure will be retried. */
export function ideaProgress(idea: Idea, wasShaping: boolean, ofTask: (id: string) => Progress): Progress {
  const { status, task, handoff, result, dismissReason } = idea;
  if (status === "dismissed" || status === "withdrawn") return at(status, "stopped", dismissReason);
  if (task?.status === "needs-you") return at("question", "needs-you", task.question);
  if (status === "done") return at("done", "success", result);
  const onBoard = task?.status === "failed" && !handoff?.error ? ofTask(task.id) : null;
  if (onBoard?.outcome === null) return onBoard;
  if (handoff?.error || task?.status === "failed")
    return at("failed", "failure", handoff?.error ?? task?.cause ?? null);
  return wasShaping && status === "proposed"
    ? at("plan ready", "success")
    : at(task?.status ?? status, null, task?.cause ?? null);
}

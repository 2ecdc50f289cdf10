import type { Progress } from "./progress.ts";
import { RETRIED_EVENTS, STOP_LABELS, type Task } from "./task-stop.ts";
import { DAY, HOUR, MINUTE, SECOND } from "./time.ts";

/** What Hermes's settings and the other tasks say about whether a task will move. */
export interface Surroundings {
  isProfile(name: string | null): boolean;
  /** Null when the worker is on another host or in another container, or its process was not recorded. */
  workerAlive(task: Task): boolean | null;
  /** When a worker last ran that this assignee's tasks may have been queued behind. Infinite while one runs. */
  busyUntil(assignee: string | null): number;
  dispatcher(): { interval: number; failureLimit: number; reviews: boolean; defaultAssignee: string | null };
}

type Kind = [label: string, list: "needsYou" | "attention" | null, outcome: Progress["outcome"]];

const KINDS = {
  done: ["Done", null, "success"],
  archived: ["Archived", null, "stopped"],
  working: ["Running", null, null],
  queued: ["Ready", null, null],
  waiting: ["Waiting", null, null],
  retrying: ["Will be retried", null, null],
  "may-retry": ["Blocked, may be retried", null, null],
  question: [STOP_LABELS.question, "needsYou", "needs-you"],
  review: [STOP_LABELS.review, "needsYou", "needs-you"],
  "gave-up": [STOP_LABELS["gave-up"], "attention", "failure"],
  blocked: [STOP_LABELS.blocked, "attention", "failure"],
  "no-worker": ["Nobody to do it", "attention", "failure"],
  "held-back": ["Held back", "attention", "failure"],
  "lost-worker": ["Worker lost", "attention", "failure"],
  scheduled: ["Put on hold", "attention", "failure"],
  "in-triage": ["Left in triage", "attention", "failure"],
  "not-starting": ["Not starting", "attention", "failure"],
  // Hermes still runs it, so it has not stopped.
  looping: ["Keeps restarting", "attention", null],
} satisfies Record<string, Kind>;

export type TaskCode = keyof typeof KINDS;

export interface TaskState {
  code: TaskCode;
  label: string;
  list: Kind[1];
  outcome: Kind[2];
  /** The summary, the question or the cause. */
  detail: string | null;
  since: number;
  /** When the clock alone changes this. */
  until: number;
}

// The rest of a dispatcher pass, which may wait five seconds for an overdue worker to end.
const DISPATCH_PASS = 10 * SECOND;
const PATIENCE = 5 * MINUTE;
// Hermes renews a live worker's claim, until the worker has been silent for this long.
const SILENT_WORKER = HOUR;
const FRUITLESS_RUNS = 3;

const HELD_BACK: Record<string, string> = {
  active_pr: "Hermes holds it back for up to 24 hours because a comment on it links a pull request.",
  blocker_auth: "Hermes holds it back after an authentication or quota error.",
  infrastructure_cooldown: "Hermes holds it back for a few minutes because the host refused to start its worker.",
  rate_limit_cooldown: "Hermes holds it back until the provider's rate limit has cooled down.",
  recent_success: "Hermes holds it back for up to an hour because it completed recently.",
};
const PASSING_HOLDS = ["infrastructure_cooldown", "rate_limit_cooldown", "recent_success"];

function state(code: TaskCode, detail: string | null, since: number): TaskState {
  const [label, list, outcome] = KINDS[code];
  return { code, label, list, outcome, detail, since, until: Infinity };
}

const sentences = (...parts: (string | null | false)[]) => parts.filter(Boolean).join(" ");
const lastError = ({ lastError }: Task) => lastError && `Last error: ${lastError}`;

/** `first` until the deadline, and `then` from it on. */
const turning = (now: number, first: TaskState, deadline: number, then: TaskState): TaskState =>
  now < deadline ? { ...first, until: Math.min(first.until, deadline) } : then;

const patienceOf = (around: Surroundings) => Math.max(PATIENCE, 3 * around.dispatcher().interval);

function unlessLooping(task: Task, usual: TaskState): TaskState {
  if (task.fruitlessRuns < FRUITLESS_RUNS) return usual;
  const detail = sentences(`Hermes has run it ${task.fruitlessRuns} times without finishing.`, lastError(task));
  return state("looping", detail, task.movedAt);
}

/** Whether a worker is really at it, which the column alone does not say. */
export const isWorking = (task: Task, { code }: TaskState) =>
  task.status === "running" && (code === "working" || code === "looping");

function running(task: Task, around: Surroundings, now: number): TaskState {
  const alive = around.workerAlive(task);
  const heardAt = Math.max(task.movedAt, task.heartbeatAt ?? 0);
  const lost = (why: string) => state("lost-worker", `It is still marked as running, but ${why}.`, heardAt);
  if (alive === false) {
    const ended = state("retrying", "Its worker has ended.", heardAt);
    return turning(now, ended, heardAt + patienceOf(around), lost("its worker's process has ended"));
  }
  const silentFrom = Math.max((task.claimExpires ?? 0) + PATIENCE, heardAt + SILENT_WORKER);
  const working = unlessLooping(task, state("working", null, task.movedAt));
  return turning(now, working, silentFrom, lost("its claim has expired and its worker has gone silent"));
}

/** When a task that waits for the dispatcher should long have started. */
const overdueAt = (task: Task, around: Surroundings) =>
  Math.max(task.movedAt, around.busyUntil(task.assignee)) + patienceOf(around);

function whyNobody({ assignee }: Task, around: Surroundings): string | null {
  if (around.isProfile(assignee ?? around.dispatcher().defaultAssignee)) return null;
  return assignee === null ? "It has no assignee." : `Its assignee, ${assignee}, is not a Hermes profile.`;
}

function ready(task: Task, around: Surroundings, now: number): TaskState {
  const { heldBack, movedAt, events } = task;
  const hold = heldBack && (HELD_BACK[heldBack] ?? `Hermes holds it back (${heldBack}).`);
  if (heldBack && !PASSING_HOLDS.includes(heldBack))
    return state("held-back", sentences(hold, heldBack !== "active_pr" && lastError(task)), movedAt);
  const last = events.at(-1);
  const nobody = whyNobody(task, around);
  const waiting =
    last && RETRIED_EVENTS.includes(last.kind) && last.at >= movedAt
      ? state("retrying", last.text, movedAt)
      : state("queued", hold ?? nobody, movedAt);
  const overdue = nobody
    ? state("no-worker", nobody, movedAt)
    : state("not-starting", sentences("It is ready, but no worker has taken it.", hold, lastError(task)), movedAt);
  const deadline = overdueAt(task, around) + (heldBack ? HOUR : 0);
  return turning(now, unlessLooping(task, waiting), deadline, overdue);
}

/** The dispatcher hands a review to the task's assignee, so the user is needed only if that does not happen. */
function inReview(task: Task, stopped: TaskState, around: Surroundings, now: number): TaskState {
  if (!around.dispatcher().reviews || !around.isProfile(task.assignee)) return stopped;
  const waiting = unlessLooping(task, state("queued", `${task.assignee} will review it.`, task.movedAt));
  return turning(now, waiting, overdueAt(task, around), stopped);
}

/**
 * The dispatcher makes a blocked task ready again unless someone blocked it or its failures reached the limit. That
 * undoes a task created as blocked, and, later in the same pass, a `gave_up` for protocol violations or for a crash
 * that several tasks share.
 */
function retriedBy(task: Task, around: Surroundings): number {
  const { stop, events, failures, maxRetries } = task;
  if (task.status !== "blocked") return 0;
  if (stop?.eventId === 0) return task.movedAt + patienceOf(around);
  if (stop?.kind !== "gave-up") return 0;
  const isUnderLimit = failures < (maxRetries ?? around.dispatcher().failureLimit);
  return isUnderLimit || events.at(-2)?.kind === "protocol_violation" ? (stop.at ?? 0) + DISPATCH_PASS : 0;
}

/** The one rule for where a kanban task stands. */
export function taskState(task: Task, around: Surroundings, now: number): TaskState {
  const { status, summary, stop, movedAt } = task;
  if (summary !== null) return state("done", summary, task.completedAt ?? movedAt);
  if (stop) {
    const stopped = state(stop.kind, stop.text, stop.at ?? movedAt);
    if (status === "review") return inReview(task, stopped, around, now);
    return turning(now, state("may-retry", stop.text, movedAt), retriedBy(task, around), stopped);
  }
  if (status === "archived") return state("archived", null, movedAt);
  if (status === "running") return running(task, around, now);
  if (status === "scheduled") {
    const detail = sentences("It was scheduled for later, and nothing in Hermes wakes it.", task.scheduledFor);
    return turning(now, state("waiting", detail, movedAt), movedAt + HOUR, state("scheduled", detail, movedAt));
  }
  if (status === "triage") {
    const left = state(
      "in-triage",
      "It has lain in triage for over a day, and no worker starts it from there.",
      movedAt,
    );
    return turning(now, state("waiting", "It is in the triage column.", movedAt), movedAt + DAY, left);
  }
  if (status === "ready" || (status === "todo" && !task.hasOpenParent)) return ready(task, around, now);
  return state("waiting", status === "todo" ? "It waits for another task." : `It is in the ${status} column.`, movedAt);
}

export type TaskAction = "reply" | "approve" | "request-changes" | "retry" | "reassign" | "archive";

const STUCK: TaskAction[] = ["retry", "reassign", "archive"];
const WHEN_STUCK = "Remove the cause and retry it, give it to another agent, or archive it.";

/** For each state that is listed, what to do about it, the main action first. */
const REMEDIES: Partial<Record<TaskCode, [nextStep: string, actions: TaskAction[]]>> = {
  question: ["Answer it, and the task goes on.", ["reply", "archive"]],
  review: ["Approve the work, or ask for changes.", ["approve", "request-changes", "reply", "archive"]],
  "gave-up": [WHEN_STUCK, STUCK],
  blocked: [WHEN_STUCK, STUCK],
  "held-back": [WHEN_STUCK, STUCK],
  "lost-worker": ["Retry it, give it to another agent, or archive it.", STUCK],
  scheduled: ["Retry it when its time has come, or archive it.", STUCK],
  "in-triage": ["Retry to queue it as it is written, or archive it.", STUCK],
  "no-worker": ["Give it to one of your agents, or archive it.", ["reassign", "archive"]],
  "not-starting": ["Check that a gateway runs and dispatches tasks: hermes gateway status", ["reassign", "archive"]],
  looping: ["Remove the cause, give it to another agent, or archive it.", ["reassign", "archive"]],
};

const waitsOutPullRequest = ({ heldBack }: Task) => heldBack === "active_pr";

export const nextStepOnTask = (task: Task, { code }: TaskState) =>
  waitsOutPullRequest(task)
    ? "It starts by itself a day after that comment. Wait, or archive it."
    : (REMEDIES[code]?.[0] ?? "");

export function actionsOnTask(task: Task, { code }: TaskState): TaskAction[] {
  return waitsOutPullRequest(task) ? ["archive"] : (REMEDIES[code]?.[1] ?? []);
}

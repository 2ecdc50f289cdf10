import { readReason } from "./reason/read-reason.ts";

export interface TaskEvent {
  id: number;
  kind: string;
  at: number;
  /** The full summary, question or error. */
  text: string | null;
  blockKind: string | null;
  /** The profile and chat of the run that it belongs to. */
  worker: string | null;
  sessionId: string | null;
}

/** Why a kanban task stands still. The first two need the user. */
export type StopKind = "question" | "review" | "gave-up" | "blocked";

export interface TaskStop {
  kind: StopKind;
  text: string;
  eventId: number;
  at: number | null;
}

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
  /** What it was blocked or sent to review with. `taskState` says whether it has really stopped. */
  stop: TaskStop | null;
  /** Set once it was completed, also after it is archived. */
  summary: string | null;
  /** Why the dispatcher is holding a ready task back. */
  heldBack: string | null;
  /** When it was filed, or last changed column or hands. */
  movedAt: number;
  hasOpenParent: boolean;
  /** Why it was put in the scheduled column. */
  scheduledFor: string | null;
  /** Ended runs in a row that neither finished it nor stopped it. */
  fruitlessRuns: number;
  failures: number;
  maxRetries: number | null;
  lastError: string | null;
  claim: string | null;
  claimExpires: number | null;
  workerPid: number | null;
  heartbeatAt: number | null;
}

const STOP_EVENTS = ["blocked", "block_loop_detected", "gave_up", "review_requested"];
export const RETRIED_EVENTS = ["crashed", "timed_out", "protocol_violation", "spawn_failed"];
export const STORY_EVENTS = ["completed", "changes_requested", ...STOP_EVENTS, ...RETRIED_EVENTS];
/** Our name for a `promoted` event straight after `gave_up`, as follows a third protocol violation in 0.19. */
export const REQUEUED = "requeued";

const REVIEW_PREFIX = /^review[- ]required:\s*/i;
const UNACHIEVABLE_PREFIX = /^Goal-mode judge ruled the goal unachievable:\s*/;
// Hermes files its own judge's failures under needs_input, though nobody is being asked anything.
const MACHINE_BLOCK =
  /^Goal-mode worker|\bjudge error:|\b(?:goal|completion)[- _]judge\b.{0,60}(?:unreachable|unavailable|(?:not|n't) be reached|not reachable|fail|error|timed out|is down)|(?:not|n't|unable to|failed to) reach the (?:goal[- _])?judge/i;
const QUESTION_MARK = /\?(?![\w=&])|[？؟]/;

function blockKindOf({ kind, text, blockKind }: TaskEvent): StopKind {
  if (text === null) return blockKind === "needs_input" && kind === "blocked" ? "question" : "blocked";
  if (REVIEW_PREFIX.test(text)) return "review";
  const ruling = UNACHIEVABLE_PREFIX.test(text);
  if (!ruling && MACHINE_BLOCK.test(text.slice(0, 400))) return "blocked";
  const isFiledAsQuestion = blockKind === "needs_input" && !ruling;
  if (QUESTION_MARK.test(text) || (isFiledAsQuestion && kind !== "block_loop_detected")) return "question";
  const reading = readReason(text.replace(UNACHIEVABLE_PREFIX, ""), "blocked");
  // A loop whose words report a plain failure asks nothing, whatever kind it was filed under.
  return reading.kind === "user" || (isFiledAsQuestion && reading.matched === null) ? "question" : "blocked";
}

export function stopKindOf(event: TaskEvent): StopKind {
  if (event.kind === "gave_up") return "gave-up";
  return event.kind === "review_requested" ? "review" : blockKindOf(event);
}

export function stopText({ text }: TaskEvent): string {
  if (text === "initial_status") return "It was filed as blocked, and waits until someone releases it.";
  return text?.replace(REVIEW_PREFIX, "") || "Hermes recorded no reason.";
}

export const storyOf = (all: TaskEvent[]) =>
  all.flatMap((event, index) => {
    if (event.kind === "promoted" && all[index - 1]?.kind === "gave_up") return { ...event, kind: REQUEUED };
    return STORY_EVENTS.includes(event.kind) && event.blockKind !== "dependency" ? event : [];
  });

export function stopOf(status: string, last: TaskEvent | undefined, lastError: string | null): TaskStop | null {
  const event = last && STOP_EVENTS.includes(last.kind) ? last : undefined;
  // A task that someone filed under triage has not stopped; it has not begun.
  const stopped = status === "blocked" || status === "review" || (status === "triage" && event !== undefined);
  if (!stopped) return null;
  const place = { eventId: last?.id ?? 0, at: last?.at || null };
  if (event) return { kind: status === "review" ? "review" : stopKindOf(event), text: stopText(event), ...place };
  if (status === "review") return { kind: "review", text: "The task is in the review column.", ...place };
  return { kind: "blocked", text: lastError ?? "Hermes recorded no reason.", ...place };
}

// After any of these, a further run is expected and no repeat.
const FRESH_STARTS = ["completed", "blocked", "block_loop_detected", "unblocked", "linked", "assigned"];

export function fruitlessRuns(status: string, all: TaskEvent[]): number {
  const since = all.slice(all.findLastIndex(({ kind }) => FRESH_STARTS.includes(kind)) + 1);
  const count = (wanted: string) => since.filter(({ kind }) => kind === wanted).length;
  return Math.max(0, count("claimed") - count("review_requested") - Number(status === "running"));
}

export const needsUser = (kind: StopKind) => kind === "question" || kind === "review";

export const STOP_LABELS: Record<StopKind, string> = {
  question: "Question",
  review: "Review requested",
  "gave-up": "Gave up",
  blocked: "Blocked",
};

/** Stands in for the agent of a task that has no assignee. */
export const UNASSIGNED = "unassigned";

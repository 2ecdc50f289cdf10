import type { GoalRecord } from "@standup/shared/model/goal-record.ts";
import type { Standing } from "@standup/shared/model/goal-standing.ts";
import { HALT_LABELS, type Halt } from "@standup/shared/model/status.ts";
import { counted } from "@standup/shared/model/text.ts";
import { HOUR, iso, latest, MINUTE } from "@standup/shared/model/time.ts";
import type { Flag, Wait } from "./goal.ts";

export interface FlaggableGoal extends Standing {
  record: GoalRecord;
  /** When it was first seen to be resumed. */
  resumedAt?: number;
  /** Null when the chat is gone; undefined when nothing is known of it. */
  chat: { endedAt: number | null; endReason: string | null; lastMessageAt: number | null } | null | undefined;
}

/** A flag that the clock raises. */
export interface TimedFlag extends Flag {
  from: number;
}

const DEADLINE_GRACE = 10 * MINUTE;
const JUDGE_FAILURES = 2;

const span = (length: number) =>
  length % HOUR === 0 ? counted(length / HOUR, "hour") : counted(length / MINUTE, "minute");

function processWaitedOn(record: GoalRecord): string | null {
  if (record.waiting_on_session) return `background process ${record.waiting_on_session}`;
  if (record.waiting_on_pid) return `process ${record.waiting_on_pid}`;
  return record.waiting_on_delegations ? counted(record.waiting_on_delegations, "delegated task") : null;
}

export function waitOf(record: GoalRecord): Wait | null {
  const on = processWaitedOn(record) ?? (record.waiting_until ? "a timer" : null);
  if (record.status !== "active" || on === null) return null;
  return { on, reason: record.waiting_reason, since: iso(record.waiting_since), until: iso(record.waiting_until) };
}

function failingGate(record: GoalRecord): Flag[] {
  const gate = record.gates.find(({ last_exit_code }) => last_exit_code);
  return gate ? [{ code: "gate-failing", evidence: `$ ${gate.command} exited with ${gate.last_exit_code}` }] : [];
}

/** A resume keeps the failure counters but zeroes the turns, so the turns bound what happened since. */
function judgeFailuresSinceResume(record: GoalRecord): number {
  return Math.min(
    record.turns_used,
    Math.max(record.consecutive_parse_failures, record.consecutive_transport_failures),
  );
}

function activeFlags(record: GoalRecord): Flag[] {
  if (record.turns_used === 0) return [];
  const failures = judgeFailuresSinceResume(record);
  const evidence = `The judge failed ${failures} turns in a row${record.last_reason ? `: ${record.last_reason}` : ""}`;
  return [
    ...(failures >= JUDGE_FAILURES ? [{ code: "judge-failing" as const, evidence }] : []),
    ...failingGate(record),
  ];
}

/** The flags that follow from the record alone. */
export function recordFlags({ record, group, stop, reason }: FlaggableGoal): Flag[] {
  if (group === "active") return activeFlags(record);
  const evidence = reason ?? "Hermes recorded no reason.";
  switch (stop) {
    case "blocked":
      return [{ code: "blocked", evidence }];
    case "judge":
      return [{ code: "judge-failing", evidence }];
    case "gate":
      return [{ code: "gate-failing", evidence }];
    case "other":
      return [{ code: "auto-paused", evidence }, ...failingGate(record)];
    case "budget": {
      const turns = `${record.turns_used} of ${record.max_turns} turns used`;
      return [{ code: "budget-exhausted", evidence: reason ?? turns }, ...failingGate(record)];
    }
    default:
      return [];
  }
}

export const lastActivityOf = ({ record, chat }: FlaggableGoal) =>
  latest(record.last_turn_at, record.created_at, chat?.lastMessageAt);

/** A resume zeroes the turns, keeps the time of the last one, and runs nothing. */
export const isJustResumed = (record: GoalRecord) =>
  record.status === "active" && record.turns_used === 0 && record.last_turn_at !== null;

/** Why an active goal is not working, unless a turn is running in its chat. */
export function haltOf({ record }: FlaggableGoal, isQuiet: boolean): Halt | undefined {
  if (record.status !== "active") return undefined;
  if (isJustResumed(record)) return "resumed";
  if (waitOf(record)) return "parked";
  return isQuiet ? "quiet" : undefined;
}

/** A goal parked on both a process and a deadline is overdue by whichever comes first. */
function overdueFlag(record: GoalRecord, stallAfter: number): TimedFlag | null {
  const code = "wait-overdue";
  const flags: TimedFlag[] = [];
  const process = processWaitedOn(record);
  if (process) {
    const since = record.waiting_since ?? record.last_turn_at ?? record.created_at ?? 0;
    flags.push({ code, evidence: `Parked on ${process} for over ${span(stallAfter)}`, from: since + stallAfter });
  }
  if (record.waiting_until) {
    const evidence = `Still parked, over ${span(DEADLINE_GRACE)} past its deadline`;
    flags.push({ code, evidence, from: record.waiting_until + DEADLINE_GRACE });
  }
  return flags.sort((a, b) => a.from - b.from)[0] ?? null;
}

function stalledFlag(goal: FlaggableGoal, stallAfter: number): TimedFlag {
  const { chat } = goal;
  const stalled = (evidence: string, from = 0): TimedFlag => ({ code: "stalled", evidence, from });
  if (chat === null) return stalled("Its chat is gone");
  if (chat?.endedAt) return stalled(`Its chat has ended${chat.endReason ? ` (${chat.endReason})` : ""}`);
  const silence = `No turn or message for over ${span(stallAfter)}`;
  return stalled(
    isJustResumed(goal.record) ? `${HALT_LABELS.resumed}. ${silence}` : silence,
    (latest(lastActivityOf(goal), goal.resumedAt) ?? 0) + stallAfter,
  );
}

/** The flag that an active goal has or will get if nothing changes, and from when. */
export function timedFlag(goal: FlaggableGoal, stallAfter: number): TimedFlag | null {
  if (goal.group !== "active") return null;
  return overdueFlag(goal.record, stallAfter) ?? stalledFlag(goal, stallAfter);
}

/** The turn at which a running goal's present run of failures began. It stays put while the same trouble goes on. */
export function troubleStart(record: GoalRecord): number {
  return (
    record.turns_used - Math.max(judgeFailuresSinceResume(record), ...record.gates.map(({ attempts }) => attempts))
  );
}

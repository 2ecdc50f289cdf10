import type { GoalRecord } from "../model/goal-record.ts";
import { type Standing, standingOfCopy } from "../model/goal-standing.ts";
import { digest } from "../system/digest.ts";
import { sameItems } from "../system/memo.ts";
import type { Chat } from "./chats.ts";
import type { Replies } from "./replies.ts";

export interface StoredGoal extends Standing, Replies {
  id: string;
  /** Names this stop of the goal. A compression copy has the same, and no rule of ours changes it. */
  stopId: string;
  agent: string;
  sessionId: string;
  /** Stands in for the row's text, which would double the memory used. */
  fingerprint: string;
  record: GoalRecord;
  /** Null when the chat is gone; undefined when the database does not say. */
  chat: Chat | null | undefined;
}

export type GoalRow = StoredGoal | { sessionId: string; fingerprint: string; problem: string };

/** Enough to order, count and find a goal. */
export type GoalKey = [id: string, sessionId: string, at: number, achieved: boolean];

/** Goals that can raise no item, newest first. They are most of a long history, and few are ever looked at. */
export interface ClosedGoals {
  /** `looks` differs whenever a list of them would. */
  summary: { size: number; achieved: number; newestAt: number | null; looks: string };
  keys(): GoalKey[];
  goalAt(index: number): StoredGoal;
  /** By a goal's id or its chat's. -1 if there is none. */
  indexOf(id: string): number;
}

/** One profile's goals, each once. */
export interface GoalTable {
  open: StoredGoal[];
  done: ClosedGoals;
  cleared: ClosedGoals;
  /** The rows that are no goal of their own: unreadable ones, and the leftovers of compression. */
  unlisted: GoalRow[];
}

export const checkedInAt = ({ record }: StoredGoal) => record.last_turn_at ?? record.created_at ?? 0;

export const newestFirst = (a: { id: string; at: number }, b: { id: string; at: number }) =>
  b.at - a.at || (a.id < b.id ? -1 : 1);

export const allOf = ({ summary, goalAt }: ClosedGoals) =>
  Array.from({ length: summary.size }, (_, index) => goalAt(index));

export const rowsOf = ({ open, done, cleared, unlisted }: GoalTable): GoalRow[] => [
  ...open,
  ...allOf(done),
  ...allOf(cleared),
  ...unlisted,
];

const looksOf = ({ sessionId, fingerprint, stop, chat }: StoredGoal) =>
  `${sessionId}${fingerprint}${stop}${chat === null}${chat?.title}`;

const membersOf = new WeakMap<ClosedGoals, StoredGoal[]>();

/** The earlier one while it has the same goals, so that what was made from it stays valid. */
function closedGoals(unordered: StoredGoal[], earlier: ClosedGoals | undefined): ClosedGoals {
  const known = earlier && membersOf.get(earlier);
  if (known && sameItems(known, unordered)) return earlier;
  const ordered = unordered.map((goal) => ({ id: goal.id, at: checkedInAt(goal), goal })).sort(newestFirst);
  const goals = ordered.map(({ goal }) => goal);
  const closed: ClosedGoals = {
    summary: {
      size: goals.length,
      achieved: goals.filter(({ stop }) => stop === "achieved").length,
      newestAt: ordered[0]?.at ?? null,
      looks: digest(goals.map(looksOf).join("\0")),
    },
    keys: () => ordered.map(({ id, at, goal }) => [id, goal.sessionId, at, goal.stop === "achieved"]),
    goalAt: (index) => goals[index] as StoredGoal,
    indexOf: (id) => goals.findIndex((goal) => goal.id === id || goal.sessionId === id),
  };
  membersOf.set(closed, unordered);
  return closed;
}

const wasCompressed = (goal: StoredGoal) => goal.chat?.endReason === "compression";

/** Of two copies of one goal, whether the first is the one that Hermes carried forward. */
function supersedes(goal: StoredGoal, twin: StoredGoal): boolean {
  if ((goal.group === null) !== (twin.group === null)) return goal.group !== null;
  if (wasCompressed(goal) !== wasCompressed(twin)) return wasCompressed(twin);
  return (goal.record.last_turn_at ?? 0) >= (twin.record.last_turn_at ?? 0);
}

export function goalTable(rows: GoalRow[], earlier?: GoalTable): GoalTable {
  const byId = new Map<string, StoredGoal>();
  const copied = new Set<string>();
  const turnOf = ({ id, record }: StoredGoal) => `${id}@${record.last_turn_at}`;
  for (const row of rows) {
    if ("problem" in row) continue;
    if (row.group === null && row.record.last_verdict === "done") copied.add(turnOf(row));
    if (row.group === null && wasCompressed(row)) continue;
    const twin = byId.get(row.id);
    if (!twin || supersedes(row, twin)) byId.set(row.id, row);
  }
  const goals = [...byId.values()].map((goal) =>
    copied.size && copied.has(turnOf(goal)) ? standingOfCopy(goal) : goal,
  );
  const isDone = ({ stop }: StoredGoal) => stop === "achieved" || stop === "unconfirmed";
  return {
    open: goals.filter((goal) => goal.group !== null && !isDone(goal)),
    done: closedGoals(goals.filter(isDone), earlier?.done),
    cleared: closedGoals(
      goals.filter(({ group }) => group === null),
      earlier?.cleared,
    ),
    unlisted: rows.filter((row) => "problem" in row || byId.get(row.id) !== row),
  };
}

export const NO_GOALS = goalTable([]);

export const rowProblems = ({ unlisted }: GoalTable) =>
  unlisted.flatMap((row) => ("problem" in row ? row.problem : []));

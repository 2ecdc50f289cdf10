import { isDeepStrictEqual } from "node:util";
import type { StoredGoal } from "@standup/shared/hermes/goal-table.ts";
import type { Agent } from "@standup/shared/hermes/team.ts";
import { readCursor, saveCursor } from "@standup/shared/server/cursors.ts";
import { ifPossible } from "@standup/shared/server/store.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { type FlaggableGoal, isJustResumed } from "../model/attention.ts";

type Times = Record<string, number>;

const seenHere = new WeakMap<Agent, Times>();
const keyOf = ({ id, record }: StoredGoal) => `${id}@${record.last_turn_at}`;

/** Hermes records no time for a resume, so the first sight of one is kept until the goal has a turn or stops. */
export function withResumeTimes(
  { store, now }: Suite,
  agent: Agent,
  goals: StoredGoal[],
): (StoredGoal & FlaggableGoal)[] {
  const resumed = goals.filter(({ record }) => isJustResumed(record)).map(keyOf);
  if (resumed.length === 0 && !seenHere.has(agent)) return goals;
  const name = `goals-resumed:${agent.key}`;
  const stored = ifPossible(() => readCursor<Times>(store, name));
  const known = { ...seenHere.get(agent), ...stored };
  const times = Object.fromEntries(resumed.map((key) => [key, Math.min(known[key] ?? Infinity, now())]));
  if (!isDeepStrictEqual(times, stored)) ifPossible(() => store.write(() => saveCursor(store, name, times), 0));
  if (resumed.length > 0) seenHere.set(agent, times);
  else seenHere.delete(agent);
  return goals.map((goal) => (isJustResumed(goal.record) ? { ...goal, resumedAt: times[keyOf(goal)] } : goal));
}

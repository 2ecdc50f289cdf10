import { HOUR } from "@standup/shared/model/time.ts";
import { expect, test } from "vitest";
import { stopped } from "../records/goal-record.ts";
import { ago } from "../records/time.ts";
import { codesOf, goalsHome } from "./goals-home.ts";

test("an old goal that is resumed stalls only after a quiet time from then, also across a restart", async () => {
  const { home, onlyGoal } = goalsHome();
  const state = home.state();
  const longAgo = { created_at: ago({ days: 10 }), last_turn_at: ago({ days: 9 }) };
  const { sessionId } = state.addGoal({ ...stopped.byUser(), ...longAgo });
  state.transact((db) => db.prepare("UPDATE messages SET timestamp = ?").run(longAgo.last_turn_at));
  const resume = () => state.updateGoal(sessionId, { status: "active", paused_reason: null, turns_used: 0 });
  resume();
  expect(await onlyGoal()).toMatchObject({ resumed: true, attention: [] });

  const later = goalsHome(home);
  later.passTime(25 * HOUR);
  expect(codesOf(await later.onlyGoal())).toEqual(["stalled"]);
  state.updateGoal(sessionId, stopped.byUser());
  await later.onlyGoal();
  resume();
  expect(codesOf(await later.onlyGoal())).toEqual([]);
});

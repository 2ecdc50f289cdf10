import { expect, test } from "vitest";
import { standup } from "../installed/built-command.ts";
import { type GoalFields, stopped } from "../records/goal-record.ts";
import { now } from "../records/time.ts";
import { goalsHome, IMPOSSIBLE } from "./goals-home.ts";

const UNREADABLE = "Ο πράκτορας περιμένει την απάντηση του χρήστη.";

function withGoal(goal: GoalFields) {
  const app = goalsHome();
  const { sessionId } = app.home.state().addGoal(goal);
  return { ...app, waitStrictly: () => standup(app.home, "wait", sessionId, "--strict", "--timeout", "0") };
}

test("a done goal whose reason cannot be read is no win and no alarm, anywhere", async () => {
  const { home, onlyGoal, list, status, call, waitStrictly } = withGoal(stopped.done(UNREADABLE));
  expect(await onlyGoal()).toMatchObject({ group: "done", achieved: false, unconfirmed: true, attention: [] });
  expect((await list()).counts).toMatchObject({ waiting: 0, done: 1, achieved: 0, attention: 0 });
  expect(await status()).toMatchObject({ needsYou: [], attention: [] });
  await call("goals-page/pulse");
  expect((await call("feed/cards")).cards).toMatchObject([{ outcome: "info", label: "Goal done, unconfirmed" }]);
  expect(standup(home, "goals").stdout).toContain("done, unconfirmed");
  expect(waitStrictly()).toMatchObject({ status: 1, stdout: expect.stringContaining("done, unconfirmed") });
});

test("the same reason from a judge that could have said blocked is a win", async () => {
  const { onlyGoal, waitStrictly } = withGoal({ ...stopped.done(UNREADABLE), waiting_on_delegations: 0 });
  expect(await onlyGoal()).toMatchObject({ group: "done", achieved: true, unconfirmed: false });
  expect(waitStrictly().status).toBe(0);
});

test.each([
  [IMPOSSIBLE, false],
  ["The summary is saved and the tests pass.", true],
])("a later release that copies an older done goal to a new chat makes no win of it: %s", async (reason, achieved) => {
  const { home, onlyGoal } = goalsHome();
  const state = home.state();
  const copy = state.compress(state.addGoal(stopped.done(reason)).sessionId);
  state.updateGoal(copy, { waiting_on_delegations: 0 });
  expect(await onlyGoal()).toMatchObject({ achieved, unconfirmed: !achieved });
  state.updateGoal(copy, { last_turn_at: now() + 60 });
  expect((await onlyGoal()).achieved).toBe(true);
});

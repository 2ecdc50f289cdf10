import { HOUR, MINUTE } from "@standup/shared/model/time.ts";
import { describe, expect, test } from "vitest";
import { type GoalFields, goalGate, stopped } from "../records/goal-record.ts";
import type { SessionFields } from "../records/state-db.ts";
import { ago, fromNow } from "../records/time.ts";
import { ASKS, codesOf, goalsHome, IMPOSSIBLE } from "./goals-home.ts";

const UNCLEAR = "The target is unclear and the agent asked which site is meant.";

function withGoal(goal: GoalFields, session?: SessionFields) {
  const app = goalsHome();
  const state = app.home.state();
  return { ...app, state, ...state.addGoal(goal, session) };
}

describe("groups", () => {
  test("a done goal that waits for a decision is Waiting on you, and no success", async () => {
    const { onlyGoal, list, call } = withGoal(stopped.done(ASKS));
    const goal = await onlyGoal();
    expect(goal).toMatchObject({ group: "waiting", status: "done", achieved: false, attention: [], reason: ASKS });
    expect(ASKS).toContain(goal.matched);
    expect((await list()).counts).toEqual({ waiting: 1, active: 0, paused: 0, done: 0, achieved: 0, attention: 0 });
    await call("goals-page/pulse");
    expect((await call("feed/cards")).cards).toMatchObject([{ outcome: "needs-you" }]);
  });

  test("the user's message folds it under You replied, and a notice does not", async () => {
    const { onlyGoal, status, state, sessionId } = withGoal(stopped.done(ASKS));
    state.addMessage(sessionId, { content: "Compare the plans.", timestamp: ago({ minutes: 20 }) });
    for (const content of [
      "[CONTEXT COMPACTION — REFERENCE ONLY] Earlier turns were compacted",
      "[System: The active model for this chat has changed to stub-2.]",
    ])
      state.addMessage(sessionId, { content, timestamp: ago({ minutes: 2 }) });
    expect(await onlyGoal()).toMatchObject({ section: "waiting", repliedAt: null });
    expect((await status()).counts.needsYou).toBe(1);

    const timestamp = Math.ceil(ago({ minutes: 1 }));
    state.addMessage(sessionId, { content: "The cheaper one.", timestamp });
    const repliedAt = new Date(timestamp * 1000).toISOString();
    expect(await onlyGoal()).toMatchObject({ group: "waiting", section: "replied", achieved: false, repliedAt });
    expect((await status()).counts.needsYou).toBe(0);
  });

  test.each([
    ["overheard in a group", { observed: 1 }],
    ["undone", { active: 0 }],
    ["the agent's", { role: "assistant" }],
  ])("a message that was %s is no reply", async (_, fields) => {
    const { onlyGoal, state, sessionId } = withGoal(stopped.done(ASKS));
    state.addMessage(sessionId, fields);
    expect((await onlyGoal()).repliedAt).toBeNull();
  });

  test.each([
    ["Order one.", "waiting"],
    ["Order one.\n\n[Your active task list was preserved across context compression]", "waiting"],
    ["The cheaper one.", "replied"],
  ])("a compaction that ends on %j leaves it %s", async (content, section) => {
    const { onlyGoal, state, sessionId } = withGoal(stopped.done(ASKS));
    state.addMessage(sessionId, { content: "Order one.", timestamp: ago({ minutes: 20 }), active: 0, compacted: 1 });
    const timestamp = ago({ minutes: 1 });
    state.addMessage(sessionId, { role: "assistant", content: "[CONTEXT SUMMARY]: Plans.", timestamp });
    state.addMessage(sessionId, { content, timestamp: timestamp + 1e-6 });
    expect((await onlyGoal()).section).toBe(section);
  });

  test("a done goal that was impossible is Done, blocked and not achieved", async () => {
    expect(await withGoal(stopped.done(IMPOSSIBLE)).onlyGoal()).toMatchObject({
      group: "done",
      achieved: false,
      attention: [{ code: "blocked", evidence: IMPOSSIBLE }],
    });
  });

  test.each(["judged unachievable: ", "judge blocked: ", "another release's prefix: "])(
    "a blocked verdict after %j that asks the user is Waiting on you",
    async (prefix) => {
      const goal = await withGoal({ ...stopped.blocked(UNCLEAR), paused_reason: prefix + UNCLEAR }).onlyGoal();
      expect(goal).toMatchObject({ group: "waiting", status: "paused", reason: UNCLEAR, attention: [] });
    },
  );

  test("once resumed it is Active, and the old verdict raises nothing", async () => {
    const { onlyGoal } = withGoal({
      ...stopped.blocked(UNCLEAR),
      status: "active",
      turns_used: 0,
      paused_reason: null,
    });
    expect(await onlyGoal()).toMatchObject({ group: "active", attention: [], judge: { beforeResume: true } });
  });

  test("an unreachable judge is Paused and judge-failing", async () => {
    const goal = await withGoal(stopped.judgeUnreachable(6)).onlyGoal();
    expect([goal.group, codesOf(goal)]).toEqual(["paused", ["judge-failing"]]);
  });

  test("words quoted from an unreadable judge trigger nothing", async () => {
    const last_reason = "judge reply was not JSON: 'We need the user to approve…'";
    const goal = await withGoal({ last_reason, consecutive_parse_failures: 1 }).onlyGoal();
    expect(goal).toMatchObject({ group: "active", attention: [], matched: null });
  });

  test("turns are given as turns, never as progress", async () => {
    const goal = await withGoal({ turns_used: 75, max_turns: 150 }).onlyGoal();
    expect(goal).toMatchObject({ turnsUsed: 75, maxTurns: 150 });
    expect(Object.keys(goal).join()).not.toMatch(/percent|progress/i);
  });

  test("old active goals are stalled, and an unset time is no date", async () => {
    const { state, list } = withGoal({ last_turn_at: ago({ days: 3 }) }, { ended_at: ago({ days: 3 }) });
    state.addGoal({ last_turn_at: 0, turns_used: 0, created_at: ago({ days: 2 }) });
    const { goals, counts } = await list();
    expect(goals.map(codesOf)).toEqual([["stalled"], ["stalled"]]);
    expect(goals.map(({ lastCheckInAt }) => lastCheckInAt)).toEqual([null, expect.stringMatching(/^2/)]);
    expect(counts).toMatchObject({ active: 2, attention: 2 });
  });

  test("a long wait on a process is overdue, and a deadline only ten minutes after it", async () => {
    const { state, list, passTime } = withGoal({ waiting_on_pid: 4242, waiting_since: ago({ hours: 23 }) });
    state.addGoal({ last_turn_at: ago({ hours: 5 }), waiting_until: fromNow({ minutes: 10 }) });
    const flags = async () => (await list()).goals.map((goal) => [goal.group, ...codesOf(goal)]);
    passTime(19 * MINUTE);
    expect(await flags()).toEqual([["active", "wait-overdue"], ["active"]]);
    passTime(2 * MINUTE);
    expect((await flags())[1]).toEqual(["active", "wait-overdue"]);
  });

  test.each(["active", "done"])("a compressed %s goal is one goal, in the child chat", async (status) => {
    const { onlyGoal, list, state, sessionId } = withGoal({ status });
    const { id } = await onlyGoal();
    const child = state.compress(state.compress(sessionId));
    expect(await onlyGoal()).toMatchObject({ id, status, sessionId: child });
    state.deleteSession(sessionId);
    expect((await list("cleared=1")).goals).toMatchObject([{ id, sessionId: child }]);
  });

  test("the chat's title names a bare URL, and an empty contract gives no sections", async () => {
    const { onlyGoal, status } = withGoal({ goal: "https://example.com/issues/7" }, { title: "Fix the login" });
    const empty = { outcome: null, verification: null, constraints: null, boundaries: null, stopWhen: null };
    expect(await onlyGoal()).toMatchObject({ title: "Fix the login", ...empty, subgoals: [], gates: [], wait: null });
    expect((await status()).agents[0]?.doing?.title).toBe("Fix the login");
  });

  test("a cleared goal is counted nowhere, and shown only on request", async () => {
    const { list } = withGoal({ ...stopped.done("All checks pass."), status: "cleared" });
    expect((await list()).goals).toEqual([]);
    const { goals, counts } = await list("cleared=1");
    expect(goals).toMatchObject([{ group: null, achieved: false, attention: [] }]);
    expect(Math.max(...Object.values(counts))).toBe(0);
  });
});

describe("flags", () => {
  const failingGate = goalGate({ command: "make check", attempts: 1, last_exit_code: 2 });
  const compressionPause = { status: "paused", paused_reason: "context compression exhausted twice consecutively" };

  test.each<[string, GoalFields, string[]]>([
    ["the user's pause", stopped.byUser(), []],
    ["Ctrl+C", { status: "paused", paused_reason: "user-interrupted (Ctrl+C)" }, []],
    ["the user's pause after a blocked verdict", { ...stopped.blocked(UNCLEAR), ...stopped.byUser() }, []],
    ["a blocked verdict that asks nothing", stopped.blocked(IMPOSSIBLE), ["blocked"]],
    ["used-up turns, whatever the reason asks", { ...stopped.outOfTurns(), last_reason: ASKS }, ["budget-exhausted"]],
    ["an unreadable judge", stopped.judgeUnreadable(), ["judge-failing"]],
    ["two judge failures in a row", { consecutive_transport_failures: 2 }, ["judge-failing"]],
    ["failures from before a resume", { consecutive_transport_failures: 6, turns_used: 1 }, []],
    ["an exhausted gate", stopped.gateExhausted("make check", "1 failed"), ["gate-failing"]],
    [
      "gates that could not run",
      { status: "paused", paused_reason: "quality gates not run: no cwd" },
      ["gate-failing"],
    ],
    ["a failing gate", { gates: [failingGate] }, ["gate-failing"]],
    ["a passing gate", { gates: [{ ...failingGate, last_exit_code: 0 }] }, []],
    ["any other pause", compressionPause, ["auto-paused"]],
    [
      "another pause over a failing gate",
      { ...compressionPause, gates: [failingGate] },
      ["auto-paused", "gate-failing"],
    ],
    ["delegations past a deadline", { waiting_on_delegations: 2, waiting_until: ago({ hours: 1 }) }, ["wait-overdue"]],
  ])("%s", async (_, fields, codes) => {
    expect(codesOf(await withGoal(fields).onlyGoal())).toEqual(codes);
  });

  test("a goal stalls by the clock alone, works again after a message, and stalls when its chat goes", async () => {
    const { onlyGoal, passTime, state, sessionId, now } = withGoal({});
    expect((await onlyGoal()).section).toBe("active");
    passTime(2 * HOUR);
    expect((await onlyGoal()).attention).toEqual([
      { code: "stalled", evidence: "No turn or message for over 2 hours" },
    ]);
    state.addMessage(sessionId, { role: "assistant", timestamp: now() / 1000 });
    expect((await onlyGoal()).section).toBe("active");
    state.deleteSession(sessionId);
    expect(await onlyGoal()).toMatchObject({ section: "stalled", hasChat: false });
  });
});

test.each<[SessionFields, unknown]>([
  [{}, null],
  [{ estimated_cost_usd: 0, cost_status: "unknown" }, null],
  [
    { estimated_cost_usd: 0, cost_status: "included" },
    { usd: 0, estimated: true },
  ],
  [
    { estimated_cost_usd: 0.4, cost_status: "estimated" },
    { usd: 0.4, estimated: true },
  ],
  [
    { estimated_cost_usd: 0.4, actual_cost_usd: 0.5 },
    { usd: 0.5, estimated: false },
  ],
])("the cost of a chat with %j is %j", async (session, cost) => {
  expect((await withGoal({}, session).onlyGoal()).chat).toEqual({ title: null, tokens: null, cost });
});

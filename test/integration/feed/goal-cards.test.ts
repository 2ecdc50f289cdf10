import { digest } from "@standup/shared/system/digest.ts";
import { expect, test } from "vitest";
import { inProcess } from "../../in-process.ts";
import { type GoalFields, stopped } from "../../records/goal-record.ts";
import { ago, now } from "../../records/time.ts";
import { feedRig, titles } from "./feed-rig.ts";

const ACHIEVED = stopped.done("The export was moved and its checks pass.");
const ON_HOLD = "Work is on hold until the owner picks one of the two hosting plans.";
const GONE = "The named bucket was deleted last year, so nothing can be restored.";
const RECORDED_DONE = "Hermes recorded this goal as done.";
const PAUSED = { outcome: "failure", label: "Paused by Hermes" };

test.each<[string, GoalFields, object]>([
  ["achieved", ACHIEVED, { outcome: "success", label: "Goal achieved", note: null }],
  ["done, but waiting", stopped.done(ON_HOLD), { outcome: "needs-you", body: ON_HOLD, note: RECORDED_DONE }],
  ["done, but blocked", stopped.done(GONE), { outcome: "failure", label: "Goal blocked", note: RECORDED_DONE }],
  ["paused for the user", stopped.blocked(ON_HOLD), { outcome: "needs-you", body: ON_HOLD, note: null }],
  ["paused as blocked", stopped.blocked(GONE), { outcome: "failure", label: "Goal blocked", body: GONE }],
  ["out of turns", stopped.outOfTurns(), { ...PAUSED, body: "turn budget exhausted (20/20)" }],
  ["without a judge", stopped.judgeUnreachable(), PAUSED],
  ["with an unreadable judge", stopped.judgeUnreadable(), PAUSED],
  ["failing its gate", stopped.gateExhausted("npm test", "1 failed"), PAUSED],
  ["paused for an unknown reason", { status: "paused", paused_reason: "context exhausted" }, PAUSED],
])("a goal that is %s makes one card", async (_name, goal, card) => {
  const { home, cards } = feedRig();
  const { sessionId } = home.state("coder").addGoal({ goal: "Move the export", ...goal });
  expect(await cards()).toMatchObject([
    { source: "goal", agent: "coder", title: "Move the export", sessionId, ...card },
  ]);
});

test("active, resumed, cleared and user-paused goals make none", async () => {
  const { home, cards } = feedRig();
  const resumed = { ...ACHIEVED, status: "active", turns_used: 0 };
  for (const goal of [{}, resumed, { ...ACHIEVED, status: "cleared" }, stopped.byUser()]) home.state().addGoal(goal);
  expect(await cards()).toEqual([]);
});

test("a compression copy makes no second card, and a second ending does", async () => {
  const { home, cards } = feedRig();
  const { sessionId } = home.state().addGoal(stopped.outOfTurns());
  await cards();
  const child = home.state().compress(sessionId);
  expect(await cards()).toHaveLength(1);

  home.state().updateGoal(child, { ...ACHIEVED, paused_reason: null, last_turn_at: now() });
  expect(await cards()).toMatchObject([{ outcome: "success", sessionId: child }, PAUSED]);
});

test("history is imported read, at its own times, and so is a later profile's past", async () => {
  const { home, cards } = feedRig();
  const times = Array.from({ length: 130 }, (_, index) => Math.floor(ago({ hours: index + 1 })));
  const state = home.state();
  state.transact(() => times.map((last_turn_at) => state.addGoal({ ...ACHIEVED, last_turn_at })));
  const history = await cards();
  expect(history.map(({ at }) => Date.parse(at) / 1000)).toEqual(times);
  expect(await cards({ unread: "1" })).toEqual([]);

  home.state("restored").addGoal({ ...ACHIEVED, goal: "Old", last_turn_at: ago({ days: 9 }) });
  home.state("restored").addGoal({ ...ACHIEVED, goal: "New", last_turn_at: now() });
  expect(titles(await cards({ unread: "1" }))).toEqual(["New"]);
});

test("a corrupt profile and a broken row are named and hide nothing else", async () => {
  const { home, cards, collect } = feedRig();
  home.write("profiles/broken/state.db", "not a database ".repeat(50));
  home.state("coder").setMeta("goal:bad", "{");
  home.state("coder").addGoal(ACHIEVED);
  expect(await cards()).toHaveLength(1);
  expect(collect()).toEqual([expect.stringContaining("broken/state.db"), expect.stringContaining("bad")]);
});

test("a goal that replaces another gets its own card, and the thumb stays on the first", async () => {
  const { home, cards, call } = feedRig();
  const { sessionId } = home.state().addGoal({ ...ACHIEVED, goal: "First" });
  await call(`feed/cards/${(await cards())[0]?.id}/reaction`, { reaction: "up" });
  home.state().setGoal(sessionId, { ...ACHIEVED, goal: "Second", last_turn_at: now() });
  expect(await cards()).toMatchObject([
    { title: "Second", reaction: null },
    { title: "First", reaction: "up" },
  ]);
});

test("unread is the same under any agent filter and in a second dashboard", async () => {
  const { home, cards, call } = feedRig();
  const second = inProcess(home);
  await cards();
  home.state("a").addGoal({ ...ACHIEVED, last_turn_at: now() });
  const unread = await cards({ unread: "1" });
  expect(unread).toHaveLength(1);
  expect(await call("feed/cards?agent=b")).toMatchObject({ cards: [], unread: 1 });
  expect(await second.call("feed/cards")).toMatchObject({ unread: 1 });

  await call(`feed/cards/${unread[0]?.id}/unread`, { unread: false });
  for (const ask of [call, second.call])
    expect(await ask("feed/cards?unread=1")).toMatchObject({ cards: [], unread: 0 });
});

test("Mark all read spares a card that came after the page", async () => {
  const { cards, call, tool } = feedRig();
  tool({ agent: "coder" }, "feed_post", { title: "Seen", body: "" });
  const { revision } = await call("feed/cards");
  tool({ agent: "coder" }, "feed_post", { title: "Unseen", body: "" });
  await call("feed/read-all", { revision });
  expect(titles(await cards({ unread: "1" }))).toEqual(["Unseen"]);
});

test("a goal's card stops asking once the user replied, also after its chat is pruned", async () => {
  const { home, cards } = feedRig();
  const { sessionId } = home.state().addGoal({ ...stopped.blocked(ON_HOLD), last_turn_at: ago({ hours: 1 }) });
  const [asking] = await cards({ outcome: "needs-you" });
  home.state().addMessage(sessionId, { role: "user", content: "Take the cheaper one.", timestamp: now() });
  const replied = [{ id: asking?.id, outcome: "info", label: "Goal stopped, you replied", body: ON_HOLD }];
  expect(await cards()).toMatchObject(replied);
  home.state().deleteSession(sessionId);
  expect(await cards()).toMatchObject(replied);
});

test("a goal's card stops asking once the goal runs again", async () => {
  const { home, cards } = feedRig();
  const { sessionId } = home.state().addGoal(stopped.blocked(ON_HOLD));
  await cards();
  home.state().updateGoal(sessionId, { status: "active", turns_used: 0 });
  expect(await cards()).toMatchObject([{ outcome: "info", label: "Goal stopped, no longer waiting" }]);
});

test("a card's id comes from the reason as written, so masking it does not double a card stored earlier", async () => {
  const { home, cards, call } = feedRig();
  const paused_reason = `quality gate exhausted 3 retries: $ deploy ghp_${"A1".repeat(18)}`;
  home.state().addGoal({ status: "paused", paused_reason, last_turn_at: 1_700_000_000 });
  const [goal] = (await call("goals-page/goals")).goals;
  expect(await cards()).toMatchObject([{ id: digest("goal", goal.id, 1_700_000_000_000, "paused", paused_reason) }]);
});

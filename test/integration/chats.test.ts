import { readLiveChats } from "@standup/shared/hermes/live-chats.ts";
import { readOnly } from "@standup/shared/hermes/read-only.ts";
import type { LiveChats } from "@standup/shared/model/chat-turn.ts";
import { describeDoing } from "@standup/shared/model/status.ts";
import { DAY, HOUR, MINUTE } from "@standup/shared/model/time.ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { APPROVAL_TIMED_OUT, DEAD_PID, writeGateway, writeHookRecord } from "../records/gateway-files.ts";
import { stopped } from "../records/goal-record.ts";
import { testHome } from "../records/test-home.ts";
import { ago, now } from "../records/time.ts";
import { ASKS, goalsHome } from "./goals-home.ts";

const REGION = { question: "Which region?", choices: ["Frankfurt", "Dublin"] };
const TOKEN = `ghp_${"a1B2".repeat(9)}`;

function chatsHome() {
  const rig = goalsHome();
  const codes = async () => {
    const { needsYou, attention } = await rig.status();
    return [...needsYou, ...attention].map(({ code }) => code);
  };
  const line = async () => {
    const [first] = (await rig.status()).agents;
    return first && { text: describeDoing(first), idle: first.idle };
  };
  return { ...rig, state: rig.home.state(), codes, line };
}

describe("questions", () => {
  test.each([
    ["one question", REGION, { user_response: "Dublin" }],
    ["a list of questions", { questions: [REGION] }, { responses: [{ status: "answered" }], outcome: "submitted" }],
  ])("%s needs the user, says where, and leaves when it is answered", async (_, args, answer) => {
    const { state, status, codes, line } = chatsHome();
    const chat = state.addThread("Ops", "Make a bucket.", undefined, { thread_id: "7" });
    const result = state.addCall(chat, "clarify", args);
    state.addMessage(chat, { role: "session_meta", content: null });
    state.addMessage(chat, { content: "[Bo] Lunch?", observed: 1 });
    expect((await status()).needsYou).toMatchObject([
      {
        source: "chat",
        title: "Which region?",
        evidence: expect.stringContaining("Frankfurt / Dublin\nAsked in the Telegram chat “Ops”, thread 7."),
        actions: ["reply", "handled", "snooze"],
        links: { sessionId: chat },
      },
    ]);
    expect(await line()).toEqual({ text: "Waiting for you: Make a bucket.", idle: true });
    result(answer);
    expect(await codes()).toEqual([]);
    expect(await line()).toEqual({ text: "Make a bucket.", idle: false });
  });

  test.each([
    ["clarify", REGION, { user_response: "[user did not respond within 60m]" }, "question", "Which region?"],
    ["clarify", { questions: [REGION] }, { responses: [], outcome: "timed_out" }, "question", "Which region?"],
    ["terminal", { command: `rm -rf x ${TOKEN}` }, APPROVAL_TIMED_OUT, "approval", "rm -rf x [masked]"],
  ])("a %s call that timed out stays until a person writes (%#)", async (tool, args, result, kind, title) => {
    const { state, status, codes, passTime } = chatsHome();
    const chat = state.addThread("Ops");
    state.addCall(chat, tool, args)(result);
    state.addAnswer(chat, "I will wait.");
    state.addMessage(chat, { content: "[Ann] [Continuing toward your standing goal]" });
    state.addAnswer(chat);
    state.endSession(chat, "session_reset");
    passTime(3 * DAY);
    expect((await status()).needsYou).toMatchObject([{ code: `${kind}-timed-out`, title }]);
    state.addMessage(chat, { content: "Dublin" });
    expect(await codes()).toEqual([]);
  });

  test("one that timed out leaves when a later one is answered, or the thread moves to a new chat", async () => {
    const { state, codes } = chatsHome();
    const [first, second] = [state.addThread("Ops"), state.addThread("Sales")] as const;
    for (const chat of [first, second]) state.addCall(chat, "terminal", { command: "rm -rf x" })(APPROVAL_TIMED_OUT);
    expect(await codes()).toHaveLength(2);
    state.addCall(first, "clarify", REGION)({ user_response: "Dublin" });
    state.endSession(second, "session_reset");
    state.addThread("Sales", "Hello", now());
    expect(await codes()).toEqual([]);
  });

  test("an empty answer is a time-out only after the chat screen's five minutes", async () => {
    const { state, status } = chatsHome();
    for (const minutes of [1, 6])
      state.addCall(
        state.addSession({ source: "tui" }),
        "clarify",
        { question: `After ${minutes}` },
        ago({ minutes }),
      )({ user_response: "" });
    expect((await status()).needsYou).toMatchObject([{ code: "question-timed-out", title: "After 6" }]);
  });

  test("following a chat message by message gives what one read of it gives", () => {
    const steps = fc.array(fc.tuple(fc.nat(1), fc.nat(7), fc.boolean()), { maxLength: 14 });
    const results = [{ user_response: "[user did not respond]" }, { user_response: "Dublin" }, APPROVAL_TIMED_OUT, {}];
    const property = fc.property(steps, (taken) => {
      const state = testHome().state();
      const chats = [state.addThread("Ops"), state.addThread("Sales")];
      const pending = new Map<string, (result: object) => void>();
      const liveChats = (earlier?: LiveChats) => readOnly(state.path, (db) => readLiveChats(db, earlier));
      let followed = liveChats();
      for (const [which, step, looks] of taken) {
        const chat = chats[which] ?? "";
        const result = pending.get(chat);
        pending.delete(chat);
        if (result) result(results[step % 4] ?? {});
        else if (step < 2) state.addMessage(chat, { content: step ? "Yes" : "[Continuing toward your standing goal]" });
        else if (step < 4) state.addAnswer(chat);
        else pending.set(chat, state.addCall(chat, step < 6 ? "clarify" : "terminal", { ...REGION, command: "rm x" }));
        if (looks) followed = liveChats(followed);
      }
      const byId = ({ chats }: LiveChats) => Object.fromEntries(chats.map((chat) => [chat.id, chat]));
      expect(byId(liveChats(followed))).toEqual(byId(liveChats()));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test("a first read finds one behind thousands of later messages and chats", async () => {
    const { state, codes } = chatsHome();
    state.transact(() => {
      state.addCall(state.addThread("Ops", "Go", ago({ days: 2 })), "clarify", REGION, ago({ days: 2 }));
      for (let run = 0; run < 1500; run++) state.addAnswer(state.addSession({ id: `cron_a_${run}`, source: "cron" }));
    });
    expect(await codes()).toEqual(["question-open"]);
  });

  test("a mark on an open question holds when it times out, and not for the next one", async () => {
    const { state, status, codes, mark } = chatsHome();
    const chat = state.addThread("Ops");
    const result = state.addCall(chat, "clarify", REGION);
    for (const item of (await status()).needsYou) await mark(item);
    result({ user_response: "[user did not respond within 60m]" });
    expect(await codes()).toEqual([]);
    state.addCall(chat, "clarify", REGION);
    expect(await codes()).toEqual(["question-open"]);
  });

  test("a question that timed out and the goal that then waits are one item", async () => {
    const { state, status } = chatsHome();
    const chat = state.addThread("Ops");
    state.addCall(chat, "clarify", REGION)({ user_response: "[user did not respond within 60m]" });
    state.addAnswer(chat);
    state.setGoal(chat, { ...stopped.done(ASKS), goal: "Make a bucket", last_turn_at: now() });
    expect((await status()).needsYou).toMatchObject([
      { code: "question-timed-out", evidence: expect.stringContaining("Make a bucket") },
    ]);
  });

  test("in a terminal it lasts as long as that process, or an hour when nothing names it", async () => {
    const { home, state, status, passTime } = chatsHome();
    for (const [id, pid] of Object.entries({ live: process.pid, killed: DEAD_PID, unknown: null })) {
      state.addCall(state.addSession({ id }), "clarify", { question: id });
      if (pid) writeHookRecord(home, { kind: "owner", sessionId: id, pid });
    }
    const asked = async () => (await status()).needsYou.map(({ title }) => title).sort();
    expect(await asked()).toEqual(["live", "unknown"]);
    passTime(HOUR + MINUTE);
    expect(await asked()).toEqual(["live"]);
  });
});

describe("approvals", () => {
  test("only a live process's request needs the user, and a delegated task's is answered in its parent", async () => {
    const { home, state, status, codes } = chatsHome();
    const chat = state.addThread("Ops");
    state.addCall(chat, "delegate_task", {});
    const helper = state.addSession({ source: "subagent", parent_session_id: chat });
    state.addCall(helper, "terminal", { command: "rm -rf build" });
    const request = { kind: "approval", sessionId: helper, command: `rm -rf build ${TOKEN}`, why: "recursive delete" };
    writeHookRecord(home, { ...request, pid: DEAD_PID });
    expect(await codes()).toEqual([]);
    const resolve = writeHookRecord(home, request);
    expect(await status()).toMatchObject({
      needsYou: [{ title: "rm -rf build [masked]", nextStep: "Send /approve or /deny in the Telegram chat “Ops”." }],
      agents: [{ idle: true }],
    });
    resolve();
    expect(await codes()).toEqual([]);
  });

  test("a profile that is left out shows nothing, and a broken record hides no other", async () => {
    const { home, status } = chatsHome();
    home.profile("private");
    home.write("standup/config.yaml", "agents: {exclude: private}");
    home.write("profiles/.standup-hooks/wait.1.a.json", "{");
    writeHookRecord(home, { kind: "approval", agent: "private", command: "secret plan" });
    writeHookRecord(home, { kind: "approval", command: "rm -rf build" });
    expect((await status()).needsYou.map(({ title }) => title)).toEqual(["rm -rf build"]);
  });
});

test("an hour of busy, healthy chats raises nothing", async () => {
  const { home, state, codes, passTime, now: clock } = chatsHome();
  writeGateway(home, "default", { active_agents: 1 });
  const chat = state.addThread("Ops");
  state.addCall(state.addSession({ source: "subagent" }), "clarify", REGION);
  state.addMessage(state.addThread("Odd"), { role: "assistant", tool_calls: "[{clarify", timestamp: "soon" as never });
  for (let step = 0; step < 12; step++) {
    const at = clock() / 1000;
    state.addMessage(chat, { timestamp: at });
    const result = state.addCall(chat, "terminal", { command: "grep -r BLOCKED logs" }, at);
    passTime(5 * MINUTE);
    expect(await codes()).toEqual([]);
    result({ output: JSON.stringify({ ...APPROVAL_TIMED_OUT, outcome: "timed_out" }) }, at + 290);
    state.addAnswer(chat, "Done. Anything else?", at + 295);
    expect(await codes()).toEqual([]);
  }
});

describe("the team line", () => {
  test.each([
    [{}, "[Ann] Compare\nthe plans", "Compare the plans"],
    [{}, `Use ${TOKEN}`, "Use [masked]"],
    [{}, '\0json:[{"type": "text", "text": "What is this?"}, {"type": "image_url"}]', "What is this?"],
    [{ id: "cron_a_20270101_000000", title: "Read my mail" }, "Read my mail", "a cron job"],
    [{ source: "cron" }, "Read my mail", "a cron job"],
    [{}, "work kanban task t_1", "a kanban task"],
  ])("names a finished chat by what it was asked, and is idle (%#)", async (session, content, name) => {
    const { state, line } = chatsHome();
    const chat = state.addSession(session);
    state.addMessage(chat, { content });
    state.addAnswer(chat);
    expect(await line()).toEqual({ text: `Idle · last chat: ${name}`, idle: true });
  });

  test("a resumed goal is not working until a turn runs", async () => {
    const { state, line, onlyGoal } = chatsHome();
    const { sessionId } = state.addGoal({ goal: "Ship it", turns_used: 0 });
    expect(await line()).toEqual({ text: "Resumed, waiting for a message: Ship it", idle: true });
    expect((await onlyGoal()).resumed).toBe(true);
    state.addMessage(sessionId);
    expect(await line()).toEqual({ text: "Ship it", idle: false });
  });

  test("a goal stops counting as work when it asks, when its process is killed, and when it goes quiet", async () => {
    const { home, state, line, passTime } = chatsHome();
    const { sessionId } = state.addGoal({ goal: "Ship it" });
    const result = state.addCall(sessionId, "clarify", REGION);
    expect(await line()).toEqual({ text: "Waiting for you: Ship it", idle: true });
    result({ user_response: "Dublin" });
    const remove = writeHookRecord(home, { kind: "owner", sessionId, pid: DEAD_PID });
    expect(await line()).toEqual({ text: "Interrupted: Ship it", idle: true });
    remove();
    expect(await line()).toEqual({ text: "Ship it", idle: false });
    passTime(11 * MINUTE);
    expect(await line()).toEqual({ text: "No turn is running: Ship it", idle: true });
  });
});

describe("replies to a waiting goal", () => {
  test.each([
    ["Which is cheaper?", "Plan A is.", false],
    ["Tell me the prices first.", "A costs 5, B costs 9. I still need your approval to order.", false],
    ["哪个更便宜？", "A 更便宜。要订购吗？", false],
    ["Plan A.", "Ordered. Want me to write it up too?", true],
    ["Plan A.", "Ordered. Anything else?", true],
  ])("after %j and %j, settled is %s", async (reply, answer, settled) => {
    const { state, status, onlyGoal } = chatsHome();
    const { sessionId } = state.addGoal(stopped.done(ASKS));
    state.addMessage(sessionId, { content: reply });
    state.addAnswer(sessionId, answer);
    const goal = await onlyGoal();
    expect([goal.lastWords, goal.section]).toEqual([answer, settled ? "replied" : "waiting"]);
    expect((await status()).needsYou.map(({ evidence }) => evidence)).toEqual(settled ? [] : [answer]);
    state.addMessage(sessionId, { content: "Yes, plan A." });
    state.addAnswer(sessionId, "Ordered.");
    state.addMessage(sessionId, { content: "What time is it?" });
    state.addAnswer(sessionId, "Noon. Shall I proceed with lunch?");
    expect((await status()).needsYou).toEqual([]);
  });

  test("an answered goal stays answered when its chat is pruned, and an unanswered one still waits", async () => {
    const { home, state, status } = chatsHome();
    const chats = ["Answered", "Open"].map((goal) => state.addGoal({ ...stopped.done(ASKS), goal }).sessionId);
    state.addMessage(chats[0] ?? "");
    await status();
    for (const chat of chats) state.deleteSession(chat);
    for (const read of [status, goalsHome(home).status])
      expect((await read()).needsYou.map(({ title }) => title)).toEqual(["Open"]);
  });
});

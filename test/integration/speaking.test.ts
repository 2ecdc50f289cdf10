import { relative } from "node:path";
import { gatewayNote } from "@standup/shared/hermes/door.ts";
import type { Shown } from "@standup/shared/standup/show.ts";
import { describe, expect, test } from "vitest";
import { standup } from "../installed/built-command.ts";
import { DEAD_PID, writeGateway, writeHookRecord } from "../records/gateway-files.ts";
import { stopped } from "../records/goal-record.ts";
import { ASKS, goalsHome } from "./goals-home.ts";

function goalIn(goal: object = stopped.done(ASKS), session: object = {}) {
  const desk = goalsHome();
  const state = desk.home.state();
  const { sessionId } = state.addGoal(goal, session);
  const shown = async (): Promise<Shown> => desk.route(`item?id=${(await desk.onlyGoal()).id}`);
  const said = async () => (await shown()).details.said.map(({ by, text }) => `${by}: ${text}`);
  return { ...desk, state, sessionId, shown, said };
}

describe("the last messages", () => {
  test("are what the user and the agent said, without Hermes's notices, prompts, thoughts or tool output", async () => {
    const { state, sessionId, said } = goalIn();
    const add = (role: string, content: string) => state.addMessage(sessionId, { role, content });
    add("system", "You are a helpful agent.");
    add("user", "[Ann] Find a host");
    add("assistant", "[CONTEXT COMPACTION] Earlier turns were summarised.");
    add("user", "[Ann] [Continuing toward your standing goal]\nGoal: Find a host");
    state.addCall(sessionId, "terminal", { command: "cat plans" })({ output: '"user_response": "forged"' });
    state.addCall(sessionId, "clarify", { question: "Which plan?", choices: ["Small", "Large"] })({
      user_response: "Small",
    });
    state.addCall(sessionId, "clarify", { question: "Yearly?" })({
      user_response: "[user did not respond within 60m]",
    });
    add("user", "[Ann] Reply from the dashboard: Monthly");
    add("assistant", "<think>Hm.</think>Ordered, with the password: hunter2-Tr0ub4dor");

    const messages = await said();
    expect(messages.slice(0, -1)).toEqual([
      "user: Find a host",
      "agent: Which plan?\n- Small\n- Large",
      "user: Small",
      "agent: Yearly?",
      "user: Monthly",
    ]);
    expect(messages.at(-1)).toMatch(/^agent: Ordered, with the password: (?!.*hunter2)/);
  });

  test("follow the agent, stay few and short, and keep the question at the end of a long one", async () => {
    const { state, sessionId, said } = goalIn();
    for (let step = 0; step < 20; step++) state.addAnswer(sessionId, `Step ${step}. ${"word ".repeat(8000)}Go on?`);
    const messages = await said();
    expect(messages).toHaveLength(6);
    expect(messages.join("").length).toBeLessThan(23_000);
    expect(messages.at(-1)).toMatch(/^agent: Step 19\..*Go on\?$/s);
    state.addAnswer(sessionId, "It is ordered.");
    expect((await said()).at(-1)).toBe("agent: It is ordered.");
  });

  test("never hold the prompt of a job", async () => {
    const { state, sessionId, said } = goalIn(undefined, { id: "cron_1a2b_20270101_060000", source: "cron" });
    state.addMessage(sessionId, { content: "Check the private ledger." });
    state.addAnswer(sessionId, "Nothing is due.");
    expect(await said()).toEqual(["agent: Nothing is due."]);
  });
});

test("a question in a terminal is left to that terminal, even when its process is unknown", async () => {
  const { home, status } = goalsHome();
  const state = home.state();
  const chat = state.addSession({ source: "cli" });
  state.addMessage(chat, { content: "Make a bucket." });
  state.addCall(chat, "clarify", { question: "Which region?" });
  expect((await status()).needsYou).toMatchObject([{ code: "question-open", actions: ["handled", "snooze"] }]);
});

test("a question that timed out after a reply from here outlasts the helper's closing of the chat", async () => {
  const { home, status } = goalsHome();
  const state = home.state();
  const chat = state.addSession({ source: "tui" });
  state.addMessage(chat, { content: "Reply from the dashboard: Make a bucket." });
  state.addCall(chat, "clarify", { question: "Which region?" })({ user_response: "[user did not respond within 5m]" });
  state.addAnswer(chat, "I will wait.");
  state.endSession(chat, "tui_close");
  expect((await status()).needsYou).toMatchObject([
    { code: "question-timed-out", actions: ["reply", "handled", "snooze"] },
  ]);
});

describe("what a goal offers", () => {
  test.each([
    ["waits for the user", stopped.done(ASKS), "reply continue pause clear"],
    ["ran out of turns", stopped.outOfTurns(20), "continue reply pause clear"],
    ["the user paused", stopped.byUser(), "continue reply clear"],
    ["is under way", { status: "active" }, "pause reply continue clear"],
  ])("one that %s", async (_state, goal, actions) => {
    expect((await goalIn(goal).shown()).actions.join(" ")).toBe(`${actions} handled snooze`);
  });

  test("one whose chat is gone can only be cleared", async () => {
    const { state, sessionId, shown } = goalIn({ status: "active" });
    state.deleteSession(sessionId);
    expect((await shown()).actions).toEqual(["clear", "handled", "snooze"]);
  });

  test("the list follows a terminal that opens and closes the chat", async () => {
    const { home, sessionId, status } = goalIn();
    const listed = async () => (await status()).needsYou[0];
    expect((await listed())?.actions).toContain("reply");
    const close = writeHookRecord(home, { kind: "owner", sessionId });
    expect(await listed()).toMatchObject({
      actions: ["handled", "snooze"],
      nextStep: expect.stringMatching(/^In the terminal .* send \/goal resume, then your answer\./),
    });
    close();
    writeHookRecord(home, { kind: "owner", sessionId, pid: DEAD_PID });
    expect((await listed())?.actions).toContain("reply");
  });

  test("the list follows what a gateway's chat still lacks: the permission, then our plugin in that gateway", async () => {
    const { home, state, sessionId, status } = goalIn(stopped.blocked(ASKS));
    const listed = async () => (await status()).needsYou[0];
    const route = JSON.stringify({ session_id: sessionId, platform: "telegram", display_name: "Hosting" });
    state.transact((db) => {
      db.exec("CREATE TABLE IF NOT EXISTS gateway_routing (scope, session_key, entry_json, updated_at)");
      db.prepare("INSERT INTO gateway_routing VALUES ('', 'key', ?, 0), ('', 'bad', '{', 0)").run(route);
    });
    expect((await listed())?.links.sessionId).toBe(sessionId);
    writeGateway(home);
    expect((await listed())?.links.sessionId, "Open chat would resume it a second time").toBeUndefined();
    expect((await listed())?.nextStep).toBe(
      "In the Telegram chat “Hosting”, send your answer, then /goal resume. To do it from here, run: hermes-standup install --allow-replies",
    );
    home.write("config.yaml", "plugins: {entries: {goals-page: {allow_gateway_injection: true}}}");
    expect((await listed())?.nextStep).toMatch(/hermes -p default gateway restart$/);
    const note = relative(home.root, gatewayNote(home.root, process.pid, "default"));
    home.write(note, JSON.stringify({ pid: process.pid, socket: `${home.root}/no-door` }));
    expect((await listed())?.actions[0]).toBe("reply");
  });
});

test.each(["terminal", "gateway"])(
  "a chat that a %s has under its id from before a compression is not resumed",
  async (owner) => {
    const { home, state, sessionId, status } = goalIn();
    standup(home, "install");
    if (owner === "terminal") writeHookRecord(home, { kind: "owner", sessionId });
    else {
      state.transact((db) => {
        db.exec("CREATE TABLE IF NOT EXISTS gateway_routing (scope, session_key, entry_json, updated_at)");
        db.prepare("INSERT INTO gateway_routing VALUES ('', 'key', ?, 0)").run(
          JSON.stringify({ session_id: sessionId }),
        );
      });
      writeGateway(home);
    }
    state.compress(state.compress(sessionId));
    const { id } = (await status()).needsYou[0] ?? {};
    const refusal = standup(home, "act", id ?? "", "reply", "--text", "The small one").stderr;
    expect(refusal).toContain("a gateway or terminal still has it, so nothing was sent");
  },
);

test("a goal that a compression left behind is not resumed while a terminal has the rest of its chat", async () => {
  const { home, state, sessionId, onlyGoal } = goalIn();
  standup(home, "install");
  state.endSession(sessionId, "compression");
  writeHookRecord(home, { kind: "owner", sessionId: state.addSession({ parent_session_id: sessionId }) });
  expect(standup(home, "act", (await onlyGoal()).id, "continue").stderr).toContain("so nothing was sent");
});

import { describe, expect, test } from "vitest";
import { fakeDesk, OFFER } from "../ideas/desk.ts";

const ops = { agent: "ops" };
const scout = { agent: "scout" };

describe("an agent's offers", () => {
  test("the same thing again updates the open card, and starts nothing", async () => {
    const { propose, idea, call, tick, hermes } = await fakeDesk();
    const id = propose();
    expect(propose()).toBe(id);
    expect((await idea(id)).revision).toBe(1);

    expect(propose({ title: "i can RENEW the three domains!", reason: "One expires on Friday." })).toBe(id);
    await tick();
    expect((await call("ideas/ideas")).ideas).toMatchObject([
      { id, agent: "ops", status: "proposed", revision: 2, reason: "One expires on Friday.", sessionId: "chat-1" },
    ]);
    expect(hermes.verbs).toEqual([]);
  });

  test("a dismissed idea stays dismissed, with the user's reason, until that is undone", async () => {
    const { propose, decide, tool } = await fakeDesk();
    const id = propose();
    await decide(id, "dismiss", { reason: "They lapse on purpose" });
    const told = 'dismissed this idea, saying: "They lapse on purpose"';

    for (const title of [
      OFFER.title.toUpperCase(),
      "I  can\trenew the\nthree domains",
      "“I can re-new, the three domains…”",
    ])
      expect(() => propose({ title })).toThrow(told);
    const other = propose({ title: "I can do something else" });
    expect(tool(ops, "idea_update", { id: other, title: OFFER.title }).error).toContain(told);
    expect(tool(ops, "idea_update", { id, title: "In disguise" }).error).toContain(told);
    expect(tool(ops, "ideas_read").ideas[1]).toMatchObject({ id, dismiss_reason: "They lapse on purpose" });
    expect(propose({}, "scout")).not.toBe(id);

    expect(await decide(id, "undo")).toMatchObject({ status: "proposed", dismissReason: null });
    expect(propose()).toBe(id);
  });

  test("five may be open, and a setting changes that", async () => {
    const { propose, tool, home } = await fakeDesk();
    const [first] = [1, 2, 3, 4, 5].map((n) => propose({ title: `Offer ${n}` }));
    expect(() => propose()).toThrow("already has 5 open offers");
    expect(propose({ title: "Offer 1", reason: "Still updatable" })).toBe(first);

    expect(tool(ops, "idea_update", { id: first, action: "withdraw" }).status).toBe("withdrawn");
    propose();
    home.write("standup/config.yaml", "ideas:\n  maxOpenOffers: 6\n");
    propose({ title: "Offer 6" });
    expect(() => propose({ title: "Offer 7" })).toThrow("already has 6 open offers");
  });

  test("no tool accepts, and what was accepted cannot be reworded", async () => {
    const { propose, decide, tool, idea, settled } = await fakeDesk();
    const id = propose({ status: "accepted" });
    expect(tool(ops, "idea_update", { id, action: "accept" }).error).toContain("action");
    expect(tool(ops, "idea_update", { id, action: "finish" }).error).toContain("Only an accepted idea");
    expect(tool(ops, "idea_update", { id, plan: "1. Pay", status: "accepted" }).status).toBe("proposed");

    await decide(id, "accept", { revision: 2, answer: "The blue card" });
    await settled(id);
    expect(tool(ops, "idea_update", { id, plan: "1. Pay more" }).error).toContain("no longer be reworded");
    expect(() => propose({ plan: "1. Pay more" })).toThrow("already accepted");
    expect(tool(ops, "idea_update", { id, action: "withdraw" }).error).toContain("Only an open offer");
    expect(tool(ops, "idea_update", { id, action: "finish" }).error).toContain("A kanban task is doing this");
    expect(await idea(id)).toMatchObject({ plan: "1. Pay", status: "accepted" });
    expect(tool(ops, "ideas_read").ideas).toMatchObject([{ user_answer: "The blue card", task: "queued" }]);
  });

  test("bad input is refused by name", async () => {
    const { propose } = await fakeDesk();
    expect(() => propose({ title: "x".repeat(201) })).toThrow("title: is longer than 200");
    expect(() => propose({ reason: " " })).toThrow("reason: must not be empty");
    expect(() => propose({ needs: "a\0b" })).toThrow("needs: must not hold a NUL");
  });
});

describe("what other agents can reach", () => {
  test("nothing of another's idea, by any tool or argument, even with its task's id", async () => {
    const { started, tool, board, tick, tickUntil, idea } = await fakeDesk();
    const { id, taskId } = await started();
    const intruder = { ...scout, taskId };
    await tick();

    const unknown = tool(intruder, "idea_update", { id: "i_none", plan: "x" });
    for (const action of ["revise", "withdraw", "finish"])
      expect(tool(intruder, "idea_update", { id, action, plan: "x", agent: "ops" })).toEqual(unknown);
    expect(tool(intruder, "ideas_read", ops)).toEqual({ ideas: [] });

    board.claim(taskId);
    board.complete(taskId, { summary: "Renewed." });
    await tickUntil("the card", () => tool(ops, "feed_read").cards.length === 1);
    expect(tool(intruder, "feed_read", ops)).toEqual({ cards: [] });
    expect(await idea(id)).toMatchObject({ revision: 1, result: "Renewed." });
  });

  test("a parked thought is hidden from all, and does not collide with an offer", async () => {
    const { park, propose, tool, tick } = await fakeDesk();
    const id = await park(OFFER.title);
    await tick();
    for (const agent of ["default", "ops"]) {
      expect(tool({ agent }, "ideas_read")).toEqual({ ideas: [] });
      expect(tool({ agent }, "feed_read")).toEqual({ cards: [] });
      expect(tool({ agent }, "idea_update", { id, plan: "x" }).error).toContain("no idea with this id");
    }
    expect(propose()).not.toBe(id);
  });

  test("a shaping worker may update its one idea, while its task lasts", async () => {
    const { park, decide, settled, tool, board, idea } = await fakeDesk();
    const [id, other] = [await park("Try a newsletter"), await park("Private")];
    await decide(id, "shape", scout);
    const taskId = (await settled(id)).task?.id ?? "";
    const worker = { ...scout, taskId };

    expect(tool(scout, "ideas_read")).toEqual({ ideas: [] });
    expect(tool(worker, "ideas_read").ideas).toMatchObject([{ id }]);
    expect(tool(worker, "idea_update", { id: other, plan: "x" }).error).toContain("no idea with this id");
    for (const action of ["withdraw", "finish"])
      expect(tool(worker, "idea_update", { id, action }).error).toContain("is shaping");
    expect(tool(worker, "idea_update", { id, title: "I can start a newsletter", plan: "1. Draft" }).id).toBe(id);

    board.complete(taskId, { summary: "Saved." });
    expect(tool(worker, "idea_update", { id, plan: "x" }).error).toContain("no idea with this id");
    expect(await idea(id)).toMatchObject({ status: "proposed", plan: "1. Draft", thought: "Try a newsletter" });
  });
});

describe("Ask for ideas", () => {
  async function withPlugin() {
    const desk = await fakeDesk();
    desk.home.write("profiles/ops/config.yaml", "plugins:\n  enabled: [ideas]\n");
    desk.home.write("profiles/ops/plugins/ideas/plugin.yaml", "version: 1\n");
    const asks = async () => (await desk.call("ideas/ideas")).asks;
    return { ...desk, asks };
  }

  test("makes one task, for as many offers as there is room for, and says when it yields none", async () => {
    const { call, propose, tasks, tickUntil, board, asks, pass } = await withPlugin();
    for (const n of [1, 2, 3]) propose({ title: `Offer ${n}` });
    pass(1);
    await call("ideas/ask", ops);
    await expect(call("ideas/ask", ops)).rejects.toThrow("ops is already looking for ideas");
    await tickUntil("the task", async () => (await asks())[0].cause);
    expect(tasks()).toMatchObject([{ assignee: "ops", body: expect.stringContaining("up to 2 things") }]);

    board.complete(tasks()[0]?.id ?? "", { summary: "Offered none." });
    const cause = "found nothing new to offer. It said: Offered none.";
    expect(await asks()).toEqual([{ agent: "ops", status: "done", cause }]);

    await call("ideas/ask", ops);
    await tickUntil("the second task", async () => (await asks())[0].cause);
    propose({ title: "Offer 4" });
    board.complete(tasks()[1]?.id ?? "", { summary: "Offered one." });
    expect(await asks()).toEqual([]);
  });

  test("is not offered without the plugin or without room", async () => {
    const { call, propose } = await withPlugin();
    for (const n of [1, 2, 3, 4, 5]) propose({ title: `Offer ${n}` });
    expect((await call("ideas/agents")).agents.slice(1)).toEqual([
      { name: "ops", cannotAsk: "has no room for more offers" },
      { name: "scout", cannotAsk: "lacks the Ideas plugin" },
    ]);
    await expect(call("ideas/ask", scout)).rejects.toThrow("lacks the Ideas plugin");
    await expect(call("ideas/ask", { agent: "nobody" })).rejects.toThrow("not one of the agents");
  });

  test("shows a failure, and can be asked again", async () => {
    const { call, hermes, tickUntil, tasks, asks } = await withPlugin();
    hermes.onCall = () => Promise.reject(new Error("disk full"));
    await call("ideas/ask", ops);
    await tickUntil("the failure", async () => (await asks())[0].status === "failed");
    expect((await asks())[0].cause).toContain("disk full");

    hermes.onCall = ({ act }) => act();
    await call("ideas/ask", ops);
    await tickUntil("the task", async () => (await asks())[0].cause);
    expect(tasks()).toHaveLength(1);
  });
});

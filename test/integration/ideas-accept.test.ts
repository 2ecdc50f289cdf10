import { UNDO_WINDOW } from "@standup/ideas/server/decisions.ts";
import { describe, expect, test } from "vitest";
import { fakeDesk, ideasDesk, OFFER } from "../ideas/desk.ts";
import type { KanbanCall } from "../ideas/fake-hermes.ts";

const SEEN = { revision: 1 };
const refuseAll = () => Promise.reject(new Error("could not initialize database"));
const obey = ({ act }: KanbanCall) => act();

describe("accepting", () => {
  test("makes one task with the whole context, for the proposer by default", async () => {
    const { started, tasks } = await fakeDesk();
    const { id } = await started({ plan: "1. Log in" }, { answer: "The blue card" });
    expect(tasks()).toMatchObject([{ title: OFFER.title, assignee: "ops" }]);
    for (const part of [id, OFFER.reason, OFFER.needs, "1. Log in", "The blue card"])
      expect(tasks()[0]?.body).toContain(part);
  });

  test("approves only the text that the user saw", async () => {
    const { propose, request, idea } = await fakeDesk();
    const id = propose();
    propose({ reason: "And buy ten more." });
    const accept = (body: object) => request(`ideas/ideas/${id}/accept`, body);
    expect(await accept(SEEN)).toMatchObject({ status: 409, json: { error: expect.stringContaining("revised") } });
    expect((await accept({})).status).toBe(400);
    expect((await idea(id)).status).toBe("proposed");
  });

  test("can be undone, or dismissed, until the window ends", async () => {
    const { propose, decide, pass, tick, hermes, settled, tasks } = await fakeDesk();
    const id = propose();
    expect((await decide(id, "accept", { ...SEEN, answer: "First" })).undoFor).toBe(UNDO_WINDOW);
    pass(UNDO_WINDOW - 1);
    await tick();
    expect(await decide(id, "undo")).toMatchObject({ status: "proposed", answer: null, handoff: null });

    await decide(id, "accept", SEEN);
    await decide(id, "dismiss");
    pass(UNDO_WINDOW);
    await tick();
    expect(await decide(id, "undo")).toMatchObject({ status: "proposed", handoff: null });
    expect(hermes.verbs).toEqual([]);

    await decide(id, "accept", SEEN);
    await settled(id);
    await expect(decide(id, "undo")).rejects.toThrow("Too late to undo");
    await expect(decide(id, "dismiss")).rejects.toThrow("under way");
    expect(tasks()).toHaveLength(1);
  });

  test("twice, from two dashboards, makes one task; another choice is refused", async () => {
    const first = await fakeDesk();
    const second = ideasDesk(first.home, first.env);
    const id = first.propose();
    await Promise.all([first, first, second].map((desk) => desk.decide(id, "accept", SEEN)));
    await expect(second.decide(id, "accept", { ...SEEN, agent: "scout" })).rejects.toThrow("already accepted for ops");
    await Promise.all([first.settled(id), second.settled(id)]);
    expect(first.hermes.verbs).toEqual(["create"]);
  });

  test("with handoff: none only records the decision, and the agent may finish it", async () => {
    const { home, propose, decide, settled, hermes, tool, park, idea } = await fakeDesk();
    home.write("standup/config.yaml", "ideas:\n  handoff: none\n");
    const id = propose();
    await decide(id, "accept", SEEN);
    expect(await settled(id)).toMatchObject({ status: "accepted", task: null, handoff: null });
    await expect(decide(await park("A thought"), "shape", { agent: "ops" })).rejects.toThrow("handoff is none");
    expect(hermes.verbs).toEqual([]);

    tool({ agent: "ops" }, "idea_update", { id, action: "finish", result: "Renewed." });
    expect(await idea(id)).toMatchObject({ section: "done", result: "Renewed." });
  });

  test("for an outside lane warns that it is no profile", async () => {
    const { started, idea, tasks } = await fakeDesk();
    const { id } = await started({}, { agent: "codex-lane" });
    expect(tasks()).toMatchObject([{ assignee: "codex-lane" }]);
    expect((await idea(id)).task?.cause).toContain("codex-lane is not a Hermes profile");
  });

  test("a parked thought directly gives it to the default profile", async () => {
    const { park, decide, settled, tasks } = await fakeDesk();
    const id = await park("Tidy the wiki\nStart with the index.");
    await decide(id, "accept", SEEN);
    await settled(id);
    const body = expect.stringContaining("Start with the index.");
    expect(tasks()).toMatchObject([{ title: "Tidy the wiki", assignee: "default", body }]);
  });
});

describe("a hand-over that fails", () => {
  async function failed() {
    const desk = await fakeDesk();
    desk.hermes.onCall = refuseAll;
    const id = desk.propose();
    await desk.decide(id, "accept", { ...SEEN, answer: "The blue card" });
    const card = await desk.settled(id);
    desk.hermes.onCall = obey;
    return { ...desk, id, card };
  }

  test("keeps the decision, shows the cause, and waits for Retry", async () => {
    const { id, card, decide, settled, tasks, call, hermes } = await failed();
    expect(card).toMatchObject({ status: "accepted", section: "stuck", answer: "The blue card" });
    expect(card.handoff?.error).toContain("could not initialize database");
    expect((await call("ideas/ideas")).counts.stuck).toBe(1);
    expect((await call("goals-page/status")).attention).toMatchObject([
      { links: { ideaId: id }, evidence: card.handoff?.error },
    ]);

    await Promise.all([1, 2].map(() => decide(id, "retry", { answer: "Only the .com" })));
    expect((await settled(id)).task?.status).toBe("queued");
    expect(hermes.verbs).toEqual(["create", "create"]);
    expect(tasks().map(({ body }) => body?.match(/Only the .com/g))).toEqual([["Only the .com"]]);
    await expect(decide(id, "retry", { answer: "A late note" })).rejects.toThrow("your note was not added");
    expect((await call("goals-page/status")).attention).toEqual([]);
  });

  test("is never repeated once the idea is marked done", async () => {
    const { id, decide, tick, started, tasks } = await failed();
    await decide(id, "done");
    expect(await decide(id, "accept", SEEN)).toMatchObject({ section: "done", handoff: null });
    await tick();
    await started({ title: "The next one" });
    expect(tasks()).toMatchObject([{ title: "The next one" }]);
  });

  test("names a missing hermes command", async () => {
    const { home, env } = await fakeDesk();
    const desk = ideasDesk(home, { ...env, HERMES_BIN: `${home.dir}/absent` });
    await expect(desk.started()).rejects.toThrow("Put hermes on PATH, or set HERMES_BIN");
  });

  test("is no failure when hermes is killed after making the task", async () => {
    const { hermes, started, tasks } = await fakeDesk();
    hermes.onCall = ({ act, pid }) => {
      act();
      process.kill(pid, "SIGKILL");
    };
    expect((await started()).taskId).toBe(tasks()[0]?.id);
  });

  test("is followed after all when its task appears late", async () => {
    const { hermes, propose, decide, settled, idea, board, tasks } = await fakeDesk();
    const held: KanbanCall[] = [];
    hermes.onCall = (call) => held.push(call);
    const id = propose();
    await decide(id, "accept", SEEN);
    expect((await settled(id)).handoff?.error).toContain("did not create the task");

    held[0]?.act();
    board.claim(tasks()[0]?.id ?? "");
    expect(await idea(id)).toMatchObject({ handoff: null, task: { status: "working" } });
  });

  test("of a shaping can be taken back to Parked", async () => {
    const { hermes, park, decide, settled, call } = await fakeDesk();
    hermes.onCall = refuseAll;
    const id = await park("Try a newsletter");
    await decide(id, "shape", { agent: "scout" });
    await settled(id);
    expect(await decide(id, "undo")).toMatchObject({ status: "parked", agent: null, handoff: null });
    expect((await call("ideas/ideas")).counts).toMatchObject({ parked: 1, stuck: 0 });
  });
});

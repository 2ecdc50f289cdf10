import { DAY, MINUTE } from "@standup/shared/model/time.ts";
import { describe, expect, test } from "vitest";
import { fakeDesk } from "../ideas/desk.ts";

async function asked() {
  const desk = await fakeDesk();
  const { id, taskId } = await desk.started();
  desk.board.block(taskId, { reason: "Which registrar?", kind: "needs_input" });
  return { ...desk, id, taskId, status: () => desk.call("goals-page/status") };
}

test("Undo a day after a dismissal brings back the question, on the card and in Needs you", async () => {
  const { id, taskId, decide, pass, archived, status, call, settled, tasks } = await asked();
  await decide(id, "dismiss");
  pass(DAY);
  await archived(taskId);
  expect((await status()).needsYou).toEqual([]);

  expect(await decide(id, "undo")).toMatchObject({ section: "questions", task: { question: "Which registrar?" } });
  const { needsYou } = await status();
  expect(needsYou).toMatchObject([{ evidence: "Which registrar?" }]);
  await call("goals-page/answer", { ...needsYou[0].question, answer: "The cheap one" });
  await settled(id);
  expect(tasks()[1]?.body).toMatch(/Which registrar\?.*The cheap one/s);
  expect((await status()).needsYou).toEqual([]);
});

test.each(["dismiss", "done", "cancel", "delete"])(
  "%s after an answer's failed hand-over leaves no task that asks",
  async (decision) => {
    const { id, taskId, hermes, answer, decide, pass, archived, status, tasks } = await asked();
    hermes.onCall = () => {};
    expect((await answer(id, "Cheap")).stuck).toBe(true);
    hermes.onCall = ({ act }) => act();
    await decide(id, decision);
    pass(MINUTE);
    await archived(taskId);
    expect(await status()).toMatchObject({ needsYou: [], attention: [] });
    expect(tasks()).toHaveLength(1);
  },
);

test("an archiving that failed is tried again", async () => {
  const { id, taskId, hermes, decide, pass, archived, tickUntil, call } = await asked();
  hermes.onCall = () => {};
  await decide(id, "dismiss");
  pass(MINUTE);
  await tickUntil("the problem", async () => (await call("ideas/ideas")).problems[0]);
  hermes.onCall = ({ act }) => act();
  pass(MINUTE);
  await archived(taskId);
  expect((await call("ideas/ideas")).problems).toEqual([]);
});

test("Back to Parked archives the shaping task that failed", async () => {
  const { park, decide, settled, board, archived, call } = await fakeDesk();
  const id = await park("Try a newsletter");
  await decide(id, "shape", { agent: "scout" });
  const taskId = (await settled(id)).task?.id ?? "";
  board.giveUp(taskId);
  expect(await decide(id, "undo")).toMatchObject({ status: "parked", task: null });
  await archived(taskId);
  expect((await call("goals-page/status")).attention).toEqual([]);
});

describe("a stuck idea", () => {
  test("is not one while Hermes may still retry its task, and becomes one with time alone", async () => {
    const { started, board, idea, pass, call } = await fakeDesk();
    const { id, taskId } = await started();
    pass(-5000);
    for (const _attempt of [1, 2, 3]) {
      board.claim(taskId);
      board.violateProtocol(taskId);
    }
    expect(await idea(id)).toMatchObject({ section: "inProgress", stuck: false });
    pass(MINUTE);
    expect(await idea(id)).toMatchObject({ section: "stuck", stuck: true, actions: expect.arrayContaining(["retry"]) });
    expect((await call("goals-page/status")).attention).toHaveLength(1);
  });

  test("includes one that nobody takes, which can be retried with another agent", async () => {
    const { started, idea, pass, decide, settled, tasks } = await fakeDesk();
    const { id } = await started({}, { agent: "codr" });
    pass(DAY);
    expect(await idea(id)).toMatchObject({ section: "stuck", task: { status: "queued" } });
    await decide(id, "retry", { agent: "scout" });
    await settled(id);
    expect(tasks()).toMatchObject([{ status: "archived" }, { status: "ready", assignee: "scout" }]);
  });
});

test("a snoozed question leaves Questions as it leaves Needs you, and returns with it", async () => {
  const { call, status, pass, idea, id, command } = await asked();
  const counts = async () => [(await call("ideas/ideas")).counts.questions, (await status()).counts.needsYou];
  expect(await counts()).toEqual([1, 1]);
  await command("act", (await status()).needsYou[0].id, "snooze").output();
  expect(await counts()).toEqual([0, 0]);
  expect(await idea(id)).toMatchObject({ section: "putOff", actions: expect.arrayContaining(["answer"]) });
  pass(2 * DAY);
  expect(await counts()).toEqual([1, 1]);
});

test("with readOnly nothing is offered or recorded that would change Hermes later", async () => {
  const { home, id, idea, propose, decide, command } = await asked();
  const offer = propose({ title: "Another" });
  home.write("standup/config.yaml", "readOnly: true");
  await expect(decide(offer, "accept", { revision: 1 })).rejects.toThrow("readOnly");
  await expect(decide(id, "dismiss")).rejects.toThrow("readOnly");
  expect((await command("ideas", "answer", id, "Cheap").outcome).stderr).toContain("readOnly");
  expect(await idea(id)).toMatchObject({ section: "questions", actions: [], openQuestion: null });
  expect(await idea(offer)).toMatchObject({ status: "proposed", actions: ["dismiss", "delete"] });
});

import { describe, expect, test } from "vitest";
import { fakeDesk, OFFER } from "../ideas/desk.ts";

describe("starting work", () => {
  test("takes one step, once for two taps, and carries the caller's context", async () => {
    const { call, settled, tasks } = await fakeDesk();
    const work = { agent: "scout", text: "Fix the export", context: "The nightly export failed with a 403." };
    const [first, second] = await Promise.all([1, 2].map(() => call("ideas/ideas/start", work)));
    expect(second).toMatchObject({ id: first.id, status: "accepted", actions: expect.arrayContaining(["undo"]) });
    await settled(first.id);
    expect(tasks()).toMatchObject([
      { title: work.text, assignee: "scout", body: expect.stringContaining(work.context) },
    ]);
  });

  test("is refused in words that name no field, and nothing is kept", async () => {
    const { request, call } = await fakeDesk();
    const refusal = async (body: object) => (await request("ideas/ideas/start", body)).json.error;
    expect(await refusal({ text: " " })).toBe("Your text must not be empty. The agent is required.");
    expect(await refusal({ text: "Fix it", agent: "codr" })).toContain("codr is not one of your agents");
    expect((await call("ideas/ideas")).ideas).toEqual([]);
  });

  test("as a follow-up tells the same agent the story so far", async () => {
    const { command, board, answer, tasks } = await fakeDesk();
    const { id, task } = JSON.parse(await command("ideas", "start", "--agent", "scout", "Renew it", "--json").output());
    expect((await command("ideas", "follow-up", id, "Too early").outcome).code).toBe(1);
    board.block(task.id, { reason: "Which registrar?", kind: "needs_input" });
    board.complete((await answer(id, "The cheap one")).task?.id ?? "", { summary: "Renewed until 2028." });
    await command("ideas", "follow-up", id, "Now the .org").output();
    const body = expect.stringMatching(/Renew it.*Which registrar.*The cheap one.*Renewed until 2028/s);
    expect(tasks()[2]).toMatchObject({ title: "Now the .org", assignee: "scout", body });
  });
});

test("a parked thought can be reworded and then accepted, and an offer cannot be", async () => {
  const { park, propose, command, tasks } = await fakeDesk();
  const id = await park("Tidy the wiki\nAll of it.");
  await command("ideas", "edit", id, "Tidy the index").output();
  await command("ideas", "accept", id).output();
  expect(tasks()).toMatchObject([{ title: "Tidy the index", body: expect.not.stringContaining("All of it") }]);
  expect((await command("ideas", "edit", propose(), "Mine").outcome).stderr).toContain("Only a parked thought");
});

test("a plan that is sent back returns revised for approval, or as it was when that is cancelled", async () => {
  const { propose, decide, settled, board, idea, tasks, archived } = await fakeDesk();
  const id = propose({ plan: "1. Renew for ten years" });
  await Promise.all([1, 2].map(() => decide(id, "send-back", { text: "One year only" })));
  const { task } = await settled(id);
  const body = expect.stringMatching(/Write a plan only.*One year only.*ten years/s);
  expect(tasks()).toMatchObject([{ title: `Plan only: ${OFFER.title}`, assignee: "ops", body }]);
  board.complete(task?.id ?? "", { summary: "1. Renew for a year" });
  const revised = { status: "proposed", agent: "ops", plan: "1. Renew for a year", revision: 2 };
  expect(await idea(id)).toMatchObject(revised);

  await decide(id, "send-back", { text: "Shorter", agent: "scout" });
  const second = await settled(id);
  expect(await decide(id, "cancel")).toMatchObject(revised);
  await archived(second.task?.id ?? "");
});

test("a queued idea can be cancelled and accepted anew, and a working one can be neither cancelled nor deleted", async () => {
  const { started, decide, settled, tasks, board } = await fakeDesk();
  const { id } = await started();
  expect(await decide(id, "cancel")).toMatchObject({ status: "proposed", task: null });
  expect((await decide(id, "accept", { revision: 1, agent: "scout" })).undoFor).toBeGreaterThan(0);
  const { task } = await settled(id);
  expect(tasks()).toMatchObject([{ status: "archived" }, { status: "ready", assignee: "scout" }]);

  board.claim(task?.id ?? "");
  for (const action of ["cancel", "delete"])
    await expect(decide(id, action)).rejects.toThrow("Stop it on the Kanban board");
});

test("an idea whose task was split shows its child tasks, and is done only when they are", async () => {
  const { started, board, idea } = await fakeDesk();
  const older = board.create({ title: "Unrelated", at: Date.now() / 1000 - 60 });
  const { id, taskId } = await started();
  board.transact((db) => db.prepare("INSERT INTO task_links VALUES (?, ?)").run(taskId, older));
  const linked = board.create({ title: "Linked", parents: [taskId] });
  const made = board.create({ title: "Made by the worker" });
  const maker = "UPDATE task_events SET payload = json_object('creator_task_id', ?) WHERE task_id = ?";
  board.transact((db) => db.prepare(maker).run(taskId, made));
  const inChat = board.create({ title: "Made in the worker's chat", session_id: "chat-7" });
  board.create({ title: "Someone else's" });
  board.complete(taskId, { summary: "Split.", workerSessionId: "chat-7" });
  board.block(made, { reason: "Which one?", kind: "needs_input" });
  const states = async () =>
    Object.fromEntries((await idea(id)).task?.children.map((child) => [child.id, child.status]) ?? []);
  expect(await states()).toEqual({ [linked]: "queued", [made]: "needs-you", [inChat]: "queued" });

  for (const child of [made, inChat]) board.complete(child, { summary: "Done." });
  expect(await idea(id)).toMatchObject({ status: "accepted", section: "inProgress" });
  board.archive(linked);
  expect(await idea(id)).toMatchObject({ status: "done", result: "Split." });
  expect(await states()).toEqual({ [linked]: "dropped", [made]: "done", [inChat]: "done" });
});

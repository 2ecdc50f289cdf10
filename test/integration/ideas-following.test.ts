import { existsSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { UNDO_WINDOW } from "@standup/ideas/server/decisions.ts";
import { describe, expect, test } from "vitest";
import { fakeDesk, OFFER } from "../ideas/desk.ts";

async function underWay() {
  const desk = await fakeDesk();
  const { id, taskId } = await desk.started();
  const task = async () => (await desk.idea(id)).task;
  return { ...desk, id, taskId, task };
}

async function asked() {
  const desk = await underWay();
  desk.board.claim(desk.taskId);
  desk.board.block(desk.taskId, { reason: "Which registrar?", kind: "needs_input" });
  return desk;
}

describe("an accepted card", () => {
  test("says why it is queued, from any profile's pid file and never from the dispatcher's lock", async () => {
    const { home, board, taskId, task, call } = await underWay();
    const listed = async () => (await call("ideas/ideas")).ideas[0].task.cause;
    expect(await listed()).toContain("hermes gateway start");
    home.write("profiles/scout/gateway.pid", JSON.stringify({ pid: process.pid }));
    expect(await listed()).toBeNull();
    home.write("profiles/scout/config.yaml", "kanban: {dispatch_in_gateway: false}");
    expect(await listed()).toContain("turns it off in the profile scout");
    home.write("gateway.pid", JSON.stringify({ pid: process.pid }));
    expect(await listed()).toBeNull();
    home.write("ESTOP", "");
    expect(await listed()).toContain("Hermes is paused");
    expect(existsSync(join(home.root, "kanban", ".dispatcher.lock"))).toBe(false);

    board.claim(taskId);
    board.crash(taskId, { error: "401 from the provider" });
    expect(await task()).toMatchObject({ status: "queued", cause: expect.stringContaining("Will be retried: 401") });
    board.addEvent(taskId, "respawn_guarded", { reason: "blocker_auth" });
    expect((await task())?.cause).toContain("authentication or quota error");
  });

  test("keeps the result after its task is archived and deleted, and shows it once in Feed", async () => {
    const { board, taskId, task, idea, id, call, tickUntil, tick } = await underWay();
    const summary = "Renewed all three.\n\n- a.example\n- b.example";
    board.claim(taskId);
    expect((await task())?.status).toBe("working");
    board.complete(taskId, { summary });
    board.archive(taskId);
    await tickUntil("the card", async () => (await call("feed/cards")).cards.length);
    board.delete(taskId);
    await tick();

    expect(await idea(id)).toMatchObject({ status: "done", result: summary, task: { status: "done", summary } });
    expect((await call("feed/cards")).cards).toMatchObject([
      { source: "idea", outcome: "success", title: OFFER.title },
    ]);
  });

  test.each([
    ["giveUp", "failed"],
    ["archive", "failed"],
    ["delete", "unknown"],
  ] as const)("after %s its task is %s, and Retry makes one new task", async (end, status) => {
    const { board, taskId, idea, id, decide, settled, tasks } = await underWay();
    board[end](taskId);
    expect(await idea(id)).toMatchObject({ status: "accepted", section: "stuck", task: { status } });

    await Promise.all([1, 2].map(() => decide(id, "retry", { answer: "Use the other key" })));
    await settled(id);
    const open = tasks().filter(({ status }) => status !== "archived");
    expect(open).toMatchObject([{ status: "ready", body: expect.stringContaining("Use the other key") }]);
  });

  test("keeps its last state while the board is away", async () => {
    const { board, taskId, task, call } = await underWay();
    renameSync(board.path, `${board.path}.away`);
    expect(await call("ideas/ideas")).toMatchObject({
      ideas: [{ task: { status: "queued" } }],
      problems: [{ message: expect.stringContaining("is missing") }],
    });
    renameSync(`${board.path}.away`, board.path);
    board.complete(taskId, { summary: "Renewed." });
    expect((await task())?.status).toBe("done");
  });

  test("marked done has its failed task archived", async () => {
    const { board, taskId, id, decide, tickUntil, idea } = await underWay();
    await expect(decide(id, "done")).rejects.toThrow("under way");
    board.giveUp(taskId);
    await decide(id, "done");
    await tickUntil("the archive", () => board.task(taskId).status === "archived");
    expect((await idea(id)).section).toBe("done");
  });
});

describe("a worker's question", () => {
  test("is answered once, from either tab, and a different late answer is refused", async () => {
    const { id, idea, call, settled, hermes } = await asked();
    const { openQuestion, section, task } = await idea(id);
    expect([section, task?.question]).toEqual(["questions", "Which registrar?"]);

    await Promise.allSettled(
      ["ideas", "feed"].map((tab) => call(`${tab}/answer`, { ...openQuestion, answer: "Cheap" })),
    );
    await expect(call("feed/answer", { ...openQuestion, answer: "Dear" })).rejects.toThrow("no longer open");
    expect((await settled(id)).exchanges).toEqual([{ question: "Which registrar?", answer: "Cheap" }]);
    expect(hermes.verbs).toEqual(["create", "archive", "create"]);
  });

  test("that was answered on the board meanwhile takes no answer, and its next one does, in triage", async () => {
    const { id, idea, call, board, taskId, answer, tasks } = await asked();
    const { openQuestion } = await idea(id);
    board.unblock(taskId);
    board.block(taskId, { reason: "For how many years?", kind: "needs_input" });
    expect(board.task(taskId).status).toBe("triage");
    await expect(call("ideas/answer", { ...openQuestion, answer: "Cheap" })).rejects.toThrow("no longer open");

    await answer(id, "Two");
    expect(tasks().map(({ status }) => status)).toEqual(["archived", "ready"]);
  });

  test("never leaves two tasks running: the answer waits while the old one cannot be archived", async () => {
    const { id, board, taskId, hermes, answer, decide, settled, tasks } = await asked();
    hermes.onCall = ({ verb, act }) => verb === "create" && act();
    expect((await answer(id, "Cheap")).handoff?.error).toContain(`did not archive task ${taskId}`);
    hermes.onCall = ({ act }) => act();
    board.unblock(taskId);
    board.claim(taskId);
    await decide(id, "retry");
    expect((await settled(id)).handoff?.error).toContain("is running again");
    expect(tasks()).toHaveLength(1);

    board.block(taskId, { reason: "Which registrar?" });
    await decide(id, "retry");
    await settled(id);
    expect(tasks()[1]?.body).toContain("Cheap");
  });

  test("whose task was completed on the board before the answer got through is not worked again", async () => {
    const { id, board, taskId, hermes, answer, decide, settled, tasks } = await asked();
    hermes.onCall = () => {};
    await answer(id, "Cheap");
    board.complete(taskId, { summary: "Renewed by hand." });
    await decide(id, "retry");
    expect(await settled(id)).toMatchObject({ status: "done", result: "Renewed by hand." });
    expect(tasks()).toHaveLength(1);
  });

  test("is left alone after a dismissal if its task went on before the archive", async () => {
    const { id, board, taskId, decide, command, hermes, pass, idea } = await asked();
    pass(-10 * 60_000);
    await decide(id, "dismiss");
    board.unblock(taskId);
    await command("ideas").output();
    expect(hermes.verbs).toEqual(["create"]);
    expect(await idea(id)).toMatchObject({ status: "dismissed", task: { status: "queued" } });
  });

  test("that cannot be archived after a dismissal is named, and can still be undone and answered", async () => {
    const { id, taskId, decide, hermes, pass, tickUntil, call, answer } = await asked();
    hermes.onCall = () => {};
    await decide(id, "dismiss");
    pass(UNDO_WINDOW);
    const problem = await tickUntil("the problem", async () => (await call("ideas/ideas")).problems[0]);
    expect(problem.message).toContain(`Task ${taskId} is still open`);

    hermes.onCall = ({ act }) => act();
    await decide(id, "undo");
    expect((await answer(id, "Cheap")).task?.status).toBe("queued");
    expect((await call("ideas/ideas")).problems).toEqual([]);
  });

  test("can go on for many long rounds, losing nothing, with the latest answer first", async () => {
    const { id, taskId, board, answer, tasks, call, idea } = await underWay();
    const said: string[] = [];
    let current = taskId;
    for (let round = 1; round <= 8; round++) {
      const long = (what: string, length: number) => `${what} ${round} ${"字".repeat(length)} end ${round}`;
      const [notes, question, reply] = [long("Notes", 25_000), `${long("Question", 2000)}?`, long("Answer", 7900)];
      for (const body of [notes, `${notes}, more`]) board.comment(current, { author: "ops", body });
      board.block(current, { reason: question, kind: "needs_input" });
      current = (await answer(id, reply)).task?.id ?? "";
      said.push(`${notes}, more`, question, reply);

      const body = tasks().at(-1)?.body ?? "";
      expect(body.slice(0, 1200)).toContain(`Answer ${round}`);
      expect(body.includes(reply)).toBe(true);
      const whole = readFileSync(body.match(/read all of it in (.+)/)?.[1] ?? "", "utf8");
      expect(said.filter((text) => !whole.includes(text))).toHaveLength(0);
    }
    const list = await call("ideas/ideas");
    expect(Buffer.byteLength(JSON.stringify(list))).toBeLessThan(15_000);
    expect(list.ideas[0].cut).toBe(true);
    expect((await idea(id)).exchanges).toHaveLength(8);
  }, 120_000);
});

import { describe, expect, test } from "vitest";
import { fakeDesk } from "../ideas/desk.ts";
import { writeGateway } from "../records/gateway-files.ts";
import { ago } from "../records/time.ts";

async function blocked(fields: object = {}) {
  const desk = await fakeDesk();
  const board = desk.home.board("launch");
  const taskId = board.create({ assignee: "ops", ...fields });
  board.block(taskId, { reason: "May I delete the old bucket?", kind: "needs_input" });
  const question = () =>
    desk.tickUntil("the question", async () => (await desk.call("goals-page/status")).needsYou[0]?.question);
  const send = async (answer: string, asked?: object) =>
    desk.call("feed/answer", { ...(asked ?? (await question())), answer });
  const comments = () => board.transact((db) => db.prepare("SELECT author, body FROM task_comments").raw().all());
  return { ...desk, board, taskId, question, send, comments };
}

describe("answering a task that is no idea's", () => {
  test("comments as the user and unblocks in one run of Hermes, once for two clicks", async () => {
    const { question, send, board, taskId, comments, hermes, call } = await blocked();
    const asked = await question();
    const results = await Promise.allSettled([send("Yes", asked), send("Yes", asked)]);
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
    await expect(send("No", asked)).rejects.toThrow("no longer open");
    expect(board.task(taskId).status).toBe("ready");
    expect(comments()).toEqual([["user", "UNBLOCK: Yes"]]);
    expect(hermes.verbs).toEqual(["unblock"]);
    expect((await call(`goals-page/item?id=${taskId}`)).details.said).toMatchObject([{ by: "user", text: "Yes" }]);
  });

  test("reports a refused unblock, and says nothing twice on the next try", async () => {
    const { send, hermes, comments, board, taskId } = await blocked();
    hermes.onCall = () => {
      board.comment(taskId, { author: "user", body: "UNBLOCK: Yes" });
      throw new Error("cannot unblock");
    };
    await expect(send("Yes")).rejects.toThrow("Hermes did not unblock the task: kanban: cannot unblock");
    hermes.onCall = ({ act }) => act();
    await send("Yes");
    expect(comments()).toHaveLength(1);
    expect(board.task(taskId).status).toBe("ready");
  });

  test("reports an answer that was not saved, whoever else commented and unblocked", async () => {
    const { send, hermes, board, taskId } = await blocked();
    hermes.onCall = () => {
      board.comment(taskId, { author: "scout", body: "Any news?" });
      board.unblock(taskId);
    };
    await expect(send("Yes")).rejects.toThrow("Hermes did not");
  });

  test("says at once that the agent's provider refuses it", async () => {
    const { send, home } = await blocked();
    writeGateway(home);
    const state = home.state("ops", { variant: "later" });
    state.addFailedTurn(state.addThread("Ops"), "billing", "No credit left", ago({ minutes: 1 }));
    expect((await send("Yes")).outcome).toMatch(/^Answer sent. It may fail.*No credit left/);
  });

  test("saves the same answer again for a new question", async () => {
    const { send, board, taskId, comments } = await blocked();
    await send("Yes");
    board.block(taskId, { reason: "And the logs too?" });
    await send("Yes");
    expect(comments()).toHaveLength(2);
  });

  test("says at once when the task still cannot run", async () => {
    const { send, board, taskId } = await blocked({ assignee: "codr" });
    expect((await send("Yes")).outcome).toContain("codr, is not a Hermes profile");
    board.comment(taskId, { author: "codr", body: "See https://github.com/example/site/pull/12" });
    board.block(taskId, { reason: "And the logs too?" });
    expect((await send("Yes")).outcome).toContain("links a pull request");
  });

  test("says at once that no gateway will start it", async () => {
    const { send } = await blocked();
    expect((await send("Yes")).outcome).toMatch(/cannot run yet.*gateway/s);
  });

  test("unblocks a task whose idea the store no longer has", async () => {
    const { send, board, taskId } = await blocked({ idempotency_key: "standup:idea:i_gone:work:1" });
    await send("Yes");
    expect(board.task(taskId).status).toBe("ready");
  });

  test("a card decides a review as the list does, and never a later one", async () => {
    const { send, question, call, board, taskId, comments } = await blocked();
    const earlier = await question();
    await send("Yes");
    board.block(taskId, { reason: "review-required: three pages changed" });
    await expect(call("feed/answer", { ...earlier, action: "approve" })).rejects.toThrow("no longer open");
    await call("feed/answer", { ...(await question()), action: "approve" });
    expect(comments().at(-1)).toEqual(["user", "UNBLOCK: Approved."]);
  });

  test("refuses a board that does not exist", async () => {
    const { question, send } = await blocked();
    await expect(send("Yes", { ...(await question()), board: "../x" })).rejects.toThrow("There is no board");
  });
});

import { expect, test } from "vitest";
import { fakeDesk } from "../ideas/desk.ts";

const token = (letter: string) => `ghp_${letter.repeat(36)}`;

test("an agent's secret is masked in its offer, question, comments and result, and is in no file of ours", async () => {
  const { started, board, idea, answer, filesHolding, tasks } = await fakeDesk();
  const secret = token("a");
  const { id, taskId } = await started({ title: `Rotate ${secret}`, reason: secret, needs: secret, plan: secret });
  board.comment(taskId, { author: "ops", body: secret });
  board.block(taskId, { reason: `Is ${secret} right?`, kind: "needs_input" });
  board.complete((await answer(id, "Yes")).task?.id ?? "", { summary: `Revoked ${secret}` });
  expect(await idea(id)).toMatchObject({ title: "Rotate [masked]", result: "Revoked [masked]" });
  expect(JSON.stringify([await idea(id), tasks().map(({ body }) => body)])).not.toContain(secret);
  expect(filesHolding(secret)).toEqual([]);
});

test("what the user types reaches every task unchanged, shows masked, and leaves the store once delivered", async () => {
  const { park, decide, settled, board, answer, tasks, call, filesHolding, tickUntil, tool } = await fakeDesk();
  const secrets = [token("b"), "password: Xk9&mQ2vL8pZ", token("c"), token("d")] as const;
  const id = await park(`Deploy with ${secrets[0]}`);
  expect(await decide(id, "edit", { text: "Deploy the shop with [masked]" })).toMatchObject({ revision: 2 });
  await decide(id, "accept", { revision: 2, agent: "ops", answer: secrets[1] });
  let card = await settled(id);
  for (const secret of secrets.slice(2)) {
    board.block(card.task?.id ?? "", { reason: "Which token?", kind: "needs_input" });
    card = await answer(id, secret);
  }
  await tickUntil("the erasing", () => secrets.flatMap(filesHolding).length === 0);

  expect(tasks()[2]).toMatchObject({
    title: "Deploy the shop with [masked]",
    body: expect.stringContaining(`the shop with ${secrets[0]}`),
  });
  const read = tool({ agent: "ops", taskId: card.task?.id }, "ideas_read");
  const shown = JSON.stringify([card, await call("ideas/ideas"), await call("goals-page/status"), read]);
  expect(secrets.map((secret) => [tasks()[2]?.body?.includes(secret), shown.includes(secret)])).toEqual(
    Array(4).fill([true, false]),
  );
});

test("when the only task that held a secret is deleted, the next is told to ask for it", async () => {
  const { started, board, decide, settled, tasks, tickUntil, filesHolding } = await fakeDesk();
  const { id, taskId } = await started({}, { answer: token("g") });
  expect(tasks()[0]?.body).not.toContain("[masked]");
  await tickUntil("the erasing", () => filesHolding(token("g")).length === 0);
  board.delete(taskId);
  await decide(id, "retry");
  await settled(id);
  expect(tasks()).toMatchObject([{ body: expect.stringContaining("[masked] stands for a secret that was not kept") }]);
});

test("an answer that was undone is erased, and one that no task carries reaches the agent through its tool", async () => {
  const { home, propose, decide, filesHolding, tool } = await fakeDesk();
  home.write("standup/config.yaml", "ideas:\n  handoff: none\n");
  const id = propose();
  expect((await decide(id, "accept", { revision: 1, answer: token("e") })).answer).toBe("[masked]");
  expect(tool({ agent: "ops" }, "ideas_read").ideas[0].user_answer).toBe(token("e"));
  await decide(id, "undo");
  expect(filesHolding(token("e"))).toEqual([]);
});

async function withTaskFile() {
  const desk = await fakeDesk();
  const { id, taskId } = await desk.started();
  for (const _note of [1, 2, 3, 4]) desk.board.comment(taskId, { author: "ops", body: "note ".repeat(7000) });
  desk.board.block(taskId, { reason: "Which token?", kind: "needs_input" });
  const { task } = await desk.answer(id, token("f"));
  expect(desk.filesHolding(token("f")).filter((name) => name.endsWith(".md"))).toHaveLength(1);
  return { ...desk, id, taskId: task?.id ?? "" };
}

test("a long task's file goes when its task ends", async () => {
  const { board, taskId, tick, filesHolding } = await withTaskFile();
  board.complete(taskId, { summary: "Done." });
  await tick();
  expect(filesHolding(token("f"))).toEqual([]);
});

test("deleting leaves no trace of an idea, and archives its task", async () => {
  const { id, command, filesHolding, tasks, request } = await withTaskFile();
  expect(filesHolding("note note")).not.toEqual([]);
  expect(JSON.parse(await command("ideas", "delete", id, "--json").output())).toEqual({ id, deleted: true });
  expect(["note note", token("f"), "They expire this month"].flatMap(filesHolding)).toEqual([]);
  expect(tasks().map(({ status }) => status)).toEqual(["archived", "archived"]);
  expect((await request(`ideas/ideas/${id}/delete`, {})).status).toBe(404);
});

test("deleting an idea takes its cards out of the Feed, the report and search, collected or not", async () => {
  const { started, board, decide, call, tick, filesHolding } = await fakeDesk();
  const [told, untold, kept] = [
    await started({ title: "Plan the zqxsurprise" }),
    await started({ title: "Pay for the zqxsurprise" }),
    await started({ title: "Renew the domains" }),
  ];
  for (const { taskId } of [told, kept]) board.complete(taskId, { summary: "Done." });
  const titles = async () => (await call("feed/cards")).cards.map(({ title }: { title: string }) => title);
  await tick();
  expect(await titles()).toHaveLength(2);

  for (const { id } of [told, untold]) await decide(id, "delete");
  board.complete(untold.taskId, { summary: "Done." });
  await tick();
  expect(await titles()).toEqual(["Renew the domains"]);
  expect((await call("feed/search?q=zqxsurprise")).hits).toEqual([]);
  expect((await call("feed/report")).markdown).not.toContain("zqxsurprise");
  expect(filesHolding("surprise")).toEqual([]);
});

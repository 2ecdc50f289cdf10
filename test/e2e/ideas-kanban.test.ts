import { expect, test } from "vitest";
import { ideasDesk } from "../ideas/desk.ts";
import { describeWithHermes, startRig } from "../rig/e2e.ts";
import { startGateway } from "../rig/gateway.ts";
import { callTool, completeTask, onPrompt, onTask } from "../stub-model/script.ts";

const AWKWARD = `--help -p x "double" 'single' $(echo a) \`b\` $HOME; c | d \\n %s 字\nsecond line`;
const PULL_REQUEST = "https://github.com/example/site/pull/12";

async function realDesk() {
  const rig = await startRig({ profiles: ["ops"] });
  const kanbanDb = rig.kanbanPython.bind(rig);
  const block = (id: string, reason: string, kind: string | null = null) =>
    kanbanDb("assert kb.block_task(conn, args[0], reason=args[1], kind=args[2])", [id, reason, kind]);
  return { ...ideasDesk(rig.home, rig.env), rig, kanbanDb, block };
}

describeWithHermes("ideas and answers on Hermes's own kanban", () => {
  test("awkward titles arrive unchanged, whatever profile and board are active", async () => {
    const { rig, home, started, tasks } = await realDesk();
    await rig.hermes("default", "kanban", "boards", "create", "other", "--switch");
    home.write("active_profile", "deleted-long-ago");
    const titles = [AWKWARD, "--", "-c", "--version"];
    for (const title of titles) await started({ title }, { answer: AWKWARD });
    expect(tasks()).toMatchObject(titles.map((title) => ({ title, body: expect.stringContaining(AWKWARD) })));
  });

  test("a failure that exits 0 is shown as a failure, and Retry works once the setting is corrected", async () => {
    const { rig, home, propose, decide, settled, tasks } = await realDesk();
    const file = home.write("in-the-way", "");
    const env = { ...rig.env, HERMES_KANBAN_DB: `${file}/kanban.db` };
    const bare = rig.spawn(rig.hermesInstall.bin, ["kanban", "create", "A task"], { env });
    expect((await bare.outcome).code).toBe(0);

    const id = propose();
    const broken = ideasDesk(home, env);
    await broken.decide(id, "accept", { revision: 1 });
    expect((await broken.settled(id)).handoff?.error).toContain("could not initialize database");

    await decide(id, "retry");
    const { task } = await settled(id);
    expect(tasks()).toMatchObject([{ id: task?.id }]);
  });

  test("an idea's untyped block and review each go on as a new task that nothing holds back", async () => {
    const { started, block, idea, answer, tasks, kanbanDb } = await realDesk();
    const { id, taskId } = await started();
    await block(taskId, "Which registrar should I use?");
    const second = (await answer(id, AWKWARD)).task?.id ?? "";

    await kanbanDb("kb.add_comment(conn, args[0], 'ops', args[1])", [second, `Opened ${PULL_REQUEST}`]);
    await block(second, "review-required: the DNS change is ready");
    expect((await idea(id)).task).toMatchObject({ status: "needs-you", question: "the DNS change is ready" });
    const third = (await answer(id, `Merge ${PULL_REQUEST}`)).task?.id;

    expect(tasks().map(({ status }) => status)).toEqual(["archived", "archived", "ready"]);
    for (const part of [AWKWARD, `Opened ${PULL_REQUEST}`, `Merge ${PULL_REQUEST}`])
      expect(tasks()[2]?.body).toContain(part);
    expect(await kanbanDb("result = dispatcher.check_respawn_guard(conn, args)", third)).toBeNull();
  });

  test("an idea says when a pull request link holds its task back", async () => {
    const { started, kanbanDb, rig, idea } = await realDesk();
    const { id, taskId } = await started();
    await kanbanDb("kb.add_comment(conn, args[0], 'ops', args[1])", [taskId, PULL_REQUEST]);
    expect(await rig.dispatch()).toEqual([]);
    expect((await idea(id)).task?.cause).toContain("links a pull request");
  });

  test("a starting gateway of any profile dispatches while the card is watched", async () => {
    const { started, rig, idea, tickUntil } = await realDesk();
    rig.model.script(onTask(() => [completeTask("Renewed.")]));
    const { id } = await started();
    expect((await idea(id)).task?.cause).toContain("hermes gateway start");

    const isReassured = async () => {
      const { task } = await idea(id);
      return task?.status === "queued" && task.cause === null;
    };
    await Promise.all([tickUntil("the warning to go", isReassured), startGateway(rig, "ops")]);
    await tickUntil("the result", async () => (await idea(id)).result === "Renewed.");
  });

  test.each([
    ["is cut to a preview by Hermes", 3],
    ["does not fit a command line", 5],
  ])("a worker sees the latest answer when its task %s", async (_size, notes) => {
    const { started, rig, kanbanDb, block, answer } = await realDesk();
    const { id, taskId } = await started();
    await kanbanDb("for _ in range(args[1]): kb.add_comment(conn, args[0], 'ops', 'note ' * 6000)", [taskId, notes]);
    await block(taskId, `${"Some background. ".repeat(200)}Which registrar?`);
    await answer(id, "The one in Reykjavik");

    rig.model.script(onPrompt("work kanban task", callTool("kanban_show"), completeTask("Done.")));
    await rig.dispatch();
    const shown = rig.model.turns.flatMap(({ results }) => results).find(({ tool }) => tool === "kanban_show");
    expect(shown?.content.slice(0, 2000)).toContain("The one in Reykjavik");
  });

  test("another task's answer is signed by the user and holds nothing back; in triage it is refused", async () => {
    const { kanbanDb, block, call, tickUntil, tasks } = await realDesk();
    const taskId = await kanbanDb<string>("result = kb.create_task(conn, title='Deploy', assignee='ops')", null);
    const send = async (answer: string) => {
      const asked = await tickUntil("a question", async () => (await call("goals-page/status")).needsYou[0]?.question);
      return call("feed/answer", { ...asked, answer });
    };
    await block(taskId, "Which region?");
    await send("--");
    await block(taskId, "Which change?", "needs_input");
    await send(`${AWKWARD} ${PULL_REQUEST}`);
    expect(await kanbanDb("result = dispatcher.check_respawn_guard(conn, args)", taskId)).toBeNull();

    await block(taskId, "And when?", "needs_input");
    expect(tasks()[0]?.status).toBe("triage");
    await expect(send("Now")).rejects.toThrow("moved this task to triage");
    expect(await kanbanDb("result = [[c.author, c.body] for c in kb.list_comments(conn, args)]", taskId)).toEqual([
      ["user", "--"],
      ["user", `${AWKWARD} github.com/example/site/pull/12`],
    ]);
  });
});

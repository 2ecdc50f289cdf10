import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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

  test("a failure is shown as one whatever its exit code, and Retry works once the setting is corrected", async () => {
    const { rig, home, propose, decide, settled, tasks } = await realDesk();
    const file = home.write("in-the-way", "");
    const env = { ...rig.env, HERMES_KANBAN_DB: `${file}/kanban.db` };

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

  test("an answer's new task keeps the working folder, also once it is complete", async () => {
    const { started, kanbanDb, block, answer, tasks, idea, home, tickUntil } = await realDesk();
    const { id, taskId } = await started();
    const folder = join(home.root, "kanban", "workspaces", taskId);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "draft.md"), "Half done");
    home.board().transact((db) => db.prepare("UPDATE tasks SET workspace_path = ?").run(folder));
    await block(taskId, "Which registrar?");
    const { task } = await answer(id, "The cheap one");
    await tickUntil("the hand-over's end", () =>
      home.board().transact((db) => !db.prepare("SELECT 1 FROM task_links").get()),
    );
    expect(tasks()).toMatchObject([{ status: "archived" }, { status: "ready", workspace_path: folder }]);
    await kanbanDb("kb.complete_task(conn, args, summary='Renewed.')", task?.id);
    expect((await idea(id)).status).toBe("done");
    expect(readFileSync(join(folder, "draft.md"), "utf8")).toBe("Half done");
  });

  test("a shaping that runs is reassigned and cancelled, and new work is done only when its child task is", async () => {
    const { park, decide, settled, kanbanDb, tasks, archived, call, idea } = await realDesk();
    const claim = (taskId: string) => kanbanDb("assert kb.claim_task(conn, args)", taskId);
    const thought = await park("Try a newsletter");
    await decide(thought, "shape", { agent: "ops" });
    const planning = (await settled(thought)).task?.id ?? "";
    await claim(planning);
    const reassigned = { agent: "default", task: { id: planning, assignee: "default", status: "queued" } };
    expect(await decide(thought, "reassign", { agent: "default" })).toMatchObject(reassigned);
    await claim(planning);
    expect((await decide(thought, "cancel")).status).toBe("parked");
    await archived(planning);

    const { id } = await call("ideas/ideas/start", { agent: "default", text: "Move the site" });
    const taskId = (await settled(id)).task?.id;
    await decide(id, "reassign", { agent: "ops" });
    expect(tasks()[1]?.assignee).toBe("ops");
    const split = `result = kb.create_task(conn, title='Move DNS', assignee='ops', created_by='ops')
kb.complete_task(conn, args, summary='Split.', created_cards=[result])`;
    const child = await kanbanDb<string>(split, taskId);
    expect(await idea(id)).toMatchObject({ status: "accepted", task: { children: [{ id: child, status: "queued" }] } });
    await kanbanDb("kb.complete_task(conn, args, summary='Moved.')", child);
    expect((await idea(id)).status).toBe("done");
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

  test("another task's answer is signed by the user and holds nothing back", async () => {
    const { kanbanDb, block, call, tickUntil } = await realDesk();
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

    expect(await kanbanDb("result = [[c.author, c.body] for c in kb.list_comments(conn, args)]", taskId)).toEqual([
      ["user", "UNBLOCK: --"],
      ["user", `UNBLOCK: ${AWKWARD} github.com/example/site/pull/12`],
    ]);
  });
});

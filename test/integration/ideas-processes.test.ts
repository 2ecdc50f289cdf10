import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { fakeDesk, ideasDesk } from "../ideas/desk.ts";
import type { KanbanCall } from "../ideas/fake-hermes.ts";
import { until } from "../rig/until.ts";

type Desk = Awaited<ReturnType<typeof fakeDesk>>;
type Moment = "before" | "after";

/** Runs the command, and kills it and its `hermes` just before or after that step takes effect. */
async function crashAt({ hermes, command }: Desk, moment: Moment, step: string, ...args: string[]) {
  hermes.onCall = ({ verb, act, pid, callerPid }) => {
    if (verb !== step || moment === "after") act();
    if (verb === step) for (const victim of [callerPid, pid]) process.kill(victim, "SIGKILL");
  };
  expect((await command(...args).outcome).code).toBeNull();
  hermes.onCall = ({ act }) => act();
}

/** Past the lease's end too, for systems on which a killed orphan lingers as a zombie. */
function recovered(desk: Desk, id: string) {
  desk.pass(10 * 60_000);
  return desk.settled(id);
}

describe("a crash halfway", () => {
  test.each<Moment>(["before", "after"])("%s the task is created makes one task", async (moment) => {
    const desk = await fakeDesk();
    const id = desk.propose();
    await crashAt(desk, moment, "create", "ideas", "accept", id);
    const { task } = await recovered(desk, id);
    expect(desk.tasks()).toMatchObject([{ id: task?.id, status: "ready" }]);
  });

  test.each<[Moment, string]>([
    ["before", "archive"],
    ["after", "archive"],
    ["before", "create"],
    ["after", "create"],
  ])("%s the %s step of an answer makes one more task, with the answer", async (moment, step) => {
    const desk = await fakeDesk();
    const { id, taskId } = await desk.started();
    desk.board.block(taskId, { reason: "Which registrar?" });
    await crashAt(desk, moment, step, "ideas", "answer", id, "The cheap one");
    await recovered(desk, id);
    const next = { status: "ready", body: expect.stringContaining("The cheap one") };
    expect(desk.tasks()).toMatchObject([{ id: taskId, status: "archived" }, next]);
  });

  test("makes no second task when the first was finished and archived meanwhile", async () => {
    const desk = await fakeDesk();
    const id = desk.propose();
    await crashAt(desk, "after", "create", "ideas", "accept", id);
    const taskId = desk.tasks()[0]?.id ?? "";
    desk.board.complete(taskId, { summary: "Renewed." });
    desk.board.archive(taskId);
    expect(await recovered(desk, id)).toMatchObject({ status: "done", result: "Renewed." });
    expect(desk.tasks()).toHaveLength(1);
  });

  test("still lets the worker reach its idea, with nothing else running", async () => {
    const desk = await fakeDesk();
    const id = await desk.park("Try a newsletter");
    await crashAt(desk, "after", "create", "ideas", "shape", id, "--agent", "scout");
    const worker = { agent: "scout", taskId: desk.tasks()[0]?.id };
    expect(desk.tool(worker, "idea_update", { id, plan: "1. Draft" })).toEqual({ id, status: "shaping" });
  });

  test("waits for the hermes that it left running", async () => {
    const { propose, hermes, command, tick, settled, pass, tasks } = await fakeDesk();
    const id = propose();
    const held: KanbanCall[] = [];
    hermes.onCall = (call) => new Promise(() => held.push(call));
    const accepting = command("ideas", "accept", id);
    const orphan = await until("hermes to start", () => held[0]);
    accepting.child.kill("SIGKILL");
    await accepting.exited;

    pass(30_000);
    for (let beat = 0; beat < 10; beat++) await tick().then(() => sleep(50));
    orphan.act();
    process.kill(orphan.pid, "SIGKILL");
    expect((await settled(id)).task?.id).toBe(tasks()[0]?.id);
    expect(hermes.verbs).toEqual(["create"]);
  });
});

describe("the command", () => {
  test("accepting in four processes at once makes one task, which each of them prints", async () => {
    const { propose, command, hermes, tasks } = await fakeDesk();
    const id = propose();
    hermes.onCall = ({ act }) => sleep(300).then(act);
    const printed = await Promise.all([1, 2, 3, 4].map(() => command("ideas", "accept", id, "--json").output()));
    expect(hermes.verbs).toEqual(["create"]);
    expect(printed.map((json) => JSON.parse(json).task.id)).toEqual(Array(4).fill(tasks()[0]?.id));
  });

  test("exits 1 with the way to retry when no task started", async () => {
    const { command, hermes, tasks } = await fakeDesk();
    const offer = ["--agent", "ops", "--title", "-rf 'it'", "--reason", "Why not", "--json"];
    const { id } = JSON.parse(await command("ideas", "propose", ...offer).output());
    hermes.onCall = () => {};
    const stderr = expect.stringContaining(`hermes-standup ideas retry ${id}`);
    expect(await command("ideas", "accept", id, "--agent", "scout").outcome).toMatchObject({ code: 1, stderr });

    hermes.onCall = ({ act }) => act();
    expect(await command("ideas", "retry", id).output()).toContain("queued");
    expect(tasks()).toMatchObject([{ title: "-rf 'it'", assignee: "scout" }]);
  });

  test("dismissing archives a stopped task before it exits", async () => {
    const { started, board, command } = await fakeDesk();
    const { id, taskId } = await started();
    board.block(taskId, { reason: "Which registrar?" });
    await command("ideas", "dismiss", id, "--reason", "Never mind").output();
    expect(board.task(taskId).status).toBe("archived");
    const listed = JSON.parse(await command("ideas", "--json").output());
    expect(listed).toMatchObject({ ideas: [{ id, status: "dismissed", dismissReason: "Never mind" }], problems: [] });
  });
});

test("a process with another default board follows the task where it was made", async () => {
  const { home, env, started, board } = await fakeDesk();
  const { id, taskId } = await started();
  const elsewhere = ideasDesk(home, { ...env, HERMES_KANBAN_DB: home.board("other").path });
  expect((await elsewhere.idea(id)).task?.status).toBe("queued");
  board.complete(taskId, { summary: "Renewed." });
  expect((await elsewhere.idea(id)).result).toBe("Renewed.");
});

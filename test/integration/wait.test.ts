import { expect, onTestFinished, test, vi } from "vitest";
import { fakeDesk } from "../ideas/desk.ts";
import { inProcess } from "../in-process.ts";
import { standup } from "../installed/built-command.ts";
import { cronTime } from "../records/cron-store.ts";
import { stopped } from "../records/goal-record.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import { testHome } from "../records/test-home.ts";
import { ago } from "../records/time.ts";
import { BUILT_CLI } from "../rig/hermes-rig.ts";
import { scratchEnv } from "../rig/offline-home.ts";
import { Program } from "../rig/program.ts";
import { ASKS, IMPOSSIBLE, QUESTION } from "./goals-home.ts";

vi.setConfig({ testTimeout: 120_000 });

function startWait(home: ScratchHome, ...args: string[]) {
  const program = new Program(process.execPath, [BUILT_CLI, "wait", ...args], { env: scratchEnv(home), cwd: home.dir });
  onTestFinished(() => program.kill());
  const says = (text: string) => program.waitFor(text, () => (program.stdout + program.stderr).includes(text));
  return { program, says };
}

function waitNow(home: ScratchHome, ...args: string[]) {
  const { status, stdout } = standup(home, "wait", ...args, "--json", "--timeout", "0");
  const results: { title: string; outcome: string | null }[] = JSON.parse(stdout).results;
  return { status, outcomes: Object.fromEntries(results.map(({ title, outcome }) => [title, outcome])) };
}

test("each stop has its true outcome, and --strict accepts only success", () => {
  const home = testHome();
  const [state, board] = [home.state(), home.board()];
  const { sessionId } = state.addGoal({ goal: "achieved", status: "done" });
  state.addGoal({ goal: "asks", ...stopped.done(ASKS) });
  state.addGoal({ goal: "impossible", ...stopped.done(IMPOSSIBLE) });
  state.addGoal({ goal: "paused", ...stopped.byUser() });
  const completed = board.create({ title: "completed" });
  board.complete(completed, { summary: "Rotated." });
  board.archive(completed);
  const archived = board.create({ title: "archived" });
  board.archive(archived);
  board.giveUp(board.create({ title: "gave up" }), { at: ago({ minutes: 1 }) });

  expect(waitNow(home, archived, "--agent", "default")).toEqual({
    status: 0,
    outcomes: {
      achieved: "success",
      asks: "needs-you",
      impossible: "failure",
      paused: "stopped",
      completed: "success",
      archived: "stopped",
      "gave up": "failure",
    },
  });
  expect(waitNow(home, "--agent", "default", "--strict").status).toBe(1);
  expect(waitNow(home, sessionId, completed, "--strict").status).toBe(0);
});

test("it times out on what still runs, and takes in old trouble but not settled history", () => {
  const home = testHome();
  const board = home.board("ops");
  const at = ago({ days: 2 });
  board.archive(board.create({ title: "dropped long ago", at }), { at });
  board.block(board.create({ title: "still asking", at }), { reason: QUESTION, at });
  board.create({ title: "queued" });
  home.board().create({ title: "on another board" });
  expect(waitNow(home, "--board", "ops")).toEqual({
    status: 1,
    outcomes: { "still asking": "needs-you", queued: null },
  });
});

test("a task that Hermes retries has not stopped, even after a gave_up", async () => {
  const home = testHome();
  const board = home.board();
  const id = board.create();
  const { program, says } = startWait(home, id, "--strict");
  await says(": ready");
  board.claim(id);
  board.violateProtocol(id);
  await says("will be retried");
  for (const _ of [2, 3]) {
    board.claim(id);
    board.violateProtocol(id);
  }
  await says("blocked, may be retried");
  board.transact((db) => {
    db.exec("UPDATE tasks SET status = 'ready'");
    board.addEvent(id, "promoted");
    board.complete(id, { summary: "Rotated." });
  });
  expect(await program.output()).toMatch(/: done - Rotated\.\n$/);
});

test("a task stops with one that it waits for, also through others", async () => {
  const home = testHome();
  const board = home.board();
  function behind(parent: string, title: string): string {
    const id = board.create({ title });
    board.transact((db) => {
      db.prepare("UPDATE tasks SET status = 'todo' WHERE id = ?").run(id);
      db.prepare("INSERT INTO task_links VALUES (?, ?)").run(parent, id);
    });
    return id;
  }
  const [first, stuck] = [board.create(), board.create()];
  const last = behind(behind(first, "second"), "last");
  board.giveUp(stuck, { at: ago({ minutes: 1 }) });
  expect(waitNow(home, last, behind(stuck, "behind")).outcomes).toEqual({ last: null, behind: "failure" });

  const { program, says } = startWait(home, last, "--json");
  await says(": waiting");
  board.block(first, { reason: QUESTION });
  expect(JSON.parse(await program.output()).results).toMatchObject([
    { state: `waiting for ${first} (question)`, outcome: "needs-you", detail: QUESTION },
  ]);
});

test("a task created as blocked waits for the dispatcher", () => {
  const home = testHome();
  const id = home.board().create({ title: "new" });
  home.board().transact((db) => db.exec("UPDATE tasks SET status = 'blocked'"));
  expect(waitNow(home, id)).toEqual({ status: 1, outcomes: { new: null } });
});

test("it follows a goal through compression, and a question that is answered meanwhile", async () => {
  const home = testHome();
  const [state, board] = [home.state(), home.board()];
  const { sessionId } = state.addGoal();
  const id = board.create();
  board.block(id, { reason: QUESTION });
  const { program, says } = startWait(home, "--agent", "default", "--strict");
  await says(`: question - ${QUESTION}`);
  const child = state.compress(sessionId);
  board.complete(id, { summary: "Rotated." });
  await says(": done");
  state.updateGoal(child, stopped.done("The work is complete and its checks pass."));
  const lines = (await program.output()).trim().split("\n");
  expect(lines.map((line) => /: (\w+)/.exec(line)?.[1])).toEqual(["active", "question", "done", "achieved"]);
});

test("what is replaced, deleted or dismissed has stopped without success", async () => {
  const home = testHome();
  const { sessionId } = home.state().addGoal();
  const task = home.board().create();
  inProcess(home).tool({ agent: "default" }, "idea_propose", { title: "I can tidy up", reason: "Mess", needs: "No" });
  const [idea] = JSON.parse(standup(home, "ideas", "--json").stdout).ideas;
  const { program, says } = startWait(home, sessionId, task, idea.id, "--json");
  await says(": proposed");
  home.state().setGoal(sessionId, { goal: "Another", status: "done" });
  home.board().delete(task);
  standup(home, "ideas", "dismiss", idea.id);
  const states = ["replaced or deleted", "deleted", "dismissed"];
  expect(JSON.parse(await program.output()).results).toMatchObject(
    states.map((state) => ({ state, outcome: "stopped" })),
  );
});

test("an unreadable profile is never taken for a finished one", async () => {
  const home = testHome();
  const { sessionId } = home.state().addGoal();
  home.board().complete(home.board().create());
  const { says } = startWait(home, sessionId);
  await says(": active");
  home.write("state.db", "not a database, ".repeat(20));
  await says(": unreadable");
  const result = standup(home, "wait", "--agent", "default");
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("goals of default are unknown") });
});

test("a reader that leaves early does not make the wait a success", async () => {
  const home = testHome();
  const id = home.board().create();
  const { program, says } = startWait(home, id);
  await says(": ready");
  program.child.stdout.destroy();
  home.board().claim(id);
  expect((await program.outcome).code).toBe(1);
});

test("an idea stands for its task: counted once, not stopped while it may be retried, and done with it", async () => {
  const { home, board, started, call } = await fakeDesk();
  const { id, taskId } = await started();
  board.block(taskId, { reason: QUESTION });
  expect((await call("goals-page/status")).needsYou).toMatchObject([{ source: "idea", links: { ideaId: id } }]);
  expect(JSON.parse(standup(home, "wait", "--agent", "ops", "--json").stdout).results).toMatchObject([
    { kind: "idea", outcome: "needs-you", detail: QUESTION },
  ]);

  board.unblock(taskId);
  const { program, says } = startWait(home, id, "--strict");
  await says(": queued");
  for (const _ of [1, 2, 3]) {
    board.claim(taskId);
    board.violateProtocol(taskId);
  }
  await says("may be retried");
  board.complete(taskId, { summary: "Renewed." });
  expect(await program.output()).toMatch(/: done - Renewed\.\n$/);
});

test("work that a missing gateway holds up counts for its own agent", () => {
  const home = testHome();
  const board = home.board();
  home.cron("coder").addJob({ name: "overdue", next_run_at: cronTime(ago({ hours: 3 })) });
  board.create({ title: "stuck", assignee: "coder", at: ago({ hours: 30 }) });
  board.complete(board.create({ title: "done", assignee: "coder" }));
  expect(waitNow(home, "--agent", "coder", "--strict")).toEqual({
    status: 1,
    outcomes: { stuck: "failure", overdue: "failure", done: "success" },
  });
});

test("a cause is not called settled while it still holds up work", async () => {
  const home = testHome();
  home.profile("coder");
  home.board().create({ assignee: "coder", at: ago({ hours: 30 }) });
  const { sessionId } = home.state().addGoal();
  const { program, says } = startWait(home, "--agent", "default", "--json");
  await says(": no gateway");
  home.state().updateGoal(sessionId, stopped.byUser());
  expect(JSON.parse(await program.output()).results).toMatchObject([{}, { kind: "agent", outcome: "failure" }]);
});

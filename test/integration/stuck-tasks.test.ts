import { spawnSync } from "node:child_process";
import { copyFileSync, renameSync } from "node:fs";
import { hostname } from "node:os";
import { HOUR, MINUTE, SECOND } from "@standup/shared/model/time.ts";
import { describe, expect, test } from "vitest";
import { standup } from "../installed/built-command.ts";
import { writeGateway } from "../records/gateway-files.ts";
import type { KanbanBoard } from "../records/kanban-board.ts";
import { ago } from "../records/time.ts";
import { goalsHome, QUESTION, titlesOf } from "./goals-home.ts";

/** A home whose gateway runs, so that a task which stands still has no cause but its own. */
function dispatching() {
  const app = goalsHome();
  writeGateway(app.home);
  app.home.state("coder");
  return { ...app, board: app.home.board() };
}

const set = (board: KanbanBoard, id: string, fields: string) =>
  board.transact((db) => db.prepare(`UPDATE tasks SET ${fields} WHERE id = ?`).run(id));
const runsHere = (pid: number) => `claim_lock = '${hostname()}:1', worker_pid = ${pid}`;
const at = ago({ days: 2 });

describe("a task that stands still is listed with its cause", () => {
  test.each<[string, RegExp, (board: KanbanBoard, id: string) => unknown]>([
    ["no-worker", /codr, is not a Hermes profile/, (board, id) => set(board, id, "assignee = 'codr'")],
    ["no-worker", /no assignee/, (board, id) => set(board, id, "assignee = NULL")],
    ["not-starting", /no worker has taken it/, () => {}],
    ["not-starting", /no worker has taken it/, (board, id) => set(board, id, "status = 'todo'")],
    ["in-triage", /in triage for over a day/, (board, id) => set(board, id, "status = 'triage'")],
    ["blocked", /no reason/, (board, id) => set(board, id, "status = 'blocked'")],
    ["blocked", /filed as blocked/, (board, id) => board.block(id, { reason: "initial_status" })],
    ["lost-worker", /gone silent/, (board, id) => board.claim(id, { at })],
    [
      "held-back",
      /authentication or quota.*HTTP 403/,
      (board, id) => {
        set(board, id, "last_failure_error = 'HTTP 403: forbidden'");
        board.addEvent(id, "spawn_failed", { error: "HTTP 403: forbidden" }, { at });
        board.addEvent(id, "respawn_guarded", { reason: "blocker_auth" });
        board.comment(id, { body: "Any news?" });
      },
    ],
    [
      "scheduled",
      /nothing in Hermes wakes it. After the audit/,
      (board, id) => {
        set(board, id, "status = 'scheduled'");
        board.addEvent(id, "scheduled", { reason: "After the audit" }, { at });
      },
    ],
    ...["rate_limited", "reclaimed", "dependency_wait"].map(
      (ending): [string, RegExp, (board: KanbanBoard, id: string) => unknown] => [
        "looping",
        /run it 3 times/,
        (board, id) => {
          for (const _ of [1, 2, 3]) {
            board.claim(id);
            set(board, id, "status = 'ready'");
            board.addEvent(id, ending);
          }
        },
      ],
    ),
  ])("%s: %s", async (code, evidence, arrange) => {
    const { board, status } = dispatching();
    const id = board.create({ assignee: "coder", at });
    arrange(board, id);
    const { attention, needsYou, agents } = await status();
    expect(attention).toMatchObject([
      { code, evidence: expect.stringMatching(evidence), nextStep: expect.stringMatching(/\w/) },
    ]);
    expect([needsYou, agents.filter(({ idle }) => !idle)]).toEqual([[], []]);
    board.archive(id);
    expect((await status()).attention).toEqual([]);
  });

  test("a worker that has died is not working, and is listed once Hermes should have noticed", async () => {
    const { board, status, passTime } = dispatching();
    const id = board.create({ assignee: "coder" });
    board.claim(id);
    set(board, id, runsHere(spawnSync("true").pid));
    expect(await status()).toMatchObject({ attention: [], agents: [{ idle: true }, { idle: true }] });
    passTime(6 * MINUTE);
    expect((await status()).attention).toMatchObject([{ code: "lost-worker" }]);
  });

  test("it reaches notify once, and ends a wait as a failure", () => {
    const { board, home } = dispatching();
    const id = board.create({ assignee: "codr", at });
    expect(standup(home, "notify").stdout).toMatch(/^1 thing may need attention\n.*\n.*codr, is not/);
    expect(standup(home, "notify").stdout).toBe("");
    expect(standup(home, "wait", id, "--strict")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("codr, is not"),
    });
  });
});

test("nothing is listed for a task just filed, queued behind workers, behind a parent, or not yet specified", async () => {
  const { board, status, passTime } = dispatching();
  const running = board.create({ assignee: "coder", at });
  board.claim(running);
  set(board, running, runsHere(process.pid));
  board.create({ assignee: "coder", at });
  board.create({ assignee: "coder", at, parents: [running] });
  board.create({ assignee: "codr", at: ago({ minutes: 1 }) });
  set(board, board.create({ at: ago({ hours: 3 }) }), "status = 'triage'");
  expect((await status()).counts).toMatchObject({ needsYou: 0, attention: 0 });
  board.complete(running);
  passTime(MINUTE);
  expect((await status()).counts).toMatchObject({ needsYou: 0, attention: 0 });
});

test("a gave_up that Hermes may undo is believed only after its pass, and one at the limit at once", async () => {
  const { board, status, passTime } = dispatching();
  board.giveUp(board.create({ title: "crashed twice" }));
  const id = board.create({ title: "never finished" });
  for (const _ of [1, 2, 3]) {
    board.claim(id);
    board.violateProtocol(id);
  }
  expect(titlesOf((await status()).attention)).toEqual(["crashed twice"]);
  passTime(11 * SECOND);
  expect((await status()).counts.attention).toBe(2);
});

describe("a task in review needs the user only when no agent takes it", () => {
  test.each([
    ["coder", "", 0],
    ["a-person", "", 1],
    ["coder", "kanban: {review_dispatch: false}", 1],
  ])("with the reviewer %s and the settings %j", async (reviewer, config, count) => {
    const { home, board, status, passTime } = dispatching();
    home.write("config.yaml", config);
    board.requestReview(board.create(), { summary: "Please look", reviewer });
    expect((await status()).counts.needsYou).toBe(count);
    passTime(HOUR);
    expect((await status()).needsYou).toMatchObject([{ code: "review" }]);
  });
});

test("a result that differs from the summary is told too", () => {
  const { home, board } = dispatching();
  const id = board.create();
  board.complete(id, { summary: "Ran the checks.", result: "CHECK_FAILED" });
  expect(standup(home, "wait", id).stdout).toContain("Ran the checks. Result: CHECK_FAILED");
});

test("a board that goes missing is named and keeps its marks, and a restored one's new question is told", async () => {
  const { home, board, status, mark } = dispatching();
  const id = board.create();
  copyFileSync(board.path, `${board.path}.backup`);
  board.block(id, { reason: QUESTION });
  expect(standup(home, "notify").stdout).toContain(QUESTION);
  for (const item of (await status()).needsYou) await mark(item);

  renameSync(board.path, `${board.path}.away`);
  expect(standup(home, "status").stderr).toContain("kanban.db is missing");
  renameSync(`${board.path}.away`, board.path);
  expect((await status()).counts).toMatchObject({ needsYou: 0, setAside: 1 });

  renameSync(`${board.path}.backup`, board.path);
  board.block(id, { reason: "Should it be public?" });
  expect(standup(home, "notify").stdout).toContain("Should it be public?");
});

test("the first run sets aside what is over a week old, says so, and brings it back on request", async () => {
  const { home, board, status } = dispatching();
  const ask = (title: string, days: number) =>
    board.block(board.create({ title, at: ago({ days }) }), { reason: QUESTION, at: ago({ days }) });
  ask("forgotten", 8);
  ask("recent", 6);
  expect(standup(home, "notify").stdout).toMatch(/^1 thing needs you\n.*recent/);
  expect(standup(home, "status").stdout).toContain("1 item over a week old was set aside");
  ask("found later", 9);
  expect(titlesOf((await status()).needsYou)).toEqual(["recent", "found later"]);
  standup(home, "status", "--bring-back-old");
  expect(await status()).toMatchObject({ counts: { needsYou: 3 }, oldSetAside: 0 });
});

test("secrets in a goal, a reason, a title, a question or a comment are masked wherever they are shown", async () => {
  const { home, board, call } = dispatching();
  const token = `ghp_${"A1".repeat(18)}`;
  const id = board.create({ title: `Use ${token}` });
  board.comment(id, { author: "default", body: `It is ${token}` });
  board.block(id, { reason: `May I use ${token}?` });
  const judged = {
    status: "done",
    last_verdict: "done",
    last_reason: `The user must confirm ${token} first.`,
  } as const;
  home.state().addGoal({ goal: `Push with ${token}`, subgoals: [token], ...judged });
  const { goals } = await call("goals-page/goals");
  const shown = [
    ...[["status"], ["goals"], ["feed"], ["show", id], ["wait", id]].map(
      (args) => standup(home, ...args, "--json").stdout,
    ),
    standup(home, "notify").stdout,
    JSON.stringify(await call(`goals-page/goals/${goals[0].id}`)),
  ];
  for (const text of shown) expect([text.includes("masked"), text.includes(token)]).toEqual([true, false]);
});

test("a task whose worker the host refuses is told once that it has happened again and again", () => {
  const { home, board } = dispatching();
  const id = board.create({ assignee: "coder", at });
  const told = [4, 3, 2, 1].map((minutes) => {
    const at = ago({ minutes });
    board.claim(id, { at });
    set(board, id, "status = 'ready'");
    board.addEvent(id, "spawn_failed", { error: "no scope" }, { at });
    board.addEvent(id, "respawn_guarded", { reason: "infrastructure_cooldown" }, { at });
    return standup(home, "notify").stdout.includes("no scope");
  });
  expect(told).toEqual([false, false, true, false]);
});

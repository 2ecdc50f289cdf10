import { DAY, HOUR, iso } from "@standup/shared/model/time.ts";
import { describe, expect, test } from "vitest";
import { cronTime } from "../records/cron-store.ts";
import { writeGateway } from "../records/gateway-files.ts";
import { stopped } from "../records/goal-record.ts";
import type { BlockKind } from "../records/kanban-board.ts";
import { ago } from "../records/time.ts";
import { ASKS, goalsHome, namesOf, QUESTION, titlesOf } from "./goals-home.ts";

function only<T>(items: T[]): T {
  expect(items).toHaveLength(1);
  return items[0] as T;
}

describe("the two lists", () => {
  test.each<[string, BlockKind | null, "needsYou" | "attention"]>([
    [QUESTION, "needs_input", "needsYou"],
    [QUESTION, null, "needsYou"],
    ["review-required: the patch is on the branch", null, "needsYou"],
    ["The goal judge could not be reached.", "needs_input", "attention"],
  ])("the block %j of kind %s is in %s until it is unblocked", async (reason, kind, list) => {
    const { home, status } = goalsHome();
    const id = home.board().create();
    home.board().block(id, { reason, kind });
    const answer = await status();
    expect(answer.counts).toEqual({ needsYou: 0, attention: 0, setAside: 0, [list]: 1 });
    expect(only(answer[list])).toMatchObject({ source: "kanban", evidence: reason.replace("review-required: ", "") });
    home.board().unblock(id);
    expect((await status()).counts[list]).toBe(0);
  });

  test.each([
    ["The build server returned HTTP 503.", "attention"],
    ["Should it be public?", "needsYou"],
  ] as const)("a second block, %j, is in %s although the first was handled", async (reason, list) => {
    const { home, status, mark } = goalsHome();
    const board = home.board();
    const id = board.create();
    board.block(id, { reason: QUESTION });
    await mark(only((await status()).needsYou));
    board.unblock(id);
    board.block(id, { reason });
    expect(board.task(id).status).toBe("triage");
    expect(await status()).toMatchObject({ [list]: [{ evidence: reason }], counts: { setAside: 0 } });
  });

  test("an archived board is left out, and one whose board.json is broken is not", async () => {
    const { home, status } = goalsHome();
    for (const [slug, metadata] of Object.entries({ shelved: '{"archived": true}', broken: "{" })) {
      home.board(slug).block(home.board(slug).create({ title: slug }), { reason: QUESTION });
      home.write(`kanban/boards/${slug}/board.json`, metadata);
    }
    expect(titlesOf((await status()).needsYou)).toEqual(["broken"]);
  });

  test.each([
    ["DROP TABLE task_runs", "needsYou"],
    ["ALTER TABLE task_runs DROP COLUMN metadata", "needsYou"],
    ["DROP TABLE task_events", "attention"],
  ])("after %s, a board's stopped task is in %s", async (change, list) => {
    const { home, status } = goalsHome();
    home.board().block(home.board().create({ at: ago({ hours: 1 }) }), { reason: QUESTION });
    home.board().transact((db) => db.exec(change));
    expect(await status()).toMatchObject({ [list]: [{ source: "kanban" }], problems: [] });
  });

  test("undelivered, failing and overdue jobs may need attention, and healthy or paused ones do not", async () => {
    const { home, status } = goalsHome();
    const cron = home.cron();
    writeGateway(home);
    const late = cronTime(ago({ minutes: 11 }));
    cron.addJob({ name: "a", last_status: "ok", last_delivery_error: "Telegram is down" });
    cron.addJob({ name: "b", last_status: "delivery_failed" });
    cron.addJob({ name: "c", last_status: "error", last_error: "HTTP 400" });
    cron.addJob({ name: "d", next_run_at: late });
    cron.addJob({ name: "just due", last_status: "ok", next_run_at: cronTime(ago({ minutes: 1 })) });
    cron.addJob({ name: "paused", last_status: "error", state: "paused", enabled: false, next_run_at: late });
    const off = { state: "paused", enabled: false, next_run_at: late };
    cron.addJob({ name: "e", ...off, last_status: "error", paused_reason: "Auto-paused by scheduler: nothing to run" });
    cron.addJob({ name: "f", last_status: "interrupted", last_error: "Stopped by a restart" });
    cron.addJob({ name: "queued", last_status: "delivery_queued" });
    const { attention, needsYou } = await status();
    expect(needsYou).toEqual([]);
    expect(attention.map(({ title, label }) => `${title}: ${label}`).sort()).toEqual([
      "a: Ran, not delivered",
      "b: Ran, not delivered",
      "c: Job failing",
      "d: Job overdue",
      "e: Job failing",
      "f: Job failing",
    ]);
  });

  test("each agent's line says what it does, the most urgent first, and the chip agrees", async () => {
    const { home, status, route } = goalsHome();
    home.state("asker").addGoal(stopped.done(ASKS));
    home.write("profiles/broken/state.db", "not a database, ".repeat(20));
    home.state("builder").addGoal();
    home.state("chatter").addMessage(home.state("chatter").addSession({ title: "Trip plans" }));
    const board = home.board("ops");
    board.claim(board.create({ assignee: "builder", title: "Ship it" }));
    board.giveUp(board.create({ assignee: "outside" }));
    board.create({ assignee: "asker", title: "Not begun" });

    const { agents, lanes, counts } = await status();
    expect(agents).toMatchObject([
      { name: "asker", needsYou: 1, idle: true },
      { name: "broken", state: "unavailable" },
      { name: "builder", idle: false, doing: { kind: "task", title: "Ship it", others: 1 } },
      { name: "chatter", idle: false, doing: { kind: "chat", title: "Trip plans" } },
      { name: "default", state: "empty", idle: true, lastActivityAt: null },
    ]);
    expect(lanes).toMatchObject([{ name: "outside", attention: 1 }]);
    expect(await route("pulse")).toMatchObject({ needsYou: counts.needsYou, attention: 1, incomplete: true });
    expect((await status("agent=outside")).counts).toMatchObject({ needsYou: 0, attention: 1 });
  });

  test("a corrupt store, board and job list are each named, and hide no goal", async () => {
    const { home, status } = goalsHome();
    home.state().addGoal(stopped.done(ASKS));
    const files = ["profiles/.standup/standup.db", "kanban.db", "cron/jobs.json"];
    for (const file of files) home.write(file, "garbage ".repeat(100));
    const { counts, problems, agents } = await status();
    expect([counts.needsYou, namesOf(agents)]).toEqual([1, ["default"]]);
    expect(problems.map(({ message }) => message)).toEqual(files.map((file) => expect.stringContaining(file)));
  });
});

describe("marks", () => {
  test("a handled goal keeps its group, survives a restart and compression, and returns when it asks again", async () => {
    const { home, status, mark, list } = goalsHome();
    const { sessionId } = home.state().addGoal(stopped.done(ASKS));
    await mark(only((await status()).needsYou));
    const child = home.state().compress(sessionId);
    expect((await goalsHome(home).status()).counts).toEqual({ needsYou: 0, attention: 0, setAside: 1 });
    expect((await list()).counts.waiting).toBe(1);
    home.state().updateGoal(child, { last_turn_at: ago({ seconds: 1 }) });
    expect((await status()).counts).toMatchObject({ needsYou: 1, setAside: 0 });
  });

  test("a snooze ends by the clock alone", async () => {
    const { home, status, mark, route, passTime, now } = goalsHome();
    home.state().addGoal(stopped.outOfTurns());
    const until = iso(now() + HOUR);
    await mark(only((await status()).attention), until);
    expect((await route("items?list=setAside")).items).toMatchObject([{ until }]);
    passTime(HOUR);
    expect((await status()).counts).toMatchObject({ attention: 1, setAside: 0 });
  });

  test("older-than takes one list and agent, and can be undone", async () => {
    const { home, status, route, now } = goalsHome();
    await status();
    const old = { last_turn_at: ago({ days: 9 }) };
    home.state().addGoal({ goal: "old", ...stopped.outOfTurns(), ...old });
    home.state().addGoal({ goal: "new", ...stopped.outOfTurns() });
    home.state().addGoal({ goal: "old question", ...stopped.done(ASKS), ...old });
    home.state("coder").addGoal({ goal: "another's", ...stopped.outOfTurns(), ...old });
    const marked = await route("marks/older", { list: "attention", agent: "default", before: iso(now() - 7 * DAY) });
    const { attention, needsYou } = await status();
    expect(titlesOf([...needsYou, ...attention])).toEqual(["old question", "new", "another's"]);
    await route("marks/undo", marked);
    expect((await status()).counts.attention).toBe(3);
  });

  test("one more turn with the same judge trouble is no new occurrence", async () => {
    const { home, status, mark } = goalsHome();
    const { sessionId } = home.state().addGoal({ turns_used: 4, consecutive_transport_failures: 2 });
    await mark(only((await status()).attention));
    home.state().updateGoal(sessionId, { turns_used: 5, consecutive_transport_failures: 3, last_turn_at: ago({}) });
    expect((await status()).counts.attention).toBe(0);
    home.state().updateGoal(sessionId, stopped.judgeUnreachable());
    expect((await status()).counts.attention).toBe(1);
  });

  test("a job's repeat stays handled; its return after a quiet run, or its falling overdue, does not", async () => {
    const { home, status, mark, route, passTime } = goalsHome();
    home.write("profiles/broken/state.db", "not a database, ".repeat(20));
    const cron = home.cron();
    const id = cron.addJob({ no_agent: true });
    const failure = { layout: "script-failed", error: "disk full" } as const;
    async function afterRun(run: typeof failure | { layout: "script-silent" }, minutes: number) {
      cron.addRun(id, { ...run, at: ago({ minutes }) });
      await route("pulse");
      return (await status()).attention;
    }
    await mark(only(await afterRun(failure, 4)));
    expect(await afterRun(failure, 3)).toEqual([]);
    expect(await afterRun({ layout: "script-silent" }, 2)).toEqual([]);
    await mark(only(await afterRun(failure, 1)));
    passTime(2 * HOUR);
    expect(only((await status()).attention).evidence).toMatch(/disk full\nIt was due/);
  });

  test("a mark outlasts a time when its source cannot be read", async () => {
    const { home, status, mark, route } = goalsHome();
    home.cron().addJob({ last_status: "error" });
    await mark(only((await status()).attention));
    const jobs = home.cron().jobs();
    home.write("cron/jobs.json", "{");
    await goalsHome(home).route("pulse");
    home.write("cron/jobs.json", JSON.stringify({ jobs }));
    await route("pulse");
    expect((await status()).counts).toMatchObject({ attention: 0, setAside: 1 });
  });

  test.each([{ id: "x".repeat(1001), occurrence: "a" }, { id: "a" }, { id: "a", occurrence: "a", until: "soon" }])(
    "a malformed mark is refused (%#)",
    async (body) => {
      expect((await goalsHome().request("goals-page/marks", body)).status).toBe(400);
    },
  );
});

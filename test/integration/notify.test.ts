import { type CronJob, readCronJobs } from "@standup/shared/hermes/cron-jobs.ts";
import { MESSAGE_LIMIT } from "@standup/shared/model/chat-text.ts";
import { MORNING_JOB_NAME, NOTIFY_JOB_NAME } from "@standup/shared/model/notify-job.ts";
import { startMorningReport } from "@standup/shared/standup/report/morning.ts";
import { expect, onTestFinished, test, vi } from "vitest";
import { runAs, standup } from "../installed/built-command.ts";
import { stopped } from "../records/goal-record.ts";
import { ago } from "../records/time.ts";
import { BUILT_CLI } from "../rig/hermes-rig.ts";
import { ASKS, goalsHome, QUESTION } from "./goals-home.ts";
import { march, reportHome } from "./report-home.ts";

vi.setConfig({ testTimeout: 120_000 });

function notifying() {
  const app = goalsHome();
  const board = app.home.board();
  function ask(reason: string): string {
    const id = board.create();
    board.block(id, { reason });
    return id;
  }
  function notify(): string {
    const { status, stdout, stderr } = standup(app.home, "notify");
    expect([status, stderr]).toEqual([0, ""]);
    return stdout;
  }
  /** A job as install makes it. `start` runs its command, and `finish` has Hermes record the run. */
  function addJob(name = NOTIFY_JOB_NAME, args = ["notify"]) {
    const id = app.home.cron().addJob({ name, no_agent: true, script: "own.py" });
    return {
      id,
      start: () => runAs(app.home, BUILT_CLI, args, { HERMES_STANDUP_JOB: "own.py" }).stdout,
      finish: (deliveryError?: string) => app.home.cron().addRun(id, { layout: "script", stdout: "", deliveryError }),
    };
  }
  return { ...app, board, ask, notify, addJob };
}

test("it says each thing once, a new question anew, and nothing that is handled or only flagged", async () => {
  const { home, board, ask, notify, status, mark } = notifying();
  ask("Is this one handled?");
  for (const item of (await status()).needsYou) await mark(item);
  home.state().addGoal(stopped.outOfTurns());
  expect(notify()).toBe("");

  const { sessionId } = home.state().addGoal(stopped.done(ASKS));
  const id = ask(QUESTION);
  expect(notify().split("\n")).toEqual([
    "2 things need you",
    ...["• default · Rotate the backup keys", `  ↳ ${QUESTION}`],
    ...["• default · Move the nightly export to the new bucket", `  ↳ ${ASKS}`, ""],
  ]);
  home.state().compress(sessionId);
  expect(notify()).toBe("");
  board.unblock(id);
  board.block(id, { reason: "Should it be public?" });
  expect(notify()).toMatch(/^1 thing needs you\n.*\n.*public\?\n$/);
});

test("only the batch that Hermes failed to deliver is sent again, once for each failure", () => {
  const { ask, addJob } = notifying();
  const { start, finish } = addJob();
  ask("Was the first delivered?");
  start();
  finish();
  ask(QUESTION);
  const batch = start();
  expect(batch).toMatch(/^1 thing.*Which region/s);
  finish("Telegram is down");
  expect(start()).toBe(batch);
  finish();
  expect(start()).toBe("");
});

test("running it by hand takes nothing from the job", () => {
  const { ask, notify, addJob } = notifying();
  const { start } = addJob();
  ask(QUESTION);
  expect([notify(), notify(), start()].map((text) => text.includes(QUESTION))).toEqual([true, false, true]);
});

test("a batch that reached the chat, though its thread is gone, is not sent again", () => {
  const { ask, addJob } = notifying();
  const { start, finish } = addJob();
  ask(QUESTION);
  expect(start()).toContain(QUESTION);
  finish("configured thread_id 7 for telegram:-100123 was not found; delivered without thread_id");
  expect(start()).toBe("");
});

test("a morning report reaches back over those that did not arrive", () => {
  const { home, clock, start } = reportHome();
  const cron = home.cron();
  const id = cron.addJob({ name: MORNING_JOB_NAME, no_agent: true });
  const { suite } = start();
  onTestFinished(() => suite.store.close());
  const starts = [undefined, "Down", "Down", undefined, undefined].map((deliveryError, day) => {
    clock.now = march(`1${day} 08:00`) * 1000;
    const since = startMorningReport(suite, readCronJobs(home.root)[0] as CronJob);
    cron.addRun(id, { layout: "script", stdout: "", deliveryError, at: clock.now / 1000 });
    return new Date(since).getUTCDate();
  });
  expect(starts).toEqual([9, 10, 10, 10, 13]);
});

test("the morning job tells of work that only an earlier release's undelivered report held", () => {
  const { home, board, addJob } = notifying();
  const { id, start, finish } = addJob(MORNING_JOB_NAME, ["report", "--message"]);
  const [task, at] = [board.create({ title: "Close February", at: ago({ hours: 31 }) }), ago({ hours: 30 })];
  board.claim(task, { at });
  board.complete(task, { at, summary: "Done." });
  home.cron().addRun(id, { layout: "script", stdout: "", deliveryError: "Down", at: ago({ days: 1 }) });
  expect(start()).toContain("Completed: Close February");
  finish();
  expect(start()).not.toContain("February");
});

test("an unreadable job list holds back no news, and a long batch is cut with a count", () => {
  const { home, board, ask, notify } = notifying();
  home.write("cron/jobs.json", "{");
  board.transact(() => Array.from({ length: 30 }, () => ask(QUESTION)));
  expect(notify()).toMatch(/^30 things need you\n.*and 5 more/s);
});

test("mentions and tokens are defused, and ordinary words stay readable", () => {
  const { ask, notify } = notifying();
  ask(`@@everyone <!channel> may bob@channel4.example use ghp_${"A1".repeat(18)} for social media: yes?`);
  expect(notify()).toContain("@＠everyone ‹!channel> may bob@channel4.example use (masked) for social media – yes?");
});

test("a batch is sent again when runs that failed in silence have hidden its failed delivery", () => {
  const { home, ask, addJob } = notifying();
  const { id, start, finish } = addJob();
  ask(QUESTION);
  start();
  finish("Telegram is down");
  home.cron().addRun(id, { layout: "script-failed", error: "Notifications have stopped" });
  home.cron().addRun(id, { layout: "script-silent" });
  expect(start()).toContain(QUESTION);
});

test("a batch is sent again when the gateway died before it could deliver", () => {
  const { ask, addJob } = notifying();
  const { start, finish } = addJob();
  ask(QUESTION);
  expect([start(), start()]).toEqual([expect.stringContaining(QUESTION), expect.stringContaining(QUESTION)]);
  finish();
  expect(start()).toBe("");
});

test("with the dashboard's address each item has its link, and long questions still fit one message", async () => {
  const { home, board, ask, notify, status } = notifying();
  home.write("standup/config.yaml", "dashboardUrl: https://example.com/hermes/");
  board.transact(() => Array.from({ length: 10 }, () => ask(`${"Which one? ".repeat(50)}`)));
  const text = notify();
  expect(text.length).toBeLessThanOrEqual(MESSAGE_LIMIT + 1);
  const links = (text.match(/https:\S+/g) ?? []).map((link) => new URL(link));
  expect(links.map(({ pathname }) => pathname)).toEqual(Array(10).fill("/hermes/goals"));
  const ids = links.map(({ searchParams }) => searchParams.get("item"));
  expect(ids).toEqual(expect.arrayContaining((await status()).needsYou.map(({ id }) => id)));

  home.write("standup/config.yaml", "dashboardUrl: https://ann:hunter2@example.com");
  expect(standup(home, "notify").stderr).toMatch(/dashboardUrl: must be an address.*no password/);
});

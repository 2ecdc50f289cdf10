import { MESSAGE_LIMIT } from "@standup/shared/model/chat-text.ts";
import { NOTIFY_JOB_NAME } from "@standup/shared/model/notify-job.ts";
import { expect, test, vi } from "vitest";
import { runAs, standup } from "../installed/built-command.ts";
import { stopped } from "../records/goal-record.ts";
import { BUILT_CLI } from "../rig/hermes-rig.ts";
import { ASKS, goalsHome, QUESTION } from "./goals-home.ts";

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
  return { ...app, board, ask, notify };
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
  const { home, ask, notify } = notifying();
  const job = home.cron().addJob({ name: NOTIFY_JOB_NAME, no_agent: true });
  const finishRun = (deliveryError?: string) =>
    home.cron().addRun(job, { layout: "script", stdout: "", deliveryError });
  ask("Was the first delivered?");
  notify();
  finishRun();
  ask(QUESTION);
  const batch = notify();
  expect(batch).toMatch(/^1 thing.*Which region/s);
  // Someone runs the command while Hermes is still trying to deliver.
  expect(notify()).toBe("");
  finishRun("Telegram is down");
  expect([notify(), notify()]).toEqual([batch, ""]);
  finishRun();
  expect(notify()).toBe("");
});

test("a batch that reached the chat, though its thread is gone, is not sent again", () => {
  const { home, ask, notify } = notifying();
  const job = home.cron().addJob({ name: NOTIFY_JOB_NAME, no_agent: true });
  ask(QUESTION);
  const deliveryError = "configured thread_id 7 for telegram:-100123 was not found; delivered without thread_id";
  home.cron().addRun(job, { layout: "script", stdout: notify(), deliveryError });
  expect(notify()).toBe("");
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
  const { home, ask, notify } = notifying();
  const job = home.cron().addJob({ name: NOTIFY_JOB_NAME, no_agent: true });
  ask(QUESTION);
  const batch = notify();
  home.cron().addRun(job, { layout: "script", stdout: batch, deliveryError: "Telegram is down" });
  home.cron().addRun(job, { layout: "script-failed", error: "Notifications have stopped" });
  home.cron().addRun(job, { layout: "script-silent" });
  expect([notify(), notify()]).toEqual([batch, ""]);
});

test("a batch is sent again when the gateway died before it could deliver", () => {
  const { home, ask } = notifying();
  const job = home.cron().addJob({ name: NOTIFY_JOB_NAME, no_agent: true });
  const jobRun = () => runAs(home, BUILT_CLI, ["notify"], { HERMES_STANDUP_JOB: "1" }).stdout;
  ask(QUESTION);
  expect([jobRun(), jobRun()]).toEqual([expect.stringContaining(QUESTION), expect.stringContaining(QUESTION)]);
  home.cron().addRun(job, { layout: "script", stdout: "" });
  expect(jobRun()).toBe("");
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

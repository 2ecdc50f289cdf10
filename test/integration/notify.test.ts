import { NOTIFY_JOB_NAME } from "@standup/shared/model/notify-job.ts";
import { expect, test, vi } from "vitest";
import { standup } from "../installed/built-command.ts";
import { stopped } from "../records/goal-record.ts";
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

import { createSuite } from "@standup/shared/server/suite.ts";
import { A_YEAR, Dice, FLEETS } from "@standup/test/fleets.ts";
import type { Transact } from "@standup/test/records/sql.ts";
import { testHome } from "@standup/test/records/test-home.ts";
import { expect, onTestFinished, test } from "vitest";
import { rareWord } from "./history.ts";
import { BUSY_JOB, writeYear } from "./year.ts";
import { fillYearOfCards } from "./year-of-cards.ts";

const SHARE = 1 / 50;
const AGENTS = ["default", "coder", "ops", "writer"];

const count = (transact: Transact, rows: string) =>
  transact((db) => db.prepare<[], number>(`SELECT count(*) FROM ${rows}`).pluck().get() ?? 0);

test("a share of the year has that share of its chats, messages, tasks, events and runs", () => {
  const home = testHome();
  writeYear(home, AGENTS, SHARE, new Dice(1));
  const inChats = (rows: string) => AGENTS.reduce((sum, agent) => sum + count(home.state(agent).transact, rows), 0);
  const { transact } = home.board();

  expect(inChats("sessions WHERE source = 'telegram'")).toBe(A_YEAR.chats * SHARE + A_YEAR.longChats);
  expect(inChats("messages JOIN sessions ON sessions.id = session_id")).toBe(A_YEAR.messages * SHARE);
  expect(inChats(`sessions WHERE id GLOB 'cron_${BUSY_JOB}_*'`)).toBe(A_YEAR.runsOfBusiestJob * SHARE);
  expect(inChats(`sessions WHERE length(system_prompt) IS NOT ${A_YEAR.systemPromptBytes}`)).toBe(0);
  const tasks = A_YEAR.finishedTasks * SHARE;
  expect(count(transact, "tasks WHERE status = 'done' AND completed_at < unixepoch()")).toBe(tasks);
  expect(count(transact, "task_events JOIN tasks ON tasks.id = task_id")).toBe(tasks * A_YEAR.eventsPerTask);
  const endings = "task_events e JOIN task_runs r ON r.id = run_id AND r.task_id = e.task_id WHERE kind = 'completed'";
  expect(count(transact, endings)).toBe(tasks);
});

test("a year of cards is mostly unread, ends with its muted tenth, and can be searched", async () => {
  const home = testHome();
  const suite = createSuite({ root: home.root, env: home.env });
  const { store } = suite;
  onTestFinished(() => store.close());
  const total = FLEETS.aged.cards / 60;
  const different = await fillYearOfCards(suite, AGENTS, total, new Dice(1));
  const cards = (rows: string) => store.read(() => store.sql<number>(`SELECT count(*) FROM ${rows}`).pluck().get());

  expect(cards("cards")).toBe(total);
  expect(cards("cards WHERE unread")).toBeGreaterThan(total / 2);
  expect(cards("cards WHERE position > (SELECT max(position) FROM cards WHERE NOT muted)")).toBe(total / 10);
  const found = `card_words('"${rareWord(7)}"') JOIN cards ON position = card_words.rowid`;
  expect(cards(`${found} WHERE title LIKE '%${rareWord(7)}'`)).toBe(total / different);
});

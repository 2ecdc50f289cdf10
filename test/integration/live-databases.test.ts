import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { openDatabase } from "@standup/shared/system/sqlite.ts";
import { expect, onTestFinished, test, vi } from "vitest";
import { CHECKOUT } from "../installed/built-command.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import { testHome } from "../records/test-home.ts";
import { scratchEnv } from "../rig/offline-home.ts";
import { Program } from "../rig/program.ts";
import { until } from "../rig/until.ts";
import { goalsHome } from "./goals-home.ts";

vi.setConfig({ testTimeout: 120_000 });

const TEN = Array.from({ length: 10 }, (_, index) => `agent-${index}`);
const TSX = pathToFileURL(createRequire(join(CHECKOUT, "package.json")).resolve("tsx")).href;

/** Runs a module in a process of its own, with its own locks and 256 file handles. */
function runModule(home: ScratchHome, code: string): Program {
  const node = [process.execPath, "--import", TSX, "--input-type=module", "--eval", code];
  const options = { env: scratchEnv(home), cwd: join(CHECKOUT, "test") };
  const program = new Program("sh", ["-c", 'ulimit -n 256 && exec "$@"', "sh", ...node], options);
  onTestFinished(() => program.kill());
  return program;
}

// Touching the files makes each refresh open them again.
const REFRESHER = `
  import { readdirSync, utimesSync } from "node:fs";
  import { createApp } from "@standup/program/app.ts";
  const root = process.env.HERMES_HOME, logged = [], handles = [];
  const app = createApp({ root, env: process.env, log: (line) => logged.push(line) });
  let list;
  for (let refresh = 1; refresh <= 500; refresh++) {
    for (const file of ["state.db", "profiles/agent-0/state.db"]) utimesSync(root + "/" + file, refresh, refresh);
    list = await (await app.fetch(new Request("http://standup/goals-page/goals"))).json();
    if (refresh % 100 === 0) handles.push(readdirSync("/dev/fd").length);
  }
  app.close();
  console.log(JSON.stringify({ list, logged, handles }));`;

test("one corrupt database among eleven is named and logged once, and leaks no handle", async () => {
  const home = testHome();
  for (const name of TEN) home.state(name).addGoal();
  const path = home.write("state.db", "not a database, ".repeat(500));
  const { list, logged, handles } = JSON.parse(await runModule(home, REFRESHER).output());
  expect(list.counts.active).toBe(10);
  expect(list.problems).toEqual([{ agent: "default", message: expect.stringContaining(path) }]);
  expect(logged).toEqual([expect.stringContaining(path)]);
  expect(Math.max(...handles)).toBeLessThanOrEqual(handles[0]);
});

// It stops when the test gives it a file to stop by, and fails on the first refused write.
const WRITER = `
  import { existsSync } from "node:fs";
  import { setTimeout as sleep } from "node:timers/promises";
  import { openDatabase } from "@standup/shared/system/sqlite.ts";
  const root = process.env.HERMES_HOME;
  const db = openDatabase(root + "/state.db", { timeout: 15000 });
  let writes = 0;
  while (!existsSync(root + "/stop")) {
    db.exec("UPDATE state_meta SET value = json_set(value, '$.turns_used', (value ->> 'turns_used') + 1)");
    if (++writes % 5 === 0) db.pragma("wal_checkpoint(TRUNCATE)");
    await sleep(2);
  }
  db.close();
  console.log(writes);`;

test.each(["wal", "delete"] as const)("a live writer in %s mode loses nothing to us", async (journalMode) => {
  const { home, list } = goalsHome();
  const state = home.state("default", { journalMode });
  state.addGoal({ turns_used: 0 });
  const turns = async () => (await list()).goals[0]?.turnsUsed ?? -1;
  await turns();
  const writer = runModule(home, WRITER);
  const seen = [0];
  for (let refreshes = 0; writer.isRunning && (refreshes < 200 || new Set(seen).size < 20); refreshes++) {
    seen.push(await turns());
    await sleep(2);
  }
  home.write("stop", "");
  const writes = Number(await writer.output());

  expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  await until("the last write to show", async () => (await turns()) === writes);
  expect(state.transact((db) => db.pragma("integrity_check", { simple: true }))).toBe("ok");
});

test("locked databases keep their last good goals, marked stale, until the locks go", async () => {
  const { home, list, logged } = goalsHome();
  const states = TEN.map((name) => home.state(name, { journalMode: "delete" }));
  for (const state of states) state.addGoal();
  await list();
  // Held by this very thread, so a read that waited for a lock could never get it.
  const locks = states.map((state) => {
    state.addGoal();
    return openDatabase(state.path).exec("BEGIN EXCLUSIVE");
  });
  const locked = await list();
  const neverRead = await goalsHome(home).list();
  for (const lock of locks) lock.close();

  const statesOf = ({ agents }: typeof locked) => agents.slice(1).map(({ state }) => state);
  expect([locked.counts.active, statesOf(locked)]).toEqual([10, TEN.map(() => "stale")]);
  expect(statesOf(neverRead)).toEqual(TEN.map(() => "unavailable"));
  await until("the locks to be seen gone", async () => (await list()).counts.active === 20);
  expect([(await list()).problems, logged.length]).toEqual([[], 10]);
});

import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { savedStatesFolder } from "@standup/shared/hermes/saved-state.ts";
import { HOUR } from "@standup/shared/model/time.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { writeFleet } from "../fleets.ts";
import { inProcess } from "../in-process.ts";
import { stopped } from "../records/goal-record.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import type { StateDb } from "../records/state-db.ts";
import { testHome } from "../records/test-home.ts";
import { now } from "../records/time.ts";
import { ASKS, IMPOSSIBLE } from "./goals-home.ts";

const ROUTES = ["goals?cleared=true", "goals?q=export+the", "goals?q=renamed", "goals?attention=any", "status"];

const CHANGES: ((state: StateDb, chat: string, step: number) => unknown)[] = [
  (state, chat, step) => state.setGoal(chat, { goal: `Move the export ${step}` }),
  (state, chat) => state.updateGoal(chat, stopped.done(ASKS)),
  (state, chat) => state.updateGoal(chat, stopped.done(IMPOSSIBLE)),
  (state, chat) => state.updateGoal(chat, stopped.done("The export was moved, and all checks pass.")),
  (state, chat) => state.readGoal(chat).status === "active" && state.compress(chat),
  (state, chat) => state.updateGoal(chat, stopped.outOfTurns()),
  (state, chat) => state.updateGoal(chat, { status: "cleared" }),
  (state, chat) => state.addMessage(chat, { content: "Take the first plan.", timestamp: now() }),
  (state, chat) => state.addAnswer(chat),
  (state, chat) => state.addCall(chat, "clarify", { question: "Which region?" }),
  (state, chat, step) => {
    state.updateSession(chat, { title: `Renamed ${step}` });
    state.addAnswer(chat);
  },
];

const answers = ({ call }: ReturnType<typeof inProcess>, routes = ROUTES) =>
  Promise.all(routes.map((route) => call(`goals-page/${route}`)));

let restedSince = now() - 3600;

/** As if nothing had been written for a while, after which a reading is saved. */
function rest(home: ScratchHome, agents: string[], since = restedSince++): void {
  const folders = agents.map((agent) => (agent === "default" ? home.root : home.profile(agent)));
  const files = folders.flatMap((folder) => [join(folder, "state.db"), join(folder, "state.db-wal")]);
  for (const file of files.filter(existsSync)) utimesSync(file, since, since);
}

const savedFiles = ({ root }: ScratchHome) =>
  readdirSync(savedStatesFolder(root)).map((name) => join(savedStatesFolder(root), name));

test("a service that has followed every change answers as one that has just started, with or without saved readings", async () => {
  const step = fc.tuple(fc.nat(2), fc.nat(CHANGES.length - 1), fc.boolean(), fc.boolean());
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 12 }), async (steps) => {
    const home = testHome();
    const chats = ["default", "default", "coder"].map((agent) => {
      const state = home.state(agent);
      return { state, id: state.addGoal({ goal: "Audit the export" }).sessionId };
    });
    let time = Date.now();
    const following = inProcess(home, { now: () => time });
    for (const [index, [chat, change, hoursPass, rests]] of steps.entries()) {
      await answers(following);
      const { state, id } = chats[chat] as (typeof chats)[number];
      CHANGES[change]?.(state, id, index);
      if (hoursPass) time += 3 * HOUR;
      const started = async () => {
        const fresh = inProcess(home, { now: () => time });
        return byTheMinute(await answers(fresh).finally(fresh.app.close));
      };
      const fromTheDatabases = await started();
      if (rests) rest(home, ["default", "coder"]);
      expect(byTheMinute(await answers(following))).toEqual(fromTheDatabases);
      expect(await started()).toEqual(fromTheDatabases);
    }
  });
  await fc.assert(property, { seed: 15, numRuns: 8, endOnFailure: true });
}, 60_000);

test("saved goals are listed, paged, searched and opened as those just read, and the database is not read again", async () => {
  const home = testHome();
  const agents = writeFleet(home, { profiles: 2, goalsPerProfile: 300 });
  const time = Date.now();
  const start = () => inProcess(home, { now: () => time });
  const pages = ["done", "cleared"].flatMap((section) =>
    [0, 50, 200].map((from) => `goals/page?section=${section}&cleared=true&from=${from}`),
  );
  const { items } = await start().call(`goals-page/${pages[2]}`);
  const routes = [...ROUTES, ...pages, `goals/${items[0].id}`, "goals?q=billing&cleared=true"];
  const justRead = await answers(start(), routes);

  rest(home, agents);
  expect(await answers(start(), routes)).toEqual(justRead);
  const written = savedFiles(home).map((file) => statSync(file));
  expect(written.map(({ mode }) => mode & 0o777)).toEqual([0o600, 0o600]);
  expect(await answers(start(), routes)).toEqual(justRead);
  expect(savedFiles(home).map((file) => statSync(file).ctimeMs)).toEqual(written.map(({ ctimeMs }) => ctimeMs));
}, 60_000);

async function savedGoal() {
  const home = testHome();
  const state = home.state("coder", { journalMode: "delete" });
  const { sessionId } = state.addGoal({ goal: "Audit the export" });
  const objectives = async () =>
    (await inProcess(home).call("goals-page/goals")).goals.map(({ objective }: { objective: string }) => objective);
  rest(home, ["coder"], 1000);
  await objectives();
  const [file = ""] = savedFiles(home);
  return { home, state, sessionId, objectives, file };
}

test("a database that is put back with its old time and size is read again", async () => {
  const { home, state, sessionId, objectives } = await savedGoal();
  state.updateGoal(sessionId, { goal: "Audit the import" });
  rest(home, ["coder"], 1000);
  expect(await objectives()).toEqual(["Audit the import"]);
});

test("a service does not save the chat of a cleared goal as it was before its deletion", async () => {
  const home = testHome();
  const state = home.state("coder", { journalMode: "delete" });
  const { sessionId } = state.addGoal({ goal: "Audit the export", status: "cleared" }, { title: "Layoffs" });
  state.endSession(sessionId);
  const following = inProcess(home);
  await answers(following);
  state.deleteSession(sessionId);
  rest(home, ["coder"]);
  await answers(following);
  const [all, found] = await answers(inProcess(home), ["goals?cleared=true", "goals?cleared=true&q=layoffs"]);
  expect(all.goals).toMatchObject([{ hasChat: false }]);
  expect(found.goals).toEqual([]);
});

test.each([
  ["empty", () => ""],
  ["cut short", (bytes: Buffer) => bytes.subarray(0, -1)],
  ["altered", (bytes: Buffer) => Buffer.from(bytes.toString("latin1").replace("export", "e-port"), "latin1")],
])("a saved reading that is %s is made anew", async (_, damaged) => {
  const { objectives, file } = await savedGoal();
  const whole = readFileSync(file);
  writeFileSync(file, damaged(whole));
  expect(await objectives()).toEqual(["Audit the export"]);
  expect(readFileSync(file)).toEqual(whole);
});

test("goals are shown where no reading can be saved", async () => {
  const { home, objectives } = await savedGoal();
  rmSync(savedStatesFolder(home.root), { recursive: true });
  writeFileSync(savedStatesFolder(home.root), "");
  expect(await objectives()).toEqual(["Audit the export"]);
});

test.each<[string, (saved: Awaited<ReturnType<typeof savedGoal>>) => unknown]>([
  ["a profile that is left out", ({ home }) => home.write("standup/config.yaml", "agents: {exclude: [coder]}")],
  ["a deleted database", ({ home }) => rmSync(join(home.profile("coder"), "state.db"))],
  ["a goal that was replaced", ({ state, sessionId }) => state.setGoal(sessionId, { goal: "Something else" })],
])("no copy stays of %s", async (_, remove) => {
  const saved = await savedGoal();
  remove(saved);
  await saved.objectives();
  expect(savedFiles(saved.home).filter((file) => readFileSync(file).includes("Audit the export"))).toEqual([]);
});

test("a running service removes the copy as soon as the database changes", async () => {
  const { home, state, sessionId } = await savedGoal();
  const { call } = inProcess(home);
  await call("goals-page/goals");
  state.setGoal(sessionId, { goal: "Something else" });
  await call("goals-page/goals");
  expect(savedFiles(home)).toEqual([]);
});

/** So that a working agent's page does not refetch for each message, its last activity is only that exact. */
const byTheMinute = (answers: unknown) =>
  JSON.parse(JSON.stringify(answers), (key, value) => (key === "lastActivityAt" ? value?.slice(0, 16) : value));

import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { goalRecord, stopped } from "../records/goal-record.ts";
import { ago } from "../records/time.ts";
import { ASKS, codesOf, goalsHome, namesOf, QUESTION } from "./goals-home.ts";

describe("profiles", () => {
  test("a stray profiles/default is not a second default agent", async () => {
    const { home, list } = goalsHome();
    home.write("profiles/default/config.yaml", "model: stub");
    expect((await list()).agents).toEqual([{ name: "default", state: "empty", error: null }]);
  });

  test.each(["older", "0.19", "later"] as const)("the %s schema gives goals and replies", async (variant) => {
    const { home, onlyGoal } = goalsHome();
    const state = home.state("idle", { variant });
    state.addMessage(state.addGoal(stopped.done(ASKS), { title: "Hosting", input_tokens: 7 }).sessionId);
    expect(await onlyGoal()).toMatchObject({ section: "replied", chat: { title: "Hosting", tokens: { input: 7 } } });
  });

  test("a database with no chat tables gives its goals, and does not claim that their chats are gone", async () => {
    const { home, onlyGoal } = goalsHome();
    home.state().addGoal();
    home.state().transact((db) => db.exec("DROP TABLE messages; DROP TABLE sessions"));
    expect(await onlyGoal()).toMatchObject({ section: "active", hasChat: true });
  });

  test.each([
    ["DROP TABLE sessions", "replied"],
    ["DROP TABLE messages; CREATE TABLE messages (id)", "waiting"],
  ])("after %s, an answered goal shows as %s", async (change, section) => {
    const { home, onlyGoal } = goalsHome();
    const state = home.state();
    state.addMessage(state.addGoal(stopped.done(ASKS)).sessionId);
    state.transact((db) =>
      db.exec(`CREATE TABLE kept AS SELECT * FROM messages;
      DROP TABLE messages; ALTER TABLE kept RENAME TO messages; ${change}`),
    );
    expect(await onlyGoal()).toMatchObject({ section });
  });

  test("bad rows are named or repaired, and hide no other", async () => {
    const { home, list } = goalsHome();
    const state = home.state();
    const row = (fields: object) => JSON.stringify({ ...goalRecord(), ...fields });
    const bad = {
      broken: '{"goal": "x',
      nothing: "null",
      list: "[1,2]",
      unset: null,
      bytes: Buffer.from([0xff, 0, 0xfe]),
      object: row({ goal: { text: "x" } }),
      unknown: row({ status: "tracking" }),
      huge: row({ goal: "x".repeat(1_000_001) }),
    };
    for (const [chat, value] of Object.entries(bad)) state.setMeta(`goal:${chat}`, value);
    state.setMeta("goal:repaired", row({ goal: "repaired", created_at: "soon", last_turn_at: "1700000000" }));
    state.setMeta("heartbeat:x", row({ goal: "another feature's" }));
    state.addGoal({ goal: "good" });

    const { goals, problems } = await list();
    expect(goals).toMatchObject([{ objective: "good" }, { objective: "repaired", lastCheckInAt: expect.any(String) }]);
    expect(problems.map(({ message }) => /chat (\w+):/.exec(message)?.[1])).toEqual(Object.keys(bad).sort());
  });

  test("profiles come and go at once, without the folders that later releases leave behind", async () => {
    const { home, list } = goalsHome();
    const names = async () => namesOf((await list()).agents);
    mkdirSync(join(home.root, "profiles", "husk"), { recursive: true });
    for (const stray of [".DS_Store", "notes", "Copy of coder/config.yaml"]) home.write(`profiles/${stray}`, "x");
    expect(await names()).toEqual(["default"]);
    home.state("coder").addGoal();
    home.write("profiles/husk/SOUL.md", "Back in use");
    expect(await names()).toEqual(["default", "coder", "husk"]);
    home.write("profiles/.deleted/coder", "deleted");
    rmSync(join(home.root, "profiles", "husk"), { recursive: true });
    expect(await list()).toMatchObject({ goals: [], agents: [{ name: "default" }], problems: [] });
  });

  test.each(["profiles", "kanban/boards"])("a %s folder that cannot be listed is named", async (folder) => {
    const { home, status } = goalsHome();
    home.state().addGoal(stopped.done(ASKS));
    mkdirSync(join(home.root, "kanban"));
    symlinkSync(join(home.root, folder), join(home.root, folder));
    const problems = expect.arrayContaining([{ agent: null, message: expect.stringMatching(`listed.*${folder}`) }]);
    expect(await status()).toMatchObject({ counts: { needsYou: 1 }, problems });
  });
});

describe("settings", () => {
  function team(settings: string) {
    const app = goalsHome();
    for (const name of ["default", "007", "coder"]) app.home.state(name).addGoal();
    app.home.write("standup/config.yaml", settings);
    return app;
  }

  test.each([
    ["# nothing yet\n", ["default", "007", "coder"]],
    ["agents:\nfeed: ~\n", ["default", "007", "coder"]],
    ["agents:\n  include: []\n  exclude:\n", ["default", "007", "coder"]],
    ["\ufeffagents:\r\n  exclude:\r\n  - Coder # public\r\n", ["default", "007"]],
    ["agents: {include: [007, coder], exclude: coder}", ["007"]],
  ])("%j reads %j", async (settings, names) => {
    const { agents, goals, problems } = await team(settings).list();
    expect([namesOf(agents), goals.length, problems]).toEqual([names, names.length, []]);
  });

  test("an excluded profile is not read, and its tasks are left out", async () => {
    const { home, status, logged } = team("agents: {exclude: [coder]}");
    home.write("profiles/coder/state.db", "not a database, ".repeat(20));
    home.board().block(home.board().create({ assignee: "coder" }), { reason: QUESTION });
    expect(await status()).toMatchObject({ needsYou: [], lanes: [], problems: [] });
    expect(logged).toEqual([]);
  });

  test.each([
    ["agents: [", "config.yaml"],
    ["agents: {exlude: [coder]}", "exlude"],
    ["agents: {exclude: 'coder, 007'}", "agents.exclude"],
    ["stallAfterMinutes: 2h", "stallAfterMinutes"],
  ])("%j is refused rather than read as the defaults, until it is fixed", async (settings, cause) => {
    const { home, list } = team(settings);
    await expect(list()).rejects.toThrow(cause);
    home.write("standup/config.yaml", "");
    expect((await list()).goals).toHaveLength(3);
  });

  test("a change applies at once, and a misspelt key or name is pointed out", async () => {
    const { home, list } = goalsHome();
    home.state().addGoal({ last_turn_at: ago({ minutes: 30 }) });
    expect((await list()).goals.map(codesOf)).toEqual([[]]);
    home.write("standup/config.yaml", "stallAfterMinutes: 15");
    expect((await list()).goals.map(codesOf)).toEqual([["stalled"]]);
    home.write("standup/config.yaml", "stallAfterMinutes: 15\nlable: x\nagents: {include: [default, codr]}");
    expect((await list()).problems.map(({ message }) => /"(\w+)"/.exec(message)?.[1])).toEqual(["lable", "codr"]);
  });
});

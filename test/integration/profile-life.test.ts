import { cpSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ledgerPath } from "@standup/shared/hermes/identities.ts";
import { Team } from "@standup/shared/hermes/team.ts";
import { MIGRATIONS } from "@standup/shared/server/migrations.ts";
import { storePath } from "@standup/shared/server/store.ts";
import { openDatabase } from "@standup/shared/system/sqlite.ts";
import { describe, expect, test } from "vitest";
import { inProcess } from "../in-process.ts";
import { standup } from "../installed/built-command.ts";
import { testHome } from "../records/test-home.ts";
import { ago } from "../records/time.ts";

function life(settings = "", names = ["coder", "writer"]) {
  const home = testHome();
  const folder = (name: string) => join(home.root, "profiles", name);
  const configure = (text: string) => home.write("standup/config.yaml", text);
  configure(settings);
  for (const name of names) home.profile(name);
  /** As a new process sees it. */
  const team = () => new Team({ root: home.root, env: home.env }, () => {});
  const { tool, call } = inProcess(home);
  const work = (agent: string) => {
    tool({ agent }, "feed_post", { title: `By ${agent}`, body: "Done" });
    tool({ agent }, "idea_propose", { title: `By ${agent}`, reason: "Useful", needs: "Nothing" });
  };
  const titles = (rows: { title: string }[]) => rows.map(({ title }) => title);
  return {
    ...{ home, folder, configure, team, tool, call, work },
    rename: (from: string, to: string) => renameSync(folder(from), folder(to)),
    remove: (name: string) => rmSync(folder(name), { recursive: true }),
    shown: () =>
      team()
        .roster()
        .agents.map(({ name }) => name),
    problems: () => team().problems.map(({ message }) => message),
    own: (agent: string) => titles([...tool({ agent }, "feed_read").cards, ...tool({ agent }, "ideas_read").ideas]),
  };
}

describe("stored work", () => {
  test("follows two profiles that swap names while nothing runs", () => {
    const { work, rename, own } = life();
    ["coder", "writer"].forEach(work);
    rename("coder", "spare");
    rename("writer", "coder");
    rename("spare", "writer");
    expect(own("writer")).toEqual(["By coder", "By coder"]);
    expect(own("coder")).toEqual(["By writer", "By writer"]);
  });

  test("follows a rename in a running service, and a chat that still has the old name posts under the new", async () => {
    const { work, rename, call } = life();
    work("coder");
    const agents = async () => (await call("feed/cards")).cards.map(({ agent }: { agent: string }) => agent);
    expect(await agents()).toEqual(["coder"]);
    rename("coder", "builder");
    await call("goals-page/goals");
    expect(await agents()).toEqual(["builder"]);
    work("coder");
    expect(await agents()).toEqual(["builder", "builder"]);
  });

  test("of deleted profiles is kept under other names, away from each namesake", () => {
    const { home, work, remove, own } = life();
    for (const _life of [1, 2]) {
      work("coder");
      remove("coder");
      home.profile("coder");
      expect(own("coder")).toEqual([]);
    }
    const { cards } = JSON.parse(standup(home, "feed", "--json").stdout);
    expect(cards).toMatchObject([{ agent: "coder-deleted-2" }, { agent: "coder-deleted" }]);
  });

  test("that a board tells under an old name goes to the profile that did it, though collected later", () => {
    const { home, shown, rename, remove } = life();
    shown();
    const board = home.board();
    const finish = (assignee: string, title: string, at: number) =>
      board.complete(board.create({ assignee, title }), { summary: "Done", at });
    finish("coder", "First coder", ago({ minutes: 2 }));
    finish("writer", "Writer", ago({ minutes: 1 }));
    rename("writer", "author");
    remove("coder");
    home.profile("coder");
    finish("coder", "Second coder", ago({ minutes: -1 }));
    expect(JSON.parse(standup(home, "feed", "--json").stdout).cards).toMatchObject([
      { title: "Second coder", agent: "coder" },
      { title: "Writer", agent: "author" },
      { title: "First coder", agent: "coder-deleted" },
    ]);
  });

  test("from before the upgrade stays with the profiles of that day", () => {
    const { home, own, team } = life();
    const db = openDatabase(home.write("standup/standup.db", ""));
    db.exec(`${MIGRATIONS.slice(0, 3).join(";")}; PRAGMA user_version = 3;
      INSERT INTO ideas (id, author, agent, status, revision, titleKey, title, reason, needs, createdAt, updatedAt)
      SELECT value, 'agent', value, 'proposed', 1, value, value, '', '', 1, 1 FROM json_each('["coder", "retired"]')`);
    db.close();
    expect(own("coder")).toEqual(["coder"]);
    expect(
      team()
        .roster()
        .agents.map(({ key }) => key),
    ).toEqual(["default", "coder", "writer"]);
    home.profile("retired");
    expect(own("retired")).toEqual([]);
  });
});

describe("an excluded profile", () => {
  const EXCLUDE = "agents: {exclude: [coder]}";

  test.each([
    ["the store", storePath],
    ["the list of profiles", ledgerPath],
  ])("stays excluded after a rename, with its old tasks, when %s is damaged", (_file, path) => {
    const { home, work, rename, shown, team, problems } = life(EXCLUDE);
    work("writer");
    writeFileSync(path(home.root), "damaged ".repeat(99));
    rename("coder", "vault");
    expect([shown(), problems()]).toEqual([["default", "writer"], []]);
    expect(["coder", "vault", "writer"].map((name) => team().isHidden(name))).toEqual([true, true, false]);
  });

  test("is told so by every tool, and stores nothing", () => {
    const { tool, work, own, configure } = life();
    work("coder");
    configure(EXCLUDE);
    work("coder");
    for (const name of ["feed_read", "ideas_read"])
      expect(tool({ agent: "coder" }, name)).toEqual({ error: expect.stringContaining("left out") });
    configure("");
    expect(own("coder")).toHaveLength(2);
  });

  test("that was made, excluded and renamed unseen is left out until the user says which it is", () => {
    const { home, shown, configure, problems } = life();
    shown();
    home.profile("vault");
    configure("agents: {exclude: [private]}");
    expect(shown()).toEqual(["default", "coder", "writer"]);
    expect(problems()).toEqual([expect.stringMatching(/"private", which may now be called "vault"/)]);
    configure("agents: {exclude: [vault]}");
    expect([shown(), problems()]).toEqual([["default", "coder", "writer"], []]);
    configure("");
    expect(shown()).toContain("vault");
  });

  test("that a later Hermes renamed before the upgrade is known by the name that Hermes noted", () => {
    const { home, shown } = life("agents: {exclude: [private]}");
    home.write("profiles/coder/profile.yaml", "previous_names: [private]");
    expect(shown()).toEqual(["default", "writer"]);
  });

  test("that does not exist is named, and hides nobody", () => {
    const { shown, problems } = life("agents: {exclude: [codr]}");
    expect(shown()).toEqual(["default", "coder", "writer"]);
    expect(problems()).toEqual([expect.stringContaining('agents.exclude names "codr", which is no profile')]);
  });
});

test("an included profile stays included after a rename", () => {
  const { shown, rename, problems } = life("agents: {include: [coder]}");
  shown();
  rename("coder", "builder");
  expect([shown(), problems()]).toEqual([["builder"], []]);
});

test("team access is nobody's by default, follows a rename, and passes to no clone or namesake until granted again", () => {
  const { home, folder, team, configure, rename, problems } = life();
  const allowed = () => ["default", "coder", "chief", "copy"].filter((name) => team().hasAccess(name));
  expect(allowed()).toEqual([]);
  configure("teamAccess: [coder]");
  expect(allowed()).toEqual(["coder"]);
  rename("coder", "chief");
  home.profile("coder");
  cpSync(folder("chief"), folder("copy"), { recursive: true });
  expect(allowed()).toEqual(["chief"]);
  expect(problems()).toEqual([expect.stringContaining("remove the name, run hermes-standup doctor, and add it again")]);
  configure("");
  standup(home, "doctor");
  configure("teamAccess: [coder]");
  expect([allowed(), problems()]).toEqual([["coder"], []]);
  configure("teamAccess: [coder]\nagents: {exclude: [coder]}");
  expect(allowed()).toEqual([]);
});

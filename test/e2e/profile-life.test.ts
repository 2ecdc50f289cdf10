import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { scriptName, scriptPath } from "@standup/program/install/job-schedule.ts";
import { launcherPath } from "@standup/program/install/layout.ts";
import { storePath } from "@standup/shared/server/store.ts";
import { beforeAll, expect, test } from "vitest";
import { CARDS, IDEAS } from "../installed/installed-rig.ts";
import { ASKS } from "../integration/goals-home.ts";
import { stopped } from "../records/goal-record.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermes, startRig as startOwnRig } from "../rig/e2e.ts";
import type { HermesRig } from "../rig/hermes-rig.ts";

const CALL_TOOLS = `
import json
from hermes_cli.plugins import discover_plugins
from tools.registry import registry

discover_plugins()
result = [json.loads(registry.dispatch(name, values, session_id="chat-1")) for name, values in args]
`;
const RUN_SCRIPT = "import subprocess, sys; result = subprocess.check_output([sys.executable, args], text=True)";
const READ = [
  ["feed_read", {}],
  ["ideas_read", {}],
];
const work = (title: string) => [
  ["feed_post", { title, body: "Done" }],
  ["idea_propose", { title, reason: "Useful", needs: "Nothing" }],
];

interface Row {
  id: string;
  agent: string;
  title: string;
}
const json = async (rig: HermesRig, ...args: string[]) => JSON.parse(await rig.startCli(...args, "--json").output());
const cardsOf = async (rig: HermesRig): Promise<Row[]> => (await json(rig, "feed")).cards;

async function blockedTask(rig: HermesRig, title: string, assignee: string): Promise<void> {
  const { id } = JSON.parse(await rig.hermes("default", "kanban", "create", title, `--assignee=${assignee}`, "--json"));
  await rig.hermes("default", "kanban", "block", id, "Which one?");
}

// One home goes through a whole life, so each test builds on those before it.
describeWithHermes("a profile's life under Hermes's own commands", ({ startRig }) => {
  let rig: HermesRig;
  const profile = (...args: string[]) => rig.hermes("default", "profile", ...args);

  beforeAll(async () => {
    rig = await startRig({ profiles: ["coder", "private", "intern"] });
    rig.home.write("standup/config.yaml", "agents: {exclude: [private]}");
    await rig.startCli("install", "--notify", "local").output();
  }, 120_000);

  test("a renamed excluded profile stays out of sight, with its tasks and its tools", async () => {
    const secret = rig.home.cron("private");
    secret.addRun(secret.addJob({ name: "Secret job" }), { layout: "agent", response: "Secret result" });
    await blockedTask(rig, "Secret task", "private");
    await profile("rename", "private", "vault");
    const refusal = { error: expect.stringContaining("left out") };
    expect(await rig.python("vault", CALL_TOOLS, work("Secret post"))).toEqual([refusal, refusal]);
    const shown = [await json(rig, "status"), await json(rig, "feed"), await json(rig, "ideas")];
    expect(JSON.stringify(shown)).not.toMatch(/Secret|vault|"private/);
  });

  test("a renamed profile keeps its cards, mutes, marks and ideas, and nothing is told again", async () => {
    await rig.python("coder", CALL_TOOLS, work("By coder"));
    const cron = rig.home.cron("coder");
    cron.addRun(cron.addJob({ name: "Digest" }), { layout: "agent", response: "Three items" });
    rig.home.state("coder").addGoal(stopped.done(ASKS));
    rig.home.state("coder").addGoal({ ...stopped.done(ASKS), goal: "Handled before" });
    const { needsYou } = await json(rig, "status");
    await rig.startCli("act", needsYou[0].id, "handled").output();
    const before = await cardsOf(rig);
    await rig.startCli("feed", "mute", before.find(({ title }) => title === "Digest")?.id ?? "").output();
    expect(await rig.startCli("notify").output()).toContain("coder");

    await profile("rename", "coder", "builder");
    expect(await rig.startCli("feed", "mutes").output()).toContain("builder");
    expect(await cardsOf(rig)).toMatchObject(before.map(({ id }) => ({ id, agent: "builder" })));
    expect((await json(rig, "status")).needsYou).toMatchObject([{ id: needsYou[1].id, agent: "builder" }]);
    expect(await rig.startCli("notify").output()).toBe("");
    const [, ideas] = await rig.python<object[]>("builder", CALL_TOOLS, READ);
    expect(ideas).toMatchObject({ ideas: [{ title: "By coder" }] });
  });

  test("a new profile with a deleted one's name sees none of its work", async () => {
    await rig.python("intern", CALL_TOOLS, work("By the first intern"));
    await profile("delete", "intern", "--yes");
    await profile("create", "intern", "--no-alias", "--no-skills");
    await rig.installPlugins();
    expect(await rig.python("intern", CALL_TOOLS, READ)).toEqual([{ cards: [] }, { ideas: [] }]);
  });

  test("a clone makes no second cards, sends no notices, and its export holds none of the store", async () => {
    const cron = rig.home.cron();
    cron.addRun(cron.addJob({ name: "Weather" }), { layout: "agent", response: "Rain", at: Date.now() / 1000 - 60 });
    const before = await cardsOf(rig);
    await profile("create", "share", "--clone-all", "--no-alias");
    await profile("create", "twin", "--clone-all", "--clone-from", "builder", "--no-alias");
    expect(await cardsOf(rig)).toEqual(before);
    expect(await rig.python("twin", CALL_TOOLS, READ)).toEqual([{ cards: [] }, { ideas: [] }]);
    rig.home.state("builder").addGoal({ ...stopped.done(ASKS), goal: "For the real job to tell" });
    expect(await rig.python("share", RUN_SCRIPT, scriptPath(rig.home.profile("share"), scriptName("notify")))).toBe("");

    const archive = join(rig.home.dir, "share.tar.gz");
    await profile("export", "share", "-o", archive);
    const exported = gunzipSync(readFileSync(archive));
    expect(["share/config.yaml", "By coder", "/standup.db"].map((text) => exported.includes(text))).toEqual([
      true,
      false,
      false,
    ]);
  }, 120_000);

  test("a backup imported into an empty home elsewhere works with no repair, and is private", async () => {
    const before = await cardsOf(rig);
    const archive = join(rig.home.dir, "backup.zip");
    await rig.hermes("default", "backup", "-o", archive);
    rmSync(rig.home.root, { recursive: true });
    const restored = await startOwnRig({ prefix: "restored é " });
    const { root } = restored.home;
    rmSync(root, { recursive: true });
    mkdirSync(root);
    await restored.hermes("default", "import", archive, "--force");

    // The first thing to start is Hermes, here with nothing but its plugins.
    await restored.python("default", CALL_TOOLS, []);
    expect(statSync(join(storePath(root), "..")).mode & 0o077).toBe(0);
    const { cards } = JSON.parse(
      await restored.spawn(launcherPath(root), ["feed", "--json"], { env: { HERMES_HOME: "" } }).output(),
    );
    expect(cards).toEqual(before);
    expect(statSync(storePath(root)).mode & 0o077).toBe(0);
    const refusal = { error: expect.stringContaining("left out") };
    expect(await restored.python("vault", CALL_TOOLS, READ)).toEqual([refusal, refusal]);
    expect(await restored.python("builder", CALL_TOOLS, READ)).toMatchObject([{}, { ideas: [{ title: "By coder" }] }]);
    expect(await restored.python("default", RUN_SCRIPT, scriptPath(root, scriptName("notify")))).toContain(
      "For the real job to tell",
    );
    expect(existsSync(scriptPath(root, scriptName("notify")).replace(/py$/, "failed"))).toBe(false);
    const dashboard = await Dashboard.start(restored);
    expect((await dashboard.json<{ cards: Row[] }>(CARDS)).cards).toHaveLength(before.length);
    expect(JSON.stringify(await dashboard.json(IDEAS))).toContain("By coder");
  }, 180_000);
});

describeWithHermes("a board that only .env names", () => {
  test.each(["HERMES_KANBAN_HOME=~/boards", "HERMES_KANBAN_DB=~/boards/kanban.db"])(
    "%s is read and written as hermes kanban does",
    async (line) => {
      const rig = await startOwnRig();
      rig.env.PYTHON_DOTENV_DISABLED = undefined;
      rig.home.write(".env", `${line}\n`);
      await blockedTask(rig, "Elsewhere", "default");
      expect(JSON.stringify(await json(rig, "status"))).toContain("Elsewhere");
      const { id } = await json(rig, "ideas", "propose", "--agent=default", "--title=Handed over", "--reason=Why");
      await rig.startCli("ideas", "accept", id).output();
      expect(await rig.hermes("default", "kanban", "list")).toContain("Handed over");
    },
  );
});

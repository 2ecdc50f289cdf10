import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { storePath } from "@standup/shared/server/store.ts";
import { expect, test } from "vitest";
import { CARDS, GOALS, IDEAS, runningRig } from "../installed/installed-rig.ts";
import { servicesOf } from "../installed/service-process.ts";
import { StateDb } from "../records/state-db.ts";
import { ago } from "../records/time.ts";
import type { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermes } from "../rig/e2e.ts";

type Problems = { problems: { message: string }[] };
type Goals = Problems & { goals: { id: string; agent: string; objective: string }[] };
type Cards = Problems & { cards: { id: string; title: string; body: string }[] };

const MB = 1024 * 1024;
const onLinux = test.runIf(process.platform === "linux");

const objectives = async (dashboard: Dashboard) =>
  (await dashboard.json<Goals>(GOALS)).goals.map(({ objective }) => objective).sort();
const cardTexts = async (dashboard: Dashboard) =>
  (await dashboard.json<Cards>(CARDS)).cards.map(({ title, body }) => `${title} ${body}`).sort();

/** Stands in for a full disk with no need for root: the process can write to no file past this size. */
const limitFiles = (pid: number, size: string) => execFileSync("prlimit", [`--pid=${pid}`, `--fsize=${size}:`]);

describeWithHermes("the service, when its files misbehave", () => {
  onLinux("a full disk is named, Goals goes on, and what could not be saved is collected later", async () => {
    const { rig, dashboard, service } = await runningRig();
    const [state, cron] = [rig.home.state(), rig.home.cron()];
    state.addGoal({ goal: "Before" });
    await dashboard.json(IDEAS, { text: "Kept" });
    await expect.poll(() => objectives(dashboard)).toEqual(["Before"]);

    // Just enough for the index file that SQLite needs to read state.db. The store is already larger.
    limitFiles(service, "32768");
    state.addGoal({ goal: "During", status: "done" });
    cron.addRun(cron.addJob({ name: "Backup" }), { layout: "agent", response: "It ran." });
    const cause = `The store ${storePath(rig.home.root)} cannot be used: .*Free some disk space`;
    await expect(dashboard.json(IDEAS, { text: "Refused" })).rejects.toThrow(new RegExp(`503.*${cause}`));
    await expect.poll(async () => (await dashboard.fetch(CARDS)).text()).toMatch(new RegExp(cause));
    await expect.poll(() => objectives(dashboard)).toEqual(["Before", "During"]);
    await dashboard.json("/api/plugins/goals-page/status");

    limitFiles(service, "unlimited");
    const collected = [expect.stringContaining("Backup"), expect.stringContaining("During")];
    await expect.poll(() => cardTexts(dashboard)).toEqual(collected);
    expect((await dashboard.json<Cards>(CARDS)).problems).toEqual([]);
    expect(JSON.parse(await rig.startCli("ideas", "--json").output()).ideas).toMatchObject([{ title: "Kept" }]);
    expect(servicesOf(dashboard)).toEqual([service]);
  });

  test("a profile deleted or replaced while it is read hides no other, and its cards stay", async () => {
    const { rig, dashboard, service } = await runningRig({ profiles: ["coder"] });
    const folder = rig.home.profile("coder");
    rig.home.state().addGoal({ goal: "Steady" });
    rig.home.state("coder").addGoal({ goal: "Finished first", status: "done" });
    await expect.poll(() => cardTexts(dashboard)).toEqual([expect.stringContaining("Finished first")]);

    let changing = true;
    const readers = [1, 2, 3].map(async () => {
      while (changing) {
        expect(await objectives(dashboard)).toContain("Steady");
        await Promise.all([CARDS, IDEAS, "/api/plugins/goals-page/status"].map((path) => dashboard.json(path)));
      }
    });
    // Like Hermes, it goes through the folder again, because SQLite makes its side files even for a read.
    const deleteProfile = () => expect.poll(() => rmSync(folder, { recursive: true })).toBeUndefined();
    const replacements = [
      async (next: string) => {
        await deleteProfile();
        renameSync(next, folder);
      },
      (next: string) => renameSync(join(next, "state.db"), join(folder, "state.db")),
      (next: string) => cpSync(join(next, "state.db"), join(folder, "state.db")),
    ];
    try {
      for (const [round, replace] of [...replacements, ...replacements, ...replacements].entries()) {
        new StateDb(rig.home.profile(".next")).addGoal({ goal: `Round ${round}` });
        await replace(rig.home.profile(".next"));
        rmSync(rig.home.profile(".next"), { recursive: true });
        await expect.poll(() => objectives(dashboard)).toEqual([`Round ${round}`, "Steady"]);
      }
      await deleteProfile();
      await expect.poll(() => objectives(dashboard)).toEqual(["Steady"]);
    } finally {
      changing = false;
      await Promise.all(readers);
    }
    expect((await dashboard.json<Goals>(GOALS)).problems).toEqual([]);
    expect(await cardTexts(dashboard)).toEqual([expect.stringContaining("Finished first")]);
    expect([existsSync(folder), servicesOf(dashboard)]).toEqual([false, [service]]);
  });

  onLinux("a 100 KB goal and 50 MB cron outputs are cut, and never loaded whole", async () => {
    const { rig, dashboard, service } = await runningRig();
    const peakMemory = () => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${service}/status`, "utf8"))?.[1]) * 1024;
    expect(readFileSync(`/proc/${service}/cmdline`, "utf8")).toContain("--max-old-space-size=");
    const before = peakMemory();

    const long = (start: string, bytes: number) => start + " word".repeat(bytes / 5);
    rig.home.state().addGoal({ goal: long("Long goal", 100_000), last_reason: long("Long reason", 100_000) });
    const cron = rig.home.cron();
    const response = long("Long output", 50 * MB);
    cron.addRun(cron.addJob({ name: "Agent job" }), { layout: "agent", response, at: ago({ seconds: 5 }) });
    cron.addRun(cron.addJob({ name: "Script job", no_agent: true }), {
      layout: "script",
      stdout: response,
      at: ago({ seconds: 5 }),
    });

    await expect.poll(() => objectives(dashboard)).toEqual([expect.stringMatching(/^Long goal word.*…$/)]);
    const cut = ["Agent job", "Script job"].map((name) => expect.stringMatching(`^${name} Long output word.*…$`));
    await expect.poll(() => cardTexts(dashboard)).toEqual(cut);
    const size = async (path: string) => JSON.stringify(await dashboard.json(path)).length;
    const [{ cards }, { goals }] = [await dashboard.json<Cards>(CARDS), await dashboard.json<Goals>(GOALS)];
    for (const list of [GOALS, CARDS]) expect(await size(list)).toBeLessThan(60_000);
    for (const one of [`${GOALS}/${goals[0]?.id}`, `${CARDS}/${cards[0]?.id}`])
      expect(await size(one)).toBeLessThan(MB);
    expect(peakMemory() - before).toBeLessThan(50 * MB);
    expect(servicesOf(dashboard)).toEqual([service]);
  });
});

import { afterEach, expect, test, vi } from "vitest";
import { openPage } from "../rig/browser.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermesAndBrowser, startBrowser, startRig } from "../rig/e2e.ts";
import { startGateway } from "../rig/gateway.ts";
import { descendantsOf, stillRunning } from "../rig/process-tree.ts";
import { until } from "../rig/until.ts";
import { completeTask, onPrompt, onTask, say } from "../stub-model/script.ts";

describeWithHermesAndBrowser("the scratch Hermes home", () => {
  afterEach(() => vi.unstubAllEnvs());

  test("chats with the stub model and inherits none of the user's keys", async () => {
    vi.stubEnv("OPENROUTER_API_KEY", "the-users-key");
    const rig = await startRig({ profiles: ["coder"] });
    rig.model.script(onPrompt("ping", say("pong")));

    expect(await rig.chat("coder", "ping")).toContain("pong");
    expect(rig.model.turns.map((turn) => turn.agent)).toEqual(["coder"]);
    expect(await rig.python("coder", "import os; result = list(os.environ.values())")).not.toContain("the-users-key");
  });

  test("keeps Hermes from the user's service manager and tmux", async () => {
    const rig = await startRig();
    const names = ["systemctl", "launchctl", "tmux"];
    const found = await rig.python("default", "import shutil; result = list(map(shutil.which, args))", names);
    expect(found).toEqual(names.map((name) => `${rig.home.dir}/shadows/${name}`));
  });

  test("runs a task to its end by one dispatch", async () => {
    const rig = await startRig({ profiles: ["coder"] });
    rig.model.script(onTask((task) => [completeTask(`Finished: ${task.title}`)]));
    const id = rig.home.board().create({ assignee: "coder" });

    expect(await rig.dispatch()).toEqual([id]);
    expect(rig.home.board().task(id).status).toBe("done");
  });

  test("ends the gateway's busy workers when it is closed", async () => {
    const rig = await startRig({ profiles: ["coder"] });
    rig.model.script(() => new Promise(() => {}));
    rig.home.board().create({ assignee: "coder" });
    const gateway = await startGateway(rig);
    await until("the worker to ask the model", () => rig.model.turns.length > 0);
    const workers = descendantsOf(gateway.child.pid as number);
    expect(workers).not.toEqual([]);

    await rig.close();
    await expect.poll(() => stillRunning(workers)).toEqual([]);
  });

  test("serves the dashboard in both themes, at one address across a restart", async () => {
    const [dashboard, browser] = await Promise.all([startRig().then(Dashboard.start), startBrowser()]);
    const page = await openPage(browser, dashboard.url("/sessions"));
    const background = () =>
      page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--background-base"));
    await expect.poll(background).toMatch(/^#0/);

    await dashboard.setTheme("light");
    await dashboard.restart();
    await page.reload();
    await expect.poll(background).toMatch(/^#[ef]/i);
  });
});

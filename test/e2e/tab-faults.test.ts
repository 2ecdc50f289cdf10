import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { installRecordPath, remedy } from "@standup/program/install/layout.ts";
import { PLUGINS } from "@standup/shared/model/plugin-names.ts";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { installedRig, runningRig } from "../installed/installed-rig.ts";
import { openPage } from "../rig/browser.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermesAndBrowser, startBrowser, startRig } from "../rig/e2e.ts";

/** An empty PATH would not do: the dashboard adds the system's folders to it. */
const HIDE_NODE = `
import shutil
which = shutil.which
shutil.which = lambda name, *args, **options: None if name == "node" else which(name, *args, **options)
`;

const unavailable = (page: Page) => page.getByRole("alert").filter({ hasText: "Unavailable" });
const chipLinks = (page: Page) =>
  page.getByRole("navigation", { name: "Team summary" }).getByRole("link").allTextContents();
const goal = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const expectNotice = (page: Page, text: string) =>
  expect.poll(async () => (await unavailable(page).allTextContents()).join()).toContain(text);

describeWithHermesAndBrowser("an open tab", () => {
  test("says Unavailable while the dashboard is down, and recovers by itself after a restart", async () => {
    const { rig, dashboard } = await runningRig();
    rig.home.state().addGoal({ goal: "Set before the stop" });
    const page = await openPage(await startBrowser(), dashboard.url("/goals"));
    await goal(page, "Set before the stop").waitFor();

    // Hermes reloads a page whose token has expired, but only once, so the second restart is a case of its own.
    for (const objective of ["Set during the first stop", "Set during the second stop"]) {
      expect(await dashboard.stop()).toEqual({ leftovers: [] });
      await expectNotice(page, "hermes dashboard");
      await expectNotice(page, "not current");
      expect(await chipLinks(page)).toEqual(["? need you", "? unread", "? ideas"]);

      rig.home.state().addGoal({ goal: objective });
      await dashboard.start();
      await goal(page, objective).waitFor();
      await expect.poll(() => unavailable(page).count()).toBe(0);
    }
  });

  test("asks for a restart when the dashboard started before the install, unless it needs none", async () => {
    const rig = await startRig();
    const dashboard = await Dashboard.start(rig);
    await rig.installPlugins();
    await dashboard.json("/api/dashboard/plugins/rescan");
    const page = await openPage(await startBrowser(), dashboard.url());
    // Later releases load a plugin's routes at its first request.
    const isLoaded = await dashboard.json("/api/plugins/feed/pulse").then(Boolean, () => false);
    for (const path of ["/goals", "/feed", "/ideas"]) {
      await page.goto(dashboard.url(path));
      if (isLoaded) await page.getByText("Live", { exact: true }).waitFor();
      else await expectNotice(page, "restart the dashboard");
    }
  });

  test("names the repair when Node is missing, and recovers once it is made", async () => {
    const rig = await installedRig();
    rig.home.state().addGoal({ goal: "Waiting for Node" });
    const record = installRecordPath(rig.home.root);
    writeFileSync(record, JSON.stringify({ ...JSON.parse(readFileSync(record, "utf8")), node: "/moved/node" }));
    const PYTHONPATH = dirname(rig.home.write("../python/sitecustomize.py", HIDE_NODE));
    const dashboard = await Dashboard.start(rig, { env: { PYTHONPATH } });
    const page = await openPage(await startBrowser(), dashboard.url("/goals"));
    await expectNotice(page, `Node.js was not found. Install Node.js 22 or later. ${remedy(rig.home.root, "install")}`);

    await rig.installPlugins();
    await goal(page, "Waiting for Node").waitFor();
    await expect.poll(() => unavailable(page).count()).toBe(0);
  });

  test("of each plugin, and its chip, follow changes with the other two disabled", async () => {
    const rig = await installedRig();
    const cli = (...args: string[]) => rig.startCli(...args, "--agent", "default", "--title", "News").output();
    const ask = () => {
      const board = rig.home.board();
      board.block(board.create({ title: "News", assignee: "default" }), { reason: "Which?", kind: "needs_input" });
    };
    const alone = {
      "goals-page": { path: "/goals", change: ask, count: /^1 needs you$/ },
      feed: { path: "/feed", change: () => cli("feed", "post", "--body", "Done."), count: /^1 unread$/ },
      ideas: { path: "/ideas", change: () => cli("ideas", "propose", "--reason", "It helps."), count: /^1 idea$/ },
    };
    const config = parse(readFileSync(join(rig.home.root, "config.yaml"), "utf8"));
    const browser = await startBrowser();
    // Feed goes first, while nothing else has made a card.
    for (const plugin of ["feed", "goals-page", "ideas"] as const) {
      const { path, change, count } = alone[plugin];
      const disabled = PLUGINS.filter((other) => other !== plugin);
      rig.home.write("config.yaml", stringify({ ...config, plugins: { enabled: [plugin], disabled } }));
      const dashboard = await Dashboard.start(rig);
      const page = await openPage(browser, dashboard.url(path));
      await expect.poll(() => chipLinks(page)).toEqual([expect.stringMatching(/^0 /)]);
      await change();
      await expect.poll(() => chipLinks(page)).toEqual([expect.stringMatching(count)]);
      await page.getByRole("main").getByText("News", { exact: true }).first().waitFor();
      expect([await unavailable(page).count(), await page.pageErrors()]).toEqual([0, []]);
      for (const other of disabled) expect((await dashboard.fetch(`/api/plugins/${other}/setup`)).status).toBe(404);
      await page.close();
      await dashboard.stop();
    }
  });
});

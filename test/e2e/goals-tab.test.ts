import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { GoalList } from "@standup/goals-page/server/goal-list.ts";
import { expect, test } from "vitest";
import { openPage } from "../rig/browser.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermesAndBrowser, startBrowser, startRig } from "../rig/e2e.ts";
import { type GoalStep, manageGoal } from "../rig/goal-manager.ts";

const GOAL = "Move the site to a new host";
const ASKS = "Work is on hold until the owner picks one of the two hosting plans.";
const GROUPS = ["Waiting on you", "Active", "Paused", "Done"];

describeWithHermesAndBrowser("the Goals tab in the real dashboard", () => {
  test("follows Hermes's own GoalManager, and opens the right chat of the right profile", async () => {
    const rig = await startRig({ profiles: ["coder"] });
    await rig.installPlugins();
    const [dashboard, browser] = await Promise.all([Dashboard.start(rig), startBrowser()]);
    const page = await openPage(browser, dashboard.url("/goals"));
    const group = (name: string) => page.getByRole("region", { name, exact: true });
    const card = (name: string) => group(name).getByRole("listitem").filter({ hasText: GOAL });
    await page.getByText("No goals.").waitFor();

    async function expectAfter(chat: string, steps: GoalStep[], shownIn: string | null, text = "") {
      await manageGoal(rig, "coder", chat, ...steps);
      const cards = () => Promise.all(GROUPS.map((name) => card(name).allTextContents()));
      await expect.poll(cards).toEqual(GROUPS.map((name) => (name === shownIn ? [expect.stringContaining(text)] : [])));
    }
    const judge = (verdict: "continue" | "done" | "blocked", reason: string): GoalStep => ({
      do: "judge",
      verdict,
      reason,
    });
    await expectAfter("first", [{ do: "set", goal: GOAL }], "Active", "coder");
    await expectAfter("first", [judge("continue", "Two hosts are compared so far.")], "Active", "Two hosts");
    await expectAfter("first", [{ do: "pause" }], "Paused");
    await expectAfter("first", [{ do: "resume" }], "Active");
    const transcript: GoalStep = { do: "message", role: "assistant", content: "Plan A or plan B?" };
    await expectAfter(
      "first",
      [{ do: "migrate", to: "second" }, transcript, judge("blocked", ASKS)],
      "Waiting on you",
      ASKS,
    );

    await card("Waiting on you").getByRole("button", { name: GOAL }).click();
    const chatOpened = page.waitForEvent("websocket", (socket) => socket.url().includes("/api/pty"));
    await page.getByRole("link", { name: "Open chat" }).filter({ hasText: "Open chat" }).click();
    const chat = new URL((await chatOpened).url()).searchParams;
    expect([chat.get("profile"), chat.get("resume")]).toEqual(["coder", "second"]);
    expect(JSON.stringify(await dashboard.json("/api/sessions/second/messages?profile=coder"))).toContain("Plan A");

    await page.goto(dashboard.url("/goals"));
    await expectAfter(
      "second",
      [{ do: "resume" }, judge("done", "The site is live on the new host.")],
      "Done",
      "Achieved",
    );
    await expectAfter("second", [{ do: "clear" }], null);
    expect(await page.pageErrors()).toEqual([]);
  });

  test("an isolated dashboard shows the whole team, and reading changes no byte of Hermes's", async () => {
    const rig = await startRig({ profiles: ["coder", "ops"] });
    await rig.installPlugins();
    const names = ["default", "coder", "ops"];
    for (const name of names) await manageGoal(rig, name, "chat", { do: "set", goal: `The goal of ${name}` });
    await rig.hermes("default", "kanban", "create", "Rotate the keys");
    // Not the dashboard's own profile, which Hermes itself may write to.
    const databases = ["state.db", "kanban.db", "profiles/ops/state.db"].map((file) => join(rig.home.root, file));
    const contentOf = (path: string) => (existsSync(path) ? readFileSync(path, "base64") : "");
    const contents = () => databases.flatMap((path) => [contentOf(path), contentOf(`${path}-wal`)]);
    const before = contents();
    expect(before.filter(Boolean).length).toBeGreaterThanOrEqual(databases.length);

    const dashboard = await Dashboard.start(rig, { isolatedProfile: "coder" });
    const { goals } = await dashboard.json<GoalList>("/api/plugins/goals-page/goals");
    const owners = Object.fromEntries(goals.map(({ agent, objective }) => [agent, objective]));
    expect(owners).toEqual(Object.fromEntries(names.map((name) => [name, `The goal of ${name}`])));
    for (const route of ["status", "pulse"]) await dashboard.json(`/api/plugins/goals-page/${route}`);
    for (const command of ["goals", "status", "notify"]) await rig.startCli(command).output();
    await dashboard.stop();
    expect(contents().map((content, index) => content === before[index])).not.toContain(false);
  });
});

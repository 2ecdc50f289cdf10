import { NOTES } from "@standup/program/tools.ts";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { openPage } from "../rig/browser.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermesAndBrowser, startBrowser, startRig } from "../rig/e2e.ts";
import { callTool, completeTask, onPrompt, onTask, say } from "../stub-model/script.ts";

const card = (page: Page, name: string) => page.getByRole("article", { name, exact: true });
const thumbsUp = (page: Page) => card(page, "Release notes").getByRole("button", { name: "Thumbs up" });
const unreadCards = (page: Page) => page.getByRole("article").getByRole("button", { name: "Mark read" }).count();

describeWithHermesAndBrowser("the Feed", () => {
  test("shows a real cron run, task and post, and keeps a thumb across a restart and browsers", async () => {
    const rig = await startRig({ profiles: ["coder"] });
    await rig.installPlugins();
    rig.model.script(
      onPrompt("private cron prompt", say("Sales **rose**.")),
      onPrompt("post the notes", callTool("feed_post", { title: "Release notes", body: "- Faster search" })),
      onTask(() => [completeTask("The keys are rotated.")]),
    );
    // Ends the import, so that what follows is news.
    await rig.cli("feed");

    await rig.hermes(
      "coder",
      "cron",
      "create",
      "every 1h",
      "private cron prompt",
      "--name",
      "Sales",
      "--deliver",
      "local",
    );
    await rig.hermes("coder", "cron", "run", rig.home.cron("coder").jobs()[0]?.id ?? "");
    await rig.hermes("default", "kanban", "create", "--assignee", "coder", "Rotate the keys");
    await rig.dispatch();
    await rig.chat("coder", "post the notes");

    const [dashboard, browser] = await Promise.all([Dashboard.start(rig), startBrowser()]);
    const listed = () => dashboard.json<{ cards: object[]; unread: number }>("/api/plugins/feed/cards");
    const ofCoder = { agent: "coder", sessionId: expect.any(String) };
    await expect.poll(listed).toMatchObject({
      cards: ["agent", "kanban", "cron"].map((source) => ({ source, ...ofCoder })),
      unread: 3,
    });
    expect(JSON.stringify(await listed())).not.toContain("private cron prompt");

    const page = await openPage(browser, dashboard.url("/feed"));
    await card(page, "Sales").getByText("Sales rose.").waitFor();
    await card(page, "Rotate the keys").getByText("The keys are rotated.").waitFor();
    await card(page, "Release notes").getByRole("listitem").getByText("Faster search").waitFor();
    await thumbsUp(page).click();
    await expect.poll(listed).toMatchObject({ unread: 2 });

    // The page reloads itself when its token is refused.
    await Promise.all([page.waitForEvent("load", { timeout: 120_000 }), dashboard.restart()]);
    const second = await openPage(browser, dashboard.url("/feed"));
    for (const each of [page, second]) {
      expect(await thumbsUp(each).getAttribute("aria-pressed")).toBe("true");
      await expect.poll(() => unreadCards(each)).toBe(2);
    }
    await second.getByRole("button", { name: "Mark all read" }).click();
    for (const each of [page, second]) await expect.poll(() => unreadCards(each)).toBe(0);
  }, 480_000);

  test("tells the model of the tools on a chat's first turn only", async () => {
    const rig = await startRig({ profiles: ["coder"] });
    await rig.installPlugins();
    await rig.chat("coder", "first message");
    const chat = rig.home.state("coder").transact((db) => db.prepare("SELECT id FROM sessions").pluck().get());
    await rig.hermes("coder", "chat", "-Q", "--resume", String(chat), "-q", "second message");

    const sent = (start: string) => rig.model.turns.find(({ prompt }) => prompt.startsWith(start))?.prompt;
    for (const note of Object.values(NOTES)) expect(sent("first message")).toContain(note);
    expect(sent("second message")).toBe("second message");
  });
});

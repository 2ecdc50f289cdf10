import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { stopped } from "../records/goal-record.ts";
import { writeReview } from "../records/review.ts";
import { PHONE } from "../rig/browser.ts";
import { describeWithHermesAndBrowser } from "../rig/e2e.ts";
import { type SampleSite, startSampleSite } from "../rig/sample-site.ts";

const chip = (page: Page) => page.getByRole("navigation", { name: "Team summary" });
const needsYou = (page: Page) => page.getByRole("region", { name: "Needs you", exact: true }).getByRole("listitem");
/** From the heading, because the first screen holds only so many rows. */
const needsYouCount = async (page: Page) =>
  Number(await page.getByRole("region", { name: "Needs you", exact: true }).locator(".su-count").textContent());
const focusedText = (page: Page) =>
  page.evaluate(() => document.activeElement?.closest("[data-row]")?.textContent ?? "");

describeWithHermesAndBrowser("triage", (starters) => {
  let site: SampleSite;
  beforeAll(async () => {
    site = await startSampleSite(starters);
  });

  const ideaTitled = async (title: string) =>
    (await site.cliJson("ideas")).ideas.find((idea: { title: string }) => idea.title === title);
  const offer = (title: string) =>
    site.cliJson("ideas", "propose", "--agent", "design", "--title", title, "--reason", "It helps.");

  test("the chip, the tabs and status agree while records change", async () => {
    const [goals, elsewhere] = [await site.open("/goals"), await site.open("/cron")];
    async function agreedCount(): Promise<number> {
      const count = (await site.cliJson("status")).needsYou.length;
      const { unread } = await site.cliJson("feed");
      const open = (await site.cliJson("ideas")).ideas.filter(
        ({ status }: { status: string }) => status === "proposed",
      ).length;
      for (const page of [goals, elsewhere]) {
        await expect
          .poll(() => chip(page).getByRole("link").allTextContents())
          .toEqual([`${count} need you`, `${unread} unread`, `${open} ideas`]);
      }
      await expect.poll(() => needsYouCount(goals)).toBe(count);
      return count;
    }

    const atFirst = await agreedCount();
    const state = site.rig.home.state("data");
    const { sessionId } = state.addGoal(stopped.blocked("The user must choose a region."));
    const task = site.ask("Choose a mirror");
    await offer("I can tidy the icons");
    expect(await agreedCount()).toBe(atFirst + 2);
    state.addMessage(sessionId, { content: "Frankfurt." });
    site.rig.home.board().archive(task);
    expect(await agreedCount()).toBe(atFirst);

    await chip(elsewhere).getByRole("link", { name: "unread" }).click();
    await elsewhere.getByRole("article").first().waitFor();
    expect(new URL(elsewhere.url()).pathname).toBe("/feed");
  });

  test("a page holds one long-poll for all three plugins, and none while it is hidden", async () => {
    const page = await site.open("/goals");
    await needsYou(page).first().waitFor();
    const polls = { started: 0, open: new Set<unknown>(), mostOpen: 0 };
    page.on("request", (request) => {
      if (!request.url().includes("/api/plugins/")) return;
      polls.started++;
      if (request.url().includes("/pulse")) polls.mostOpen = Math.max(polls.mostOpen, polls.open.add(request).size);
    });
    page.on("response", (response) => polls.open.delete(response.request()));
    await expect.poll(() => polls.started).toBeGreaterThan(1);
    expect(polls.mostOpen).toBe(1);

    const setHidden = (hidden: boolean) =>
      page.evaluate(
        `Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true }); document.dispatchEvent(new Event("visibilitychange"))`,
      );
    await setHidden(true);
    await expect.poll(() => polls.open.size).toBe(0);
    const whenHidden = polls.started;
    const task = site.ask("Asked while hidden");
    // Longer than one poll, to show that no next one starts.
    await sleep(5000);
    expect(polls.started).toBe(whenHidden);
    await setHidden(false);
    await page.getByText("Asked while hidden").waitFor();
    site.rig.home.board().archive(task);
  });

  test("a whole triage with the keyboard alone", async () => {
    const task = site.ask("Keyboard question");
    await offer("I can be dismissed");
    await offer("I can be accepted");
    const page = await site.open("/goals");
    const { keyboard } = page;
    await page.getByText("Keyboard question").waitFor();
    const count = await needsYouCount(page);
    const settleAt = (rows: number) => expect.poll(() => needsYouCount(page)).toBe(rows);

    await keyboard.press("?");
    await page.getByRole("dialog", { name: "Keyboard shortcuts" }).waitFor();
    await keyboard.press("Escape");
    await keyboard.press("j");
    expect(await focusedText(page)).toContain("Keyboard question");
    await keyboard.press("r");
    await page.locator("textarea:focus").waitFor();
    // Every letter here is also a shortcut.
    await keyboard.type("jerks");
    await keyboard.press("Enter");
    await settleAt(count - 1);
    expect(site.rig.home.board().task(task).status).toBe("ready");

    await page.getByRole("dialog").getByText("Answer sent.").waitFor();
    await keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await keyboard.press("j");
    await keyboard.press("Enter");
    await page.getByRole("dialog").waitFor();
    await keyboard.press("Escape");
    await expect.poll(() => focusedText(page)).not.toBe("");
    await keyboard.press("e");
    await settleAt(count - 2);
    await keyboard.press("z");
    await settleAt(count - 1);
    await keyboard.type("js");
    await settleAt(count - 2);
    await keyboard.press("/");
    await keyboard.type("newsletter");
    await page.waitForURL(/q=newsletter/);
    await keyboard.press("Escape");

    await keyboard.type("gf");
    await page.getByRole("article").first().waitFor();
    await keyboard.type("juE");
    await expect
      .poll(async () => await site.cliJson("feed", "--limit", "1"))
      .toMatchObject({ unread: 0, cards: [{ reaction: "up" }] });

    await keyboard.type("gi");
    await page.getByRole("article", { name: "I can be accepted" }).waitFor();
    await keyboard.type("ja");
    await keyboard.press("Enter");
    await page.getByRole("region", { name: "In progress" }).getByText("I can be accepted").waitFor();
    await keyboard.press("j");
    expect(await focusedText(page)).toContain("I can be dismissed");
    await keyboard.type("xNot now");
    await keyboard.press("Enter");
    await expect
      .poll(() => ideaTitled("I can be dismissed"))
      .toMatchObject({ status: "dismissed", dismissReason: "Not now" });
    await expect.poll(async () => (await ideaTitled("I can be accepted")).task?.status).toBe("queued");
  });

  test("keys do nothing outside our tabs", async () => {
    const page = await site.open("/goals");
    await needsYou(page).first().waitFor();
    await page.getByRole("link", { name: "Cron", exact: true }).click();
    await page.getByText("Scheduled Jobs").waitFor();
    await page.keyboard.type("gf?");
    expect(new URL(page.url()).pathname).toBe("/cron");
    expect(await page.getByRole("dialog").count()).toBe(0);
  });

  test("a double click on Accept accepts one idea, though the next slides under the pointer", async () => {
    await offer("I can wait my turn");
    await offer("I can go first");
    const page = await site.open("/ideas");
    await page.getByRole("article", { name: "I can go first" }).getByRole("button", { name: "Accept" }).click();
    await page.getByRole("region", { name: "In progress" }).getByText("I can go first").waitFor();
    await page.getByRole("article", { name: "I can wait my turn" }).getByRole("button", { name: "Accept" }).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect((await ideaTitled("I can wait my turn")).status).toBe("proposed");
  });

  test("a review is sent back from its Feed card, and a stuck task changes hands in its panel", async () => {
    const board = site.rig.home.board();
    const review = writeReview(site.rig.home, "New pricing page");
    const page = await site.open("/feed", PHONE);
    const card = page.getByRole("article", { name: "New pricing page" });
    await card.getByLabel("Your note").fill("Make it shorter");
    await card.getByRole("button", { name: "Request changes" }).tap();
    await page.getByText("Sent back for changes.").waitFor();
    expect(board.task(review).status).toBe("ready");
    board.archive(review);

    await chip(page).getByRole("link", { name: "need you" }).tap();
    await page.getByRole("button", { name: "Retry" }).tap();
    const sheet = page.locator("dialog:modal");
    await sheet.getByLabel("Give it to").selectOption("data");
    await sheet.getByRole("button", { name: "Reassign" }).tap();
    await sheet.getByText("Given to data.").waitFor();
    await sheet.getByText("This no longer needs anything from you.").waitFor();
  });

  test("a whole triage at 390 px, starting from the chip", async () => {
    const task = site.ask("Phone question");
    await offer("I can be tapped");
    const page = await site.open("/sessions", PHONE);
    await chip(page).getByRole("link", { name: "need you" }).tap();
    await page.getByRole("button", { name: "Phone question" }).tap();
    const sheet = page.locator("dialog:modal");
    await sheet.getByLabel("Your answer").fill("The second");
    await sheet.getByRole("button", { name: "Reply" }).tap();
    await sheet.getByText("Answer sent.").waitFor();
    await sheet.getByRole("button", { name: "Close" }).tap();
    expect(site.rig.home.board().task(task).status).toBe("ready");

    await page.getByText("Phone question").waitFor({ state: "detached" });
    const count = await needsYouCount(page);
    await needsYou(page).first().getByRole("button").first().tap();
    await sheet.getByRole("button", { name: "Snooze 1 hour" }).tap();
    await expect.poll(() => needsYouCount(page)).toBe(count - 1);

    await chip(page).getByRole("link", { name: "unread" }).tap();
    expect(await page.getByLabel("Source").isVisible()).toBe(false);
    await page.getByRole("button", { name: "Filters" }).tap();
    await page.getByLabel("Source").waitFor();
    await page.getByRole("button", { name: "Mark all read" }).tap();
    await chip(page).getByText("0 unread", { exact: true }).waitFor();
    await chip(page).getByRole("link", { name: "ideas" }).tap();
    await page.getByRole("article", { name: "I can be tapped" }).getByRole("button", { name: "Accept" }).tap();
    await expect.poll(async () => (await ideaTitled("I can be tapped")).status).toBe("accepted");
  });
});

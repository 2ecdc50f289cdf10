import type { Locator, Page, Route } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { inProcess } from "../in-process.ts";
import { PHONE } from "../rig/browser.ts";
import { describeWithHermesAndBrowser } from "../rig/e2e.ts";
import { type SampleSite, startSampleSite } from "../rig/sample-site.ts";
import { AGENTS } from "../sample/agents.ts";

const card = (page: Page, name: string) => page.getByRole("article", { name, exact: true });
const row = (page: Page, title: string) => page.getByRole("listitem").filter({ hasText: title });
const openRow = (page: Page, title: string) => page.getByRole("button", { name: title, exact: true }).click();
const answerIn = (scope: Page | Locator) => scope.getByLabel("Your answer");
const expectText = (field: Locator, text: string) => expect.poll(() => field.inputValue({ timeout: 5000 })).toBe(text);

/** The changes that the page asks for from now on. */
function changesSent(page: Page): string[] {
  const paths: string[] = [];
  page.on("request", (request) => {
    const path = request.url().replace(/.*\//, "");
    // The page notes its own visit.
    if (request.method() === "POST" && path !== "looked") paths.push(path);
  });
  return paths;
}

/** Holds the next answer on its way, as a slow network would. */
async function holdAnswer(page: Page) {
  const routes: Route[] = [];
  await page.route("**/act", (route) => void routes.push(route), { times: 1 });
  return async () => {
    await expect.poll(() => routes.length).toBe(1);
    return routes[0] as Route;
  };
}

describeWithHermesAndBrowser("typing", (starters) => {
  let site: SampleSite;
  beforeAll(async () => {
    site = await startSampleSite(starters);
  });

  const tool = (agent: string, name: string, args: object) =>
    inProcess({ root: site.rig.home.root, env: site.rig.env }).tool({ agent }, name, args);
  const offer = (agent: string, title: string, reason = "It helps.") =>
    tool(agent, "idea_propose", { title, reason, needs: "A budget" });

  test("an offer that is withdrawn keeps its place, focus and text, says so, and starts nothing", async () => {
    const { id } = offer("design", "I can be withdrawn");
    const page = await site.open("/ideas");
    const sent = changesSent(page);
    const withdrawn = card(page, "I can be withdrawn");
    await answerIn(withdrawn).click();
    await page.keyboard.type("Spend ");
    tool("design", "idea_update", { id, action: "withdraw" });
    await withdrawn.getByText("design has withdrawn this offer.").waitFor({ timeout: 10_000 });
    await page.keyboard.type("as little as you can\n");
    await expectText(answerIn(withdrawn), "Spend as little as you can");
    expect(sent).toEqual([]);
    await withdrawn.getByRole("button", { name: "Close" }).click();
    await withdrawn.waitFor({ state: "detached" });
  });

  test("when the offer under the pointer is withdrawn, a click does not accept the next one", async () => {
    offer("coder", "I can come next");
    const { id } = offer("coder", "I can be aimed at");
    const page = await site.open("/ideas");
    const sent = changesSent(page);
    await card(page, "I can be aimed at").getByRole("button", { name: "Accept" }).hover();
    tool("coder", "idea_update", { id, action: "withdraw" });
    await page.getByText("coder has withdrawn this offer.").waitFor({ timeout: 10_000 });
    await page.mouse.down();
    await page.mouse.up();
    expect(sent).toEqual([]);
  });

  test("a question that closes keeps the answer being typed, in the panel and on the card", async () => {
    const task = site.ask("Closing question");
    const [goals, feed] = [await site.open("/goals"), await site.open("/feed")];
    await openRow(goals, "Closing question");
    const places = [goals.getByRole("dialog"), card(feed, "Closing question")];
    for (const place of places) await answerIn(place).fill("Use ");
    site.rig.home.board().archive(task);
    for (const place of places) {
      const sent = changesSent(place.page());
      await place.getByText("Your text was not sent").waitFor({ timeout: 10_000 });
      await place.page().keyboard.type("the second\n");
      await expectText(answerIn(place), "Use the second");
      expect(sent).toEqual([]);
    }
  });

  test("a slow answer does not close the next question's panel", async () => {
    const [, second] = [site.ask("First of two"), site.ask("Second of two")];
    const page = await site.open("/goals");
    const held = await holdAnswer(page);
    const sent = changesSent(page);
    await openRow(page, "First of two");
    await answerIn(page).fill("One");
    await page.keyboard.press("Enter");
    await openRow(page, "Second of two");
    await answerIn(page).fill("Yes, ");
    await (await held()).continue();
    await page.getByText("Answer sent.").waitFor();
    await page.keyboard.type("see these");
    expect(sent).toEqual(["act"]);
    await expectText(answerIn(page), "Yes, see these");
    site.rig.home.board().archive(second);
  });

  test("a key acts on the row with the focus, not on another row's open panel", async () => {
    const tasks = [site.ask("In the panel"), site.ask("With the focus")];
    const page = await site.open("/goals");
    await openRow(page, "In the panel");
    await answerIn(page).waitFor();
    await row(page, "With the focus").focus();
    await page.keyboard.press("e");
    expect(await page.getByText(/^Marked handled/).textContent()).toBe("Marked handled: With the focus");
    for (const task of tasks) site.rig.home.board().archive(task);
  });

  test("one letter starts no work, and a sentence typed outside a field does nothing", async () => {
    offer("data", "I can wait for Enter");
    const page = await site.open("/ideas");
    const sent = changesSent(page);
    await card(page, "I can wait for Enter").focus();
    await page.keyboard.type("a sentence, just as a test\n");
    expect(sent).toEqual([]);
    await page.keyboard.press("Escape");
    await page.keyboard.type("a\n");
    await expect.poll(() => sent).toEqual(["accept"]);
  });

  test("drafts outlive a search, another tab, a reload and a restart of the dashboard", async () => {
    offer("writer", "I can keep drafts");
    const page = await site.open("/ideas");
    const drafts = [
      [page.getByLabel("Park a thought"), "Half a thought"],
      [answerIn(card(page, "I can keep drafts")), "Up to 50"],
      [card(page, "I can keep drafts").getByLabel("Agent"), "ops"],
    ] as const;
    for (const [field, text] of drafts) await (text === "ops" ? field.selectOption(text) : field.fill(text));
    const expectDrafts = () => Promise.all(drafts.map(([field, text]) => expectText(field, text)));

    await page.getByRole("searchbox").fill("zebra");
    await page.getByText("No open offer matches").waitFor();
    await page.getByRole("button", { name: "Reset filters" }).click();
    await expectDrafts();
    await page.getByRole("link", { name: "Cron", exact: true }).click();
    await page.getByRole("link", { name: "Ideas", exact: true }).click();
    await expectDrafts();
    await Promise.all([page.waitForEvent("load", { timeout: 120_000 }), site.dashboard.restart()]);
    await expectDrafts();
  });

  test.for(["typed", "stored unmasked"])(
    "a secret %s in a draft stays with its browser tab, and no mask is sent for it",
    async (how) => {
      const text = `A draft ${how} with password: hunter2hunter2`;
      const page = await site.open("/ideas");
      const thought = (tab: Page) => tab.getByLabel("Park a thought");
      if (how === "typed") await thought(page).fill(text);
      else {
        const draft = JSON.stringify({ text, until: Date.now() + 3_600_000 });
        await page.evaluate(`localStorage["hermes-standup:draft:thought"] = ${JSON.stringify(draft)}`);
        await page.reload();
      }
      const lasting = () => page.evaluate<string>("JSON.stringify(localStorage)");
      await expect.poll(lasting).toContain("password: [masked");
      expect(await lasting()).not.toContain("hunter2");
      await page.reload();
      await expectText(thought(page), text);

      // As in a new browser tab.
      await page.evaluate("sessionStorage.clear()");
      await page.reload();
      await expectText(thought(page), text.replace("hunter2hunter2", "[masked: type it again]"));
      const sent = changesSent(page);
      await thought(page).press("Enter");
      await page.getByText("A secret in this draft was not kept").waitFor();
      expect(sent).toEqual([]);
      await thought(page).fill(text);
      await thought(page).press("Enter");
      await card(page, text.replace("hunter2hunter2", "[masked]")).waitFor();
      await expect.poll(() => page.evaluate("JSON.stringify([localStorage, sessionStorage])")).not.toContain("A draft");
    },
  );

  test("on a phone, an answer outlives a tap outside its sheet, and a failure after that is announced", async () => {
    site.ask("Phone draft");
    const page = await site.open("/goals", PHONE);
    const held = await holdAnswer(page);
    const sheet = page.locator("dialog:modal");
    await openRow(page, "Phone draft");
    await answerIn(sheet).fill("The second");
    await sheet.getByRole("button", { name: "Reply" }).tap();
    await page.touchscreen.tap(195, 30);
    await sheet.waitFor({ state: "detached" });
    await (await held()).abort();
    await page.getByText(/Your answer to “Phone draft” was not sent/).waitFor({ timeout: 10_000 });
    await openRow(page, "Phone draft");
    await expectText(answerIn(sheet), "The second");
  });

  test("an offer that new ones push behind Show more stays, and can still be accepted", async () => {
    offer("ops", "I can stay put");
    const page = await site.open("/ideas");
    const pushed = card(page, "I can stay put");
    await answerIn(pushed).click();
    const sent = changesSent(page);
    for (const agent of Object.keys(AGENTS))
      for (const n of [1, 2]) offer(agent, `I can crowd in, ${agent} ${n}`, "It helps a lot. ".repeat(70));
    await page.getByRole("region", { name: "Proposed" }).getByText("Show more").waitFor();
    await card(page, `I can crowd in, ${Object.keys(AGENTS).at(-1)} 2`).waitFor();
    await page.keyboard.type("as agreed");
    expect(sent).toEqual([]);
    await expectText(answerIn(pushed), "as agreed");
    await page.keyboard.press("Enter");
    await page.getByRole("region", { name: "In progress" }).getByText("I can stay put").waitFor();
  });
});

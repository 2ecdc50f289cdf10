import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { parseDocument } from "yaml";
import { tasksOn } from "../ideas/desk.ts";
import { smallTargets, violations } from "../rig/accessibility.ts";
import { DESKTOP, PHONE } from "../rig/browser.ts";
import { describeWithHermesAndBrowser } from "../rig/e2e.ts";
import { type SampleSite, startSampleSite } from "../rig/sample-site.ts";
import { until } from "../rig/until.ts";

const dialog = (page: Page, name: string) => page.getByRole("dialog", { name, exact: true });

/** Holds back the matching requests until the function that it returns is called. */
async function holdBack(page: Page, requests: RegExp): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(requests, (route) => released.then(() => route.continue()));
  return release;
}

describeWithHermesAndBrowser("the report, an agent's page and the finder", (starters) => {
  let site: SampleSite;
  beforeAll(async () => {
    site = await startSampleSite(starters);
  });

  test("on a phone the rows come before the line and stay put, and the report is at most two screens", async () => {
    const page = await site.open("/feed", PHONE);
    const release = await holdBack(page, /\/news/);
    await page.goto(site.dashboard.url("/goals"));
    const row = page.locator("[data-row]").first();
    await page.getByText("Live", { exact: true }).waitFor();
    const before = await row.boundingBox();
    release();
    const line = page.getByRole("button", { name: /goals achieved/ });
    await line.waitFor();
    expect(await row.boundingBox()).toEqual(before);

    await line.tap();
    const report = dialog(page, "Report");
    await report.getByText(/^No results:/).waitFor();
    const body = report.locator(".su-panel-body");
    expect(await body.evaluate((box) => box.scrollHeight / box.clientHeight)).toBeLessThan(2);

    const writer = report.getByRole("region", { name: "writer" });
    await writer.scrollIntoViewIfNeeded();
    const place = await writer.boundingBox();
    await writer.tap();
    await dialog(page, "Agent")
      .getByRole("link", { name: /^Achieved/ })
      .waitFor();
    await page.goBack();
    await expect.poll(() => writer.boundingBox()).toEqual(place);
  });

  test("Copy as Markdown needs no Clipboard API, which plain http lacks, and gives the command's text", async () => {
    const page = await site.open("/goals?report=1&since=2020-01-01");
    await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
    await dialog(page, "Report")
      .getByText(/goals achieved/)
      .waitFor();
    await page.getByRole("button", { name: "Copy as Markdown" }).click();
    await dialog(page, "Report").getByRole("button", { name: /^ops/ }).click();
    const field = page.getByLabel("Give ops work");
    await field.press("ControlOrMeta+v");
    expect(`${await field.inputValue()}\n`).toBe(await site.rig.startCli("report", "--since", "2020-01-01").output());
  });

  test("Ctrl-K takes words before its list has loaded, and opens a card from another tab", async () => {
    const page = await site.open("/ideas");
    await page.getByRole("article").first().waitFor();
    const release = await holdBack(page, /dashboard-plugins/);
    await page.keyboard.press("Control+k");
    await page.keyboard.type("booking fix live\n");
    release();
    await dialog(page, "Card").getByRole("article", { name: "The double booking fix is live" }).waitFor();
    await page.keyboard.press("Control+k");
    await page.keyboard.press("Escape");
    await dialog(page, "Find anything").waitFor({ state: "hidden" });
    expect(await dialog(page, "Card").evaluate((card) => card.contains(document.activeElement))).toBe(true);
  });

  test("a tab asks for its first screen before its code has come, and shows what changed meanwhile", async () => {
    const page = await site.open("/feed");
    const release = await holdBack(page, /\/[\da-f]{10}\.js/);
    const early = page.waitForResponse(/\/ideas\/ideas$/);
    await page.goto(site.dashboard.url("/ideas"), { waitUntil: "commit" });
    await early;
    await site.rig.startCli("ideas", "park", "A thought in the meantime").output();
    await site.dashboard.json("/api/plugins/ideas/pulse");
    release();
    await page.getByRole("article", { name: "A thought in the meantime" }).waitFor();
  });

  test.for([
    ["light", DESKTOP],
    ["dark", PHONE],
  ] as const)("axe finds no violation in the %s theme, and a phone's targets are 44 px", async ([theme, screen]) => {
    await site.dashboard.setTheme(theme);
    const page = await site.open("/goals?report=1&since=2020-01-01", screen);
    async function check(view: string, shown: string | RegExp) {
      await dialog(page, view).getByText(shown).first().waitFor();
      expect(await violations(page), view).toEqual([]);
      if (screen === PHONE) expect(await smallTargets(page), view).toEqual([]);
      const boxes = dialog(page, view).locator(".su-panel-body, .su-hits");
      expect(await boxes.evaluate((box) => box.scrollWidth - box.clientWidth), view).toBe(0);
    }
    await check("Report", /goals achieved/);
    await dialog(page, "Report")
      .getByRole("button", { name: /^finance/ })
      .click();
    await check("Agent", "Recent cards");
    await page.keyboard.press("Control+k");
    await page.keyboard.type("renew");
    await check("Find anything", "I can renew");
    await page.getByRole("option", { name: "I can renew" }).click();
    await check("Idea", "Listed under");
  });

  test("work given from a Team line becomes that agent's task in Hermes, and shows in its queue", async () => {
    const page = await site.open("/goals");
    await page
      .getByRole("region", { name: "Team" })
      .getByRole("button", { name: /^design/ })
      .click();
    await page.getByLabel("Give design work").fill("Draw a new logo");
    await page.keyboard.press("Enter");
    const task = await until("the task", () => tasksOn(site.rig.home).find(({ title }) => title.includes("new logo")));
    expect(task).toMatchObject({ assignee: "design", status: "ready" });
    await page.getByRole("region", { name: "Queued tasks" }).getByText("Draw a new logo").waitFor();
  });

  test("with Ideas disabled, no work can be given and no idea is found", async () => {
    // By hand, because later releases go online to disable a plugin.
    const config = parseDocument(readFileSync(join(site.rig.home.root, "config.yaml"), "utf8"));
    config.setIn(["plugins", "disabled"], ["ideas"]);
    site.rig.home.write("config.yaml", String(config));
    const page = await site.open("/goals?team=ops");
    await dialog(page, "Agent").getByText("Recent cards").waitFor();
    expect(await page.getByLabel("Give ops work").count()).toBe(0);
    await page.keyboard.press("Control+k");
    await page.keyboard.type("renew");
    await page.getByRole("group", { name: "Feed" }).waitFor();
    expect(await page.getByRole("group", { name: "Ideas" }).count()).toBe(0);
  });
});

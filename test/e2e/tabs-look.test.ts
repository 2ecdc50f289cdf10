import type { Locator, Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { stopped } from "../records/goal-record.ts";
import { smallTargets, violations } from "../rig/accessibility.ts";
import { DESKTOP, PHONE } from "../rig/browser.ts";
import { describeWithHermesAndBrowser } from "../rig/e2e.ts";
import { type SampleSite, startSampleSite } from "../rig/sample-site.ts";

const TABS = ["/goals", "/feed", "/ideas"];

async function unfoldAll(page: Page): Promise<void> {
  await page.locator("[data-row]").first().waitFor();
  const folded = page.locator(".su-tab [aria-expanded=false]:visible");
  while ((await folded.count()) > 0) await folded.first().click();
}

describeWithHermesAndBrowser("how the tabs look", (starters) => {
  let site: SampleSite;
  beforeAll(async () => {
    site = await startSampleSite(starters);
  });

  test("eleven agents and all that needs the user fit the first screen at 1440 × 900", async () => {
    const page = await site.open("/goals");
    const rows = (name: string) => page.getByRole("region", { name, exact: true }).getByRole("listitem");
    await expect.poll(() => rows("Team").count()).toBe(11);
    expect(await rows("Needs you").count()).toBe((await site.cliJson("status")).needsYou.length);
    for (const name of ["Team", "Needs you"]) {
      expect(
        await rows(name)
          .last()
          .evaluate((row) => row.getBoundingClientRect().bottom),
      ).toBeLessThan(900);
    }
  });

  test.for([
    ["dark", "1440", DESKTOP],
    ["light", "1440", DESKTOP],
    ["dark", "390", PHONE],
    ["light", "390", PHONE],
  ] as const)("axe finds no violation in the %s theme at %s px", async ([theme, , screen]) => {
    await site.dashboard.setTheme(theme);
    for (const tab of TABS) {
      const page = await site.open(tab, screen);
      await unfoldAll(page);
      expect(await violations(page), tab).toEqual([]);
      if (tab === "/goals") {
        await page.getByRole("region", { name: "Paused" }).getByRole("button").first().click();
        await page.getByRole("dialog").getByText("Quality gates").waitFor();
        expect(await violations(page), "the panel").toEqual([]);
      }
      await page.close();
    }
  });

  test("at 390 px the two lists come before the team, and a sheet's targets are 44 px", async () => {
    const page = await site.open("/goals", PHONE);
    const top = async (name: string) => (await page.getByRole("region", { name, exact: true }).boundingBox())?.y ?? 0;
    expect(await top("Needs you")).toBeLessThan(300);
    expect(await top("May need attention")).toBeLessThan(await top("Team"));
    await page.getByRole("button", { name: "Retry" }).tap();
    await page.getByRole("dialog").getByText("Last error").waitFor();
    expect([...(await smallTargets(page)), ...(await violations(page))]).toEqual([]);
  });

  test.for(TABS)("at 390 px, %s does not scroll sideways and its targets are 44 px", async (tab) => {
    const page = await site.open(tab, PHONE);
    await unfoldAll(page);
    expect(await smallTargets(page)).toEqual([]);
    expect(await page.locator(".su-tab").evaluate((ours) => ours.scrollWidth - ours.clientWidth)).toBe(0);
  });

  test("while the feed is scrolled, new cards shift nothing, their control shows, and j starts on screen", async () => {
    for (const screen of [DESKTOP, PHONE]) {
      const page = await site.open("/feed", screen);
      const read = page.getByRole("article").nth(12);
      await read.evaluate((card) => card.scrollIntoView());
      const before = await read.boundingBox();
      const title = `News at ${screen.viewport.width}`;
      await site.cliJson("feed", "post", "--agent", "ops", "--title", title, "--body", "Text");
      const control = await page.getByRole("button", { name: "1 new" }).boundingBox();
      expect(control?.y).toBeGreaterThan(50);
      expect(control?.y).toBeLessThan(150);
      expect(await read.boundingBox()).toEqual(before);

      const focused = () => page.evaluate(() => document.activeElement?.getAttribute("aria-label"));
      await page.keyboard.press("j");
      expect(await focused()).toBe(await read.getAttribute("aria-label"));
      await page.keyboard.press("n");
      await expect.poll(focused).toBe(title);
    }
  });

  test("at 390 px, a wide table scrolls and keeps its rows short", async () => {
    const row = (cell: string) => `|${`${cell}|`.repeat(7)}`;
    const body = [row("项目名称"), row("---"), row("费用十到二十元")].join("\n");
    await site.cliJson("feed", "post", "--agent", "ops", "--title", "Wide table", "--body", body);
    const card = (await site.open("/feed", PHONE)).getByRole("article", { name: "Wide table" });
    expect((await card.getByRole("cell").first().boundingBox())?.height).toBeLessThan(40);
    expect(await card.locator(".su-table").evaluate((box) => box.scrollWidth > box.clientWidth)).toBe(true);
  });

  test("hostile text in every field stays text", async () => {
    const text = `<img src=x onerror="window.pwned=1"><script>window.pwned=1</script>![i](http://127.0.0.1:9/i.png) [a](javascript:alert(1)) ${"W".repeat(40)}?`;
    const { home } = site.rig;
    const contract = { outcome: text, verification: text, constraints: text, boundaries: text, stop_when: text };
    const gates = [
      { command: text, last_output_tail: text, last_exit_code: 1, attempts: 1, max_retries: 3, timeout_seconds: 1 },
    ];
    home
      .state("coder")
      .addGoal(
        { goal: text, last_reason: text, subgoals: [text], contract, gates, last_turn_at: Date.now() / 1000 },
        { title: text },
      );
    const board = home.board();
    board.block(board.create({ title: text, assignee: text }), { reason: text, kind: "needs_input" });
    const cron = home.cron("ops");
    cron.addRun(cron.addJob({ name: text }), { layout: "agent", response: text });
    const link = [
      "--link",
      "https://example.com/<b>",
      "--link-title",
      text,
      "--link-subtitle",
      text,
      "--link-status",
      "<b>x</b>",
    ];
    await site.cliJson(
      "feed",
      "post",
      "--agent",
      "ops",
      "--title",
      text,
      "--body",
      text,
      "--icon",
      "<b>x</b>",
      ...link,
    );
    await site.cliJson(
      "ideas",
      "propose",
      "--agent",
      "ops",
      "--title",
      text,
      "--reason",
      text,
      "--needs",
      text,
      "--plan",
      text,
    );

    for (const tab of TABS) {
      const page = await site.open(tab, PHONE);
      await page.locator("[data-row]", { hasText: "<script>window.pwned=1</script>" }).first().waitFor();
      if (tab === "/goals") {
        await page.getByRole("region", { name: "Active" }).getByRole("button", { name: "<img" }).click();
        await page.getByRole("dialog").getByText("Stop when").waitFor();
      }
      expect(await page.locator(".su-tab :is(img, script, b, [href^=javascript])").count(), tab).toBe(0);
      expect(await page.evaluate("window.pwned")).toBeUndefined();
      expect(await page.locator(".su-tab").evaluate((ours) => ours.scrollWidth - ours.clientWidth), tab).toBe(0);
    }
  });

  test("large counts leave the host's header alone, and a long title does not fill a phone", async () => {
    const state = site.rig.home.state("data");
    const asking = stopped.blocked("The user must choose a region.");
    state.transact(() => {
      for (let n = 0; n < 700; n++) state.addGoal({ ...asking, goal: `Choose a region for it, part ${n}. `.repeat(6) });
    });
    site.rig.home.write("profiles/broken/state.db", "not a database, though long enough to look like one");
    const edges = (element: Locator) =>
      element.evaluate(
        (found) => found.getBoundingClientRect().toJSON() as Record<"left" | "right" | "height", number>,
      );
    const [desk, phone] = [await site.open("/goals"), await site.open("/goals", PHONE)];
    const count = (page: Page) => page.getByRole("link", { name: /^7\d\d\+ need you/ });

    await count(desk).waitFor();
    const collapse = await edges(desk.locator("#app-sidebar").getByRole("button", { name: /collapse/i }));
    expect(collapse.right).toBeLessThanOrEqual((await edges(desk.locator("#app-sidebar"))).right);

    const hostName = await edges(phone.locator("header").getByText("Hermes Agent").first());
    expect((await edges(count(phone))).left).toBeGreaterThanOrEqual(hostName.right);
    expect((await edges(phone.getByRole("button", { name: "Choose a region for it" }).first())).height).toBeLessThan(
      45,
    );
  });
});

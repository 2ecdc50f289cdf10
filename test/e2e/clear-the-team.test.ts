import { runnerDoors } from "@standup/shared/hermes/door.ts";
import type { Item } from "@standup/shared/model/status.ts";
import type { Shown } from "@standup/shared/standup/show.ts";
import type { Locator, Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { PHONE } from "../rig/browser.ts";
import { describeWithHermesAndBrowser } from "../rig/e2e.ts";
import { type SampleSite, startSampleSite } from "../rig/sample-site.ts";
import { SAMPLE_SCRIPTS } from "../sample/model-script.ts";

const WORDS = "Yes, the first one.";
const UNDER_LOAD = { timeout: 180_000, interval: 500 };

const sheetOf = (page: Page) => page.locator("dialog:modal");
const tap = (scope: Locator, name: string) => scope.getByRole("button", { name, exact: true }).tap();

/** Two taps at most, and the words. */
async function settle(page: Page, { id, title, code, actions: [main] }: Item): Promise<void> {
  const [row, sheet] = [page.locator(`.su-item[data-row="${id}"]`), sheetOf(page)];
  const more = page.getByRole("region", { name: "May need attention" }).getByRole("button", { name: "Show more" });
  if (!(await row.isVisible()) && (await more.isVisible())) await more.tap();
  // The sample has no Telegram, so another run would fail in the same way.
  const isPaused = code === "job-undelivered";
  await row.locator(isPaused ? ".su-opener" : ".su-main-action").tap();
  if (main === "handled") return tap(sheet, "Mark handled").then(() => sheet.waitFor({ state: "detached" }));
  if (!isPaused && (main === "continue" || main === "run"))
    return page.locator(".su-toast", { hasText: `${title}: ` }).waitFor(UNDER_LOAD);
  if (!isPaused && main !== "resume") await page.locator("dialog:modal textarea").fill(WORDS);
  await (isPaused ? tap(sheet, "Pause") : sheet.locator(".su-primary").tap());
  await sheet.locator(".su-outcome, [role=alert]").waitFor(UNDER_LOAD);
  expect(await sheet.getByRole("alert").allTextContents(), title).toEqual([]);
  if (title.includes("newsletter")) await sheet.getByText("it is finished").waitFor(UNDER_LOAD);
  await tap(sheet, "Close");
  await sheet.waitFor({ state: "detached" });
}

describeWithHermesAndBrowser("the sample team on a phone", (starters) => {
  let site: SampleSite;
  beforeAll(async () => {
    site = await startSampleSite(starters);
    site.rig.model.script(...SAMPLE_SCRIPTS);
  });

  async function listed(): Promise<Item[]> {
    const read = (list: string) => site.dashboard.json<{ items: Item[] }>(`/api/plugins/goals-page/items?list=${list}`);
    return (await Promise.all(["needsYou", "attention"].map(read))).flatMap(({ items }) => items);
  }

  test("Discuss opens a new chat in which the agent knows the card, and Back returns to that card", async () => {
    const page = await site.open("/feed", PHONE);
    const card = page.getByRole("article", { name: "Stop reminders for cancelled classes" });
    await page.getByRole("button", { name: "Older cards" }).scrollIntoViewIfNeeded();
    await card.evaluate((element) => element.scrollIntoView({ block: "center" }));
    expect(await card.locator("xpath=preceding-sibling::article").count()).toBeGreaterThanOrEqual(20);
    const before = await card.boundingBox();
    const opened = page.waitForEvent("websocket", (socket) => socket.url().includes("/api/pty"));
    await tap(card, "Discuss");
    const chat = new URL((await opened).url()).searchParams;
    expect(chat.get("profile")).toBe("coder");
    await page.goBack();
    await expect.poll(async () => (await card.boundingBox())?.y).toBeCloseTo(before?.y ?? 0, -1);

    expect(site.rig.model.turns).toEqual([]);
    await site.rig.hermes("coder", "chat", "-Q", "--resume", chat.get("resume") ?? "", "-q", "Why was that?");
    const turn = site.rig.model.turns.find(({ prompt }) => prompt.includes("Why was that?"));
    expect(JSON.stringify(turn?.body.messages)).toMatch(/Outcome: .*Time: .*Origin: kanban task t_.*sendReminder/);
  });

  test("every item is cleared without leaving the tab, and Hermes acts on each", async () => {
    const { rig } = site;
    rig.home.write("profiles/finance/scripts/fetch-rates.sh", "echo 'Saved the rates again.'");
    // The sample's pause is that of a later release. Where Hermes has no `resume`, it can only be set aside.
    const canResume = (await rig.hermes("default", "--help")).includes("Emergency stop");
    const doable = (item: Item): Item =>
      item.code === "paused" && !canResume ? { ...item, actions: ["handled"] } : item;
    const page = await site.open("/goals", PHONE);
    await page.locator(".su-item").first().waitFor();

    // Settling one item can end another, as when a provider answers again, or bring out one that it hid.
    const settled = new Map<string, Item>();
    for (;;) {
      const isBusy = runnerDoors(rig.home.root).length > 0;
      const open = (await listed()).filter(({ id }) => !settled.has(id)).map(doable);
      const next = open.find(({ actions }) => actions[0] !== "handled") ?? (isBusy ? undefined : open[0]);
      if (!next && !isBusy) break;
      await (next ? settle(page, next) : page.waitForTimeout(500));
      if (next) settled.set(next.id, next);
    }
    await rig.dispatch();
    await expect.poll(listed, UNDER_LOAD).toEqual([]);
    await page.getByText("Nothing needs you.").waitFor();
    await page.getByText("No flagged goal").waitFor();

    const ends: Record<string, RegExp> = {
      goal: /^goal-done .*it is finished/s,
      chat: /^chat-settled .*it is finished/s,
      kanban: new RegExp(`^done .*${WORDS}`, "s"),
      cron: /^job-paused|^job-scheduled .*Saved the rates again/s,
      agent: canResume ? /^gone/ : /^paused/,
    };
    for (const { id, title, source } of settled.values()) {
      const shown = await site.dashboard.json<Shown | null>(
        `/api/plugins/goals-page/item?id=${encodeURIComponent(id)}`,
      );
      expect(`${shown?.code ?? "gone"} ${JSON.stringify(shown?.details)}`, title).toMatch(
        ends[source] ?? "no such source",
      );
    }
    expect(new Set([...settled.values()].map(({ source }) => source))).toEqual(new Set(Object.keys(ends)));
    expect([new URL(page.url()).pathname, await page.pageErrors()]).toEqual(["/goals", []]);
  }, 600_000);
});

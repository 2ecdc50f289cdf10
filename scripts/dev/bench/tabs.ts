import { setTimeout as sleep } from "node:timers/promises";
import { insertIdea } from "@standup/ideas/server/idea-rows.ts";
import { PLUGINS } from "@standup/shared/model/plugin-names.ts";
import { now } from "@standup/test/records/time.ts";
import { EVERY_PAGE_BYTES } from "../build/tabs.ts";
import { EMPTY_TAB } from "./empty-plugin.ts";
import { type Figure, medianTime, timeAgainst } from "./figures.ts";
import { loadTab, watchTraffic, withPage } from "./page.ts";
import type { Measure, Stage } from "./stage.ts";
import { phrase, report } from "./text.ts";

const TABS = ["/goals", "/feed", "/ideas"] as const;
const LOADS = 21;
const CHANGES = 9;
// Long enough for the requests that follow the first card, and shorter than a long-poll.
const SETTLE_MS = 1000;
const SERVICE_TICK_MS = 500;

/** What one page load fetches of our script and style, when it goes on to each of `tabs` by the sidebar. */
const bytesToOpen = (stage: Stage, ...tabs: string[]) =>
  withPage(stage, async (page) => {
    const bodies: Promise<Buffer>[] = [];
    page.on("response", (response) => {
      if (PLUGINS.some((plugin) => response.url().includes(`/dashboard-plugins/${plugin}/`)))
        bodies.push(response.body());
    });
    await loadTab(stage, page, EMPTY_TAB);
    for (const tab of tabs) {
      await page.locator(`#app-sidebar a[href="${tab}"]`).last().click();
      await page.locator(`.su-tab[data-plugin^="${tab.slice(1)}"]`).waitFor();
    }
    await sleep(SETTLE_MS);
    return Buffer.concat(await Promise.all(bodies)).length;
  });

export const bundles: Measure = async (stage) => {
  const visits: [name: string, tabs: string[], budget: number][] = [
    ["on any other page", [], EVERY_PAGE_BYTES],
    ...TABS.map((tab): (typeof visits)[number] => [`to open ${tab}`, [tab], 130_000]),
    ["to open all three tabs", [...TABS], 200_000],
  ];
  const figures: Figure[] = [];
  for (const [name, tabs, budget] of visits) {
    const value = (await bytesToOpen(stage, ...tabs)) / 1000;
    figures.push({ name: `Our script and style ${name}`, unit: "KB", value, target: budget / 1000 });
  }
  return figures;
};

export const firstScreenBytes: Measure = async (stage) => {
  const figures: Figure[] = [];
  // A service that has just started counts as a change, after which a page asks again.
  await sleep(SETTLE_MS);
  for (const tab of TABS) {
    const value = await withPage(stage, async (page) => {
      const traffic = watchTraffic(page);
      await loadTab(stage, page, tab);
      await sleep(SETTLE_MS);
      return (await traffic()).replyBodies / 1000;
    });
    figures.push({ name: `First screen's replies, ${tab}`, unit: "KB", value, target: 60 });
  }
  return figures;
};

export const firstCard: Measure = (stage) =>
  withPage(stage, async (page) => {
    const empty = { tab: EMPTY_TAB, times: [] as number[] };
    const ours = TABS.map((tab) => ({ tab, times: [] as number[] }));
    // Fills the browser's cache with the dashboard's own files.
    await loadTab(stage, page, EMPTY_TAB);
    for (let round = 0; round < LOADS; round++) {
      // A load is slowed by what the one before left running, so the order varies.
      for (const { tab, times } of stage.dice.shuffled([empty, ...ours])) times.push(await loadTab(stage, page, tab));
    }
    return ours.map(({ tab, times }) => timeAgainst(`First card, ${tab}`, times, empty.times, 1.2));
  });

/** Each writes one record, and returns the text that then appears in its tab. */
const CHANGE: Record<(typeof TABS)[number], (stage: Stage, count: number) => string> = {
  "/goals"({ rig, agents, dice }) {
    return rig.home.state(dice.pick(agents)).addGoal({ goal: phrase(dice), last_turn_at: now() }).record.goal;
  },
  "/feed"({ rig, dice }, count) {
    const board = rig.home.board();
    board.transact(() => board.complete(board.create({ title: phrase(dice) }), { summary: report(dice) }));
    return `${count} new`;
  },
  "/ideas"({ suite, agents, dice }) {
    const offer = { agent: dice.pick(agents), title: phrase(dice), reason: report(dice), needs: "" };
    return suite.store.write(() => insertIdea(suite, { ...offer, author: "agent", status: "proposed" })).title;
  },
};

export const changeOnScreen: Measure = (stage) =>
  withPage(stage, async (page) => {
    const figures: Figure[] = [];
    for (const tab of TABS) {
      await loadTab(stage, page, tab);
      const waits: number[] = [];
      for (let count = 1; count <= CHANGES; count++) {
        // The last change showed just after a tick. Spreading these evenly over one steadies the median.
        await sleep((SERVICE_TICK_MS * count) / CHANGES);
        const text = CHANGE[tab](stage, count);
        const changedAt = Date.now();
        const shown = (wanted: string) => document.querySelector("main")?.textContent?.includes(wanted) && Date.now();
        waits.push(Number(await (await page.waitForFunction(shown, text)).jsonValue()) - changedAt);
      }
      figures.push({ ...medianTime(`Record changed until on screen, ${tab}`, waits), target: 400 });
    }
    return figures;
  });

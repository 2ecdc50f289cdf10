import { type Goal, SECTIONS } from "@standup/goals-page/model/goal.ts";
import type { Page } from "@standup/shared/model/wire.ts";
import { expect, test } from "vitest";
import { FLEETS, writeFleet } from "../fleets.ts";
import { stopped } from "../records/goal-record.ts";
import { ASKS, goalsHome } from "./goals-home.ts";

const bytesOf = (...replies: unknown[]) => Buffer.byteLength(JSON.stringify(replies));

async function everyPage<Item>(route: (path: string) => Promise<Page<Item>>, path: string): Promise<Item[]> {
  const items: Item[] = [];
  for (let from: string | null = "0"; from !== null; ) {
    const page: Page<Item> = await route(`${path}&from=${from}`);
    items.push(...page.items);
    from = page.next;
  }
  return items;
}

test("on the large fleet the first screen is under 60 KB, and paging reaches all that is counted", async () => {
  const { home, list, status, route } = goalsHome();
  writeFleet(home, FLEETS.large);
  const [first, overview] = [await list(), await status()];
  expect(bytesOf(first, overview)).toBeLessThan(60_000);
  expect(Object.values(first.sections).reduce((sum, size) => sum + size)).toBe(10_000);

  for (const section of SECTIONS.filter((name) => name !== "cleared")) {
    const goals = await everyPage<Goal>(route, `goals/page?section=${section}`);
    const shown = first.goals.filter((goal) => goal.section === section);
    const times = goals.map(({ lastCheckInAt }) => lastCheckInAt);
    expect(shown.length).toBeGreaterThan(0);
    expect(goals.slice(0, shown.length)).toEqual(shown);
    expect(new Set(goals.map(({ id }) => id)).size).toBe(first.sections[section]);
    expect(times).toEqual(times.toSorted().reverse());
  }
  const team = (await route("team")).items as Record<string, number>[];
  expect(overview.agents.length + overview.moreAgents).toBe(50);
  for (const name of ["needsYou", "attention"] as const) {
    expect(await everyPage(route, `items?list=${name}`)).toHaveLength(overview.counts[name]);
    expect(team.reduce((sum, line) => sum + (line[name] ?? 0), 0)).toBe(overview.counts[name]);
  }
}, 180_000);

test("long texts and thousands of bad rows keep the first screen under 60 KB", async () => {
  const { home, list, status } = goalsHome();
  const state = home.state();
  state.transact(() => {
    const goal = "迁移".repeat(17_000);
    for (let row = 0; row < 40; row++)
      state.addGoal({ goal, ...(row % 2 ? stopped.done(ASKS) : stopped.outOfTurns()) });
    for (let row = 0; row < 2000; row++) state.setMeta(`goal:bad-${row}`, "{");
  });
  const first = await list();
  expect(bytesOf(first, await status())).toBeLessThan(60_000);
  expect(first.problems.at(-1)?.message).toContain("1988 more");
});

test("filters combine, and the counts follow them", async () => {
  const { home, list } = goalsHome();
  home.state().addGoal({ goal: "Audit the invoices", subgoals: ["Check VAT"] });
  home.state("coder").addGoal({ goal: "Audit the API", ...stopped.outOfTurns() });
  home.state("coder").addGoal({ goal: "迁移数据库 100%", ...stopped.judgeUnreachable() });
  const found = async (query: string) => (await list(query)).goals.map(({ objective }) => objective).sort();

  expect(await found("q=AUDIT")).toEqual(["Audit the API", "Audit the invoices"]);
  expect(await found("q=vat+audit")).toEqual(["Audit the invoices"]);
  expect(await found("q=数据")).toEqual(["迁移数据库 100%"]);
  expect(await found("q=%25")).toEqual(["迁移数据库 100%"]);
  expect(await found("q=audit&agent=coder")).toEqual(["Audit the API"]);
  expect(await found("attention=any")).toHaveLength(2);
  expect(await found("attention=budget-exhausted")).toEqual(["Audit the API"]);
  expect((await list("agent=coder&q=audit")).counts).toMatchObject({ active: 0, paused: 1, attention: 1 });
});

test.each([
  ["goals?attention=late", 400, "attention"],
  [`goals?q=${"x".repeat(201)}`, 400, "longer than 200"],
  ["goals/page?section=done&from=-1", 400, "from"],
  ["goals/0000", 404, "gone"],
])("a bad request is refused with its cause (%#)", async (path, status, cause) => {
  const reply = await goalsHome().request(`goals-page/${path}`);
  expect(reply).toEqual({ status, json: { error: expect.stringContaining(cause) } });
});

test("an open page hears of a verdict, but not of each message", async () => {
  const { home, route } = goalsHome();
  const { sessionId } = home.state().addGoal();
  const version = async () => (await route("pulse")).versions.goals;
  const before = await version();
  home.state().addMessage(sessionId, { role: "assistant" });
  expect(await version()).toBe(before);
  home.state().updateGoal(sessionId, { turns_used: 4 });
  expect(await version()).not.toBe(before);
});

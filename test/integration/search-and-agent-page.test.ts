import type { AgentPage } from "@standup/shared/model/agent-page.ts";
import type { Hit } from "@standup/shared/model/hit.ts";
import { PLUGINS } from "@standup/shared/model/plugin-names.ts";
import { expect, test } from "vitest";
import { fakeDesk } from "../ideas/desk.ts";
import { cronTime } from "../records/cron-store.ts";
import { ago, fromNow } from "../records/time.ts";

/** `ops` and `scout` each have one of everything, about invoices. */
async function team() {
  const desk = await fakeDesk();
  const post = (agent: string, title: string) => desk.tool({ agent }, "feed_post", { title, body: "See the sheet." });
  for (const agent of ["ops", "scout"]) {
    desk.home.state(agent).addGoal({ goal: `Invoice goal of ${agent}` });
    const task = desk.board.create({ assignee: agent, title: `Invoice task of ${agent}` });
    desk.board.block(task, { reason: "Which account should I use?" });
    desk.propose({ title: `I can chase each invoice for ${agent}` }, agent);
    post(agent, `Invoice card of ${agent}`);
  }
  return {
    ...desk,
    post,
    find: async (q: string): Promise<Hit[]> => (await desk.call(`feed/search?${new URLSearchParams({ q })}`)).hits,
    page: (name: string): Promise<AgentPage> => desk.call(`goals-page/agent?name=${name}`),
  };
}

test("one search finds every kind, under every plugin, each with the address that opens it", async () => {
  const { find, call } = await team();
  const hits = await find("SCOUT");
  const opened = hits.map(({ href }) => new URL(href, "http://dashboard"));
  expect(opened.map(({ pathname, searchParams }) => `${pathname} ${[...searchParams.keys()]}`)).toEqual([
    "/goals team",
    "/goals item",
    "/goals goal",
    "/ideas idea",
    "/feed card",
  ]);
  const routes = ["goals-page/agent?name=", "goals-page/item?id=", "goals-page/goals/", "ideas/ideas/", "feed/cards/"];
  for (const [index, { searchParams }] of opened.entries()) {
    const shown = await call(routes[index] + encodeURIComponent([...searchParams.values()].join()));
    expect(shown.agent ?? shown.line.name).toBe("scout");
  }
  for (const plugin of PLUGINS) expect((await call(`${plugin}/search?q=scout`)).hits).toEqual(hits);
});

test("a search needs every word, takes query syntax as text, and returns five of a kind", async () => {
  const { find, post, request } = await team();
  for (let index = 0; index < 7; index++) post("ops", `Ledger ${index}`);
  expect((await find("ledger")).map(({ title }) => title)).toEqual([6, 5, 4, 3, 2].map((index) => `Ledger ${index}`));
  expect(await find("ledger invoice")).toEqual([]);
  expect(await find('" OR words: * %')).toEqual([]);
  expect((await request(`feed/search?q=${"a".repeat(201)}`)).status).toBe(400);
});

test("nothing of an excluded profile is found, and its newer cards do not crowd out the others", async () => {
  const { home, find, post, request } = await team();
  for (let index = 0; index < 7; index++) post("scout", `Invoice ${index}`);
  home.write("standup/config.yaml", "agents: { exclude: [scout] }");
  expect((await find("invoice")).map(({ kind, agent }) => `${kind} ${agent}`)).toEqual(
    ["item", "goal", "idea", "card"].map((kind) => `${kind} ops`),
  );
  expect(await find("scout")).toEqual([]);
  expect((await request("goals-page/agent?name=scout")).status).toBe(404);
});

test("an agent's page lists its own work, with ids that show takes", async () => {
  const { home, board, page, call } = await team();
  board.claim(board.create({ assignee: "ops", title: "Running" }));
  board.create({ assignee: "ops", title: "Second" });
  board.create({ assignee: "ops", title: "First", at: ago({ minutes: 1 }) });
  board.create({ assignee: "scout", title: "Another's" });
  const cron = home.cron("ops");
  cron.addJob({ name: "Later", next_run_at: cronTime(fromNow({ hours: 5 })) });
  cron.addJob({ name: "Sooner", next_run_at: cronTime(fromNow({ hours: 1 })) });
  cron.addJob({ name: "Paused", enabled: false, state: "paused" });
  cron.addRun(cron.addJob({ name: "Broken" }), { layout: "agent-failed", error: "HTTP 500" });

  const { line, working, queued, jobs, counts, goals, cards, ideas } = await page("ops");
  const titles = (hits: Hit[]) => hits.map(({ title }) => title);
  expect(line).toMatchObject({ name: "ops", needsYou: 1, doing: { title: "Running" } });
  expect([working, queued, jobs, goals, ideas].map(titles)).toEqual([
    ["Running"],
    ["First", "Second"],
    ["Broken", "Sooner", "Later", "Paused"],
    ["Invoice goal of ops"],
    ["I can chase each invoice for ops"],
  ]);
  expect(titles(cards)).toContain("Invoice card of ops");
  expect(counts).toEqual({ working: 1, queued: 2, jobs: 4 });
  expect(jobs.at(0)).toMatchObject({ troubled: true, label: "Job failing" });
  expect(jobs.at(-1)).toMatchObject({ troubled: false, dueAt: null });
  for (const { id, title } of [...working, ...queued, ...jobs])
    expect(await call(`goals-page/item?id=${encodeURIComponent(id)}`)).toMatchObject({ title });
});

import { OUTCOMES } from "@standup/feed/model/card.ts";
import { renameAgent } from "@standup/feed/server/rename-agent.ts";
import { Store } from "@standup/shared/server/store.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ago } from "../../records/time.ts";
import { feedRig, titles } from "./feed-rig.ts";

const AGENTS = ["ops", "coder"];
const agent = fc.constantFrom(...AGENTS);
const outcome = fc.constantFrom(...OUTCOMES.slice(1, 3));
const word = fc.constantFrom("alpha", "beta");
const step = fc.oneof(
  fc.record({ add: fc.record({ agent, outcome, body: word }) }),
  fc.record({ look: fc.constant(true) }),
  fc.record({ readAll: fc.record({ agent, outcome, q: word }, { requiredKeys: [] }) }),
  fc.record({ mark: fc.nat(), unread: fc.boolean() }),
  fc.record({ renameTo: agent }),
);

test("Mark all read marks just the cards that the filter showed, whatever else is marked, arrives or is renamed", async () => {
  const { home, seed, call } = feedRig();
  const store = new Store(home.root);
  const model: { id: string; agent: string; outcome: string; body: string; unread: boolean }[] = [];
  let seen = { revision: 0, cards: 0 };
  for (const next of fc.sample(step, { seed: 4, numRuns: 600 })) {
    if ("add" in next) {
      const id = `card-${model.length}`;
      seed([{ ...next.add, id, title: id, at: Date.UTC(2025, 0) + model.length }]);
      model.push({ ...next.add, id, unread: true });
    } else if ("look" in next) {
      seen = { revision: (await call("feed/cards")).revision, cards: model.length };
    } else if ("readAll" in next) {
      const { q: body, ...facets } = next.readAll;
      await call("feed/read-all", { ...next.readAll, revision: seen.revision });
      for (const card of model.slice(0, seen.cards))
        if (JSON.stringify({ ...card, ...facets, body: body ?? card.body }) === JSON.stringify(card))
          card.unread = false;
    } else if ("mark" in next) {
      const card = model[next.mark % model.length];
      if (card) await call(`feed/cards/${card.id}/unread`, { unread: next.unread });
      if (card) card.unread = next.unread;
    } else {
      renameAgent(store, AGENTS.find((name) => name !== next.renameTo) ?? "", next.renameTo);
      for (const card of model) card.agent = next.renameTo;
    }
    const unread = model.filter((card) => card.unread).reverse();
    const page = await call("feed/cards?unread=1");
    expect([page.unread, titles(page.cards)]).toEqual([unread.length, unread.slice(0, 20).map(({ id }) => id)]);
  }
  store.close();
}, 60_000);

test("among thousands of unread cards, the Unread view leaves out the read ones", async () => {
  const { seed, call } = feedRig();
  const card = (n: number) => ({
    title: `${n}`,
    body: "alpha",
    agent: AGENTS[Number(n % 10 === 9)],
    news: n % 10 !== 8,
  });
  seed(Array.from({ length: 4000 }, (_, n) => card(n)));
  await call("feed/read-all", { agent: "coder", source: "", q: "" });
  for (const filter of ["", "&source=agent", "&q=alpha"])
    expect(titles((await call(`feed/cards?unread=1${filter}`)).cards).slice(0, 2)).toEqual(["3997", "3996"]);
}, 60_000);

test("a renamed agent's cards and mutes are found under the new name only", async () => {
  const { home, seed, cards, call } = feedRig();
  seed([{ agent: "ops", jobId: "j", body: "alpha" }]);
  await call("feed/cards/card-0/mute", {});
  const store = new Store(home.root);
  renameAgent(store, "ops", "infra");
  store.close();
  expect(await cards({ agent: "infra", q: "alpha infra" })).toMatchObject([{ unread: true }]);
  expect(await cards({ q: "ops" })).toEqual([]);
  expect(await call("feed/options")).toMatchObject({ agents: ["infra"], mutes: [{ agent: "infra" }] });
});

test("cards are unread after a first run whose clock was a year ahead", async () => {
  let ahead = 365 * 86_400_000;
  const { home, cards } = feedRig({ now: () => Date.now() + ahead });
  const id = home.cron().addJob();
  home.cron().addRun(id, { layout: "agent", response: "Old", at: ago({ days: 9 }) });
  await cards();
  ahead = 0;
  home.cron().addRun(id, { layout: "agent", response: "New", at: ago({ days: 2 }) });
  expect(await cards()).toMatchObject([{ body: "New", unread: true }, { unread: false }]);
});

test("a range of dates holds both its days whole, in the list and for Mark all read", async () => {
  const { seed, cards, call } = feedRig();
  const times = ["2025-02-28T23:59", "2025-03-01T00:00", "2025-03-02T23:59", "2025-03-03T00:00"];
  seed(times.map((title) => ({ title, body: "alpha", at: Date.parse(title) })));
  const range = { since: "2025-03-01", until: "2025-03-02" };
  for (const more of [{}, { q: "alpha" }, { unread: "1" }, { agent: "default" }] as Record<string, string>[])
    expect(titles(await cards({ ...range, ...more }))).toEqual([times[2], times[1]]);
  await call("feed/read-all", range);
  expect(titles(await cards({ unread: "1" }))).toEqual([times[3], times[0]]);
  await expect(call("feed/cards?since=2025-02-30")).rejects.toThrow("since: must be an age");
});

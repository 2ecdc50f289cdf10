import { readFileSync, utimesSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Card } from "@standup/feed/model/card.ts";
import type { Idea } from "@standup/ideas/model/idea.ts";
import { maskSecrets } from "@standup/shared/model/secrets.ts";
import type { Item, ListName } from "@standup/shared/model/status.ts";
import { DAY } from "@standup/shared/model/time.ts";
import { expect, test } from "vitest";
import { fakeDesk } from "../ideas/desk.ts";

/**
 * A Hermes root in which the release with store format 3 made cards, thumbs, mutes, marks of every source, notices and
 * ideas in every state, through its own routes, tools and commands. It is a record, so it is never made again.
 */
interface Recorded {
  now: number;
  files: { path: string; modifiedAt: number; base64: string }[];
  /** What that release then showed. */
  shown: Record<ListName, Item[]> & { cards: Card[]; mutes: object[]; ideas: Idea[] };
}

const FIXTURE = new URL("../fixtures/format-3-home.json.gz", import.meta.url);
const { now, files, shown }: Recorded = JSON.parse(gunzipSync(readFileSync(FIXTURE)).toString());
const token = (letter: string) => `ghp_${letter.repeat(36)}`;

async function upgraded() {
  const desk = await fakeDesk();
  for (const { path, modifiedAt, base64 } of files)
    utimesSync(desk.home.write(path, Buffer.from(base64, "base64")), new Date(modifiedAt), new Date(modifiedAt));
  desk.pass(now - Date.now());
  const idOf = (title: string) => shown.ideas.find((idea) => idea.title.startsWith(title))?.id ?? "";
  return { ...desk, idOf };
}

const pick = <Row extends object>(rows: Row[], ...fields: (keyof Row)[]) =>
  rows.map((row) => fields.map((field) => maskSecrets(JSON.stringify(row[field] ?? null))).join(" ")).sort();

test("its cards keep their text, thumbs, unread marks and mutes, and none is collected again", async () => {
  const { call, tick } = await upgraded();
  await tick();
  const kept = (cards: Card[]) => pick(cards, "id", "source", "agent", "title", "at", "count", "reaction", "unread");
  const { cards } = await call("feed/cards");
  expect(kept(cards)).toEqual(kept(shown.cards));
  expect(pick<Card>(cards, "id", "body")).toEqual(
    pick(
      shown.cards.map((card) => ({ ...card, body: maskSecrets(card.body) })),
      "id",
      "body",
    ),
  );
  expect((await call("feed/options")).mutes).toMatchObject(shown.mutes);
  expect((await call("feed/cards?q=invoices")).cards).toMatchObject([{ title: "Morning brief" }]);
});

test("what was handled or snoozed stays so, until the snooze ends", async () => {
  const { call, tick, pass } = await upgraded();
  await tick();
  const list = async (name: ListName): Promise<Item[]> => (await call(`goals-page/items?list=${name}`)).items;
  expect(new Set(shown.setAside.map(({ source }) => source))).toEqual(new Set(["goal", "kanban", "idea", "cron"]));
  expect(pick(await list("setAside"), "title", "until")).toEqual(pick(shown.setAside, "title", "until"));
  expect(pick(await list("needsYou"), "id", "evidence")).toEqual(pick(shown.needsYou, "id", "evidence"));
  expect(pick(await list("attention"), "title")).toEqual(expect.arrayContaining(pick(shown.attention, "title")));

  pass(2 * DAY);
  const later = (await list("setAside")).map(({ title }) => title);
  expect(["Choose a host", "Index the archive", "Move the bucket"].map((title) => later.includes(title))).toEqual([
    true,
    false,
    false,
  ]);
});

test("nothing that was notified is told again", async () => {
  const { command } = await upgraded();
  const told = await command("notify").output();
  expect(shown.needsYou.map(({ evidence }) => told.includes(evidence))).toEqual([false, false, false]);
});

test("its ideas are all there, with their secrets masked", async () => {
  const { idea, tick, filesHolding } = await upgraded();
  await tick();
  const ideas = await Promise.all(shown.ideas.map(({ id }) => idea(id)));
  const kept = (all: Idea[]) =>
    pick(
      all,
      "id",
      "status",
      "agent",
      "title",
      "reason",
      "needs",
      "plan",
      "answer",
      "result",
      "dismissReason",
      "exchanges",
      "revision",
    );
  expect(kept(ideas)).toEqual(kept(shown.ideas));
  expect(ideas.map(({ task }) => task?.id)).toEqual(shown.ideas.map(({ task }) => task?.id));
  expect(JSON.stringify(ideas)).not.toContain("ghp_");
  expect([token("a"), token("c"), token("d"), "Xk9&mQ2vL8pZ"].flatMap(filesHolding)).toEqual([]);
});

test("its ideas go on from where they were, with what the user typed", async () => {
  const { idOf, decide, settled, answer, board } = await upgraded();
  const bodyOf = ({ task }: Idea) => board.task(task?.id ?? "").body;
  await decide(idOf("Parked"), "accept", { revision: 1 });
  expect(bodyOf(await settled(idOf("Parked")))).toContain(token("b"));
  expect(bodyOf(await answer(idOf("Asking"), "The cheap one"))).toContain(token("d"));
  await decide(idOf("Failed"), "retry");
  expect((await settled(idOf("Failed"))).task?.status).toBe("queued");
  await decide(idOf("Dismissed while"), "undo");
  expect(bodyOf(await answer(idOf("Dismissed while"), "A year"))).toMatch(/For how long\?.*A year/s);
});

import { OUTCOMES, SOURCES } from "@standup/feed/model/card.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { feedRig, titles } from "./feed-rig.ts";

const TEXTS = {
  chinese: "今天已完成数据库备份，使用Postgres存储",
  japanese: "データベースのバックアップが完了しました",
  korean: "데이터베이스를 백업했습니다",
  french: "Le café de Zoë a été rénové",
  russian: "Резервная копия готова",
  syntax: 'Ship NOT ready: "alpha" OR (beta) near c++ node-fetch',
  emoji: "🧪Experiment finished ✅",
};

test.each([
  ["备份", "chinese"],
  ["库", "chinese"],
  ["数据库 完成", "chinese"],
  ["备份，今天", "chinese"],
  ["使用postgres", "chinese"],
  ["份备", null],
  ["バックアップ", "japanese"],
  ["ﾊﾞｯｸｱｯﾌﾟ", "japanese"],
  ["백업", "korean"],
  ["CAFE zoe", "french"],
  ["cafe\u0301", "french"],
  ["réno", "french"],
  ["reno*", "french"],
  ["café missing", null],
  ["РЕЗЕРВ", "russian"],
  ["NOT ready", "syntax"],
  ['"alpha', "syntax"],
  ["OR (beta", "syntax"],
  ["alpha OR café", null],
  ["c++ - node-fetch", "syntax"],
  ["words:alpha", null],
  ["experiment", "emoji"],
  ["*", null],
  ["\0", null],
])("searching %j finds %s", async (q, found) => {
  const { seed, cards } = feedRig();
  seed(Object.entries(TEXTS).map(([title, body]) => ({ title, body })));
  expect(titles(await cards({ q }))).toEqual(found ? [found] : []);
});

test("no search text is an error", async () => {
  const { seed, request } = feedRig();
  seed([{ body: TEXTS.syntax }]);
  const piece = fc.oneof(
    fc.constantFrom(...'"*():^{}+-, \0a备', " AND ", "NEAR("),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const answers = fc.asyncProperty(fc.string({ unit: piece, maxLength: 12 }), async (q) => {
    expect((await request(`feed/cards?${new URLSearchParams({ q })}`)).status).toBe(200);
  });
  await fc.assert(answers, { seed: 4, numRuns: 300 });
});

test("every mix of filters and search pages through exactly its cards", async () => {
  const { seed, cards } = feedRig();
  const card = fc.record({
    agent: fc.constantFrom("ops", "ops-2"),
    source: fc.constantFrom(...SOURCES.slice(0, 2)),
    outcome: fc.constantFrom(...OUTCOMES.slice(0, 2)),
    body: fc.constantFrom("备份 done", "other"),
    news: fc.boolean(),
  });
  // Three to a millisecond, so that pages also end between cards of the same time.
  const all = fc
    .sample(card, { seed: 4, numRuns: 1000 })
    .map((draft, index) => ({ ...draft, title: `#${index}`, at: Date.UTC(2025, 0) + Math.floor(index / 3) }));
  seed(all);
  const filters: [string, string, (draft: (typeof all)[number]) => boolean][] = [
    ["agent", "ops", ({ agent }) => agent === "ops"],
    ["source", "goal", ({ source }) => source === "goal"],
    ["outcome", "failure", ({ outcome }) => outcome === "failure"],
    ["unread", "1", ({ news }) => news],
    ["q", "备份", ({ body }) => body !== "other"],
  ];
  for (let mix = 0; mix < 2 ** filters.length; mix++) {
    const chosen = filters.filter((_, bit) => mix & (1 << bit));
    const expected = all.filter((draft) => chosen.every(([, , matches]) => matches(draft))).reverse();
    expect(titles(await cards(Object.fromEntries(chosen)))).toEqual(titles(expected));
  }
});

test("a page of long cards stays small, and the rest of a body is a request away", async () => {
  const { seed, cards, call } = feedRig();
  const body = "- **报告** item\n".repeat(2000);
  seed(Array(30).fill({ body }));
  expect(Buffer.byteLength(JSON.stringify(await call("feed/cards")))).toBeLessThan(60_000);
  expect((await cards()).filter(({ cut }) => cut)).toHaveLength(30);
  expect(await call("feed/cards/card-0")).toMatchObject({ body, cut: false });
});

test.each([
  ["feed/cards?source=email", undefined, 400, "source"],
  ["feed/cards?from=soon", undefined, 400, "from"],
  [`feed/cards?q=${"a".repeat(201)}`, undefined, 400, "200 characters"],
  ["feed/cards/card-0/reaction", { reaction: "love" }, 400, "reaction"],
  ["feed/cards/nope/reaction", { reaction: "up" }, 404, "no card nope"],
  ["feed/cards/card-0/mute", {}, 400, "Only a cron job"],
])("bad request %# is refused with its cause", async (path, body, status, cause) => {
  const { seed, request } = feedRig();
  seed([{}]);
  expect(await request(path, body)).toEqual({ status, json: { error: expect.stringContaining(cause) } });
});

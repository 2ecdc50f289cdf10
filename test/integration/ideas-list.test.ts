import { type IdeaList, type IdeaStatus, LIMITS } from "@standup/ideas/model/idea.ts";
import { insertIdea } from "@standup/ideas/server/idea-rows.ts";
import { createSuite } from "@standup/shared/server/suite.ts";
import { expect, test } from "vitest";
import { fakeDesk } from "../ideas/desk.ts";

const STATUSES: IdeaStatus[] = ["proposed", "parked", "accepted", "done", "dismissed"];

async function withIdeas(count: number, text: (limit: number) => string) {
  const desk = await fakeDesk();
  const suite = createSuite({ root: desk.home.root, env: desk.env });
  suite.store.write(() => {
    for (let n = 0; n < count; n++) {
      const [reason, needs, plan] = [text(LIMITS.reason), text(LIMITS.needs), text(LIMITS.plan)];
      const [status, agent] = [STATUSES[n % 5] as IdeaStatus, n % 2 ? "ops" : "scout"];
      insertIdea(suite, { author: "agent", status, agent, title: `Idea no${n}x`, reason, needs, plan, result: plan });
    }
  });
  suite.store.close();
  return desk;
}

test("thousands of the longest ideas fit 60 KB, with true counts and every section shown", async () => {
  const { call, idea } = await withIdeas(2000, (limit) => "*字* ".repeat(limit / 4));
  const list: IdeaList = await call("ideas/ideas");
  expect(Buffer.byteLength(JSON.stringify(list))).toBeLessThan(60_000);
  const filled = { proposed: 400, parked: 400, inProgress: 400, done: 400, dismissed: 400 };
  expect(list.counts).toEqual({ ...filled, questions: 0, stuck: 0, putOff: 0 });
  expect(new Set(list.ideas.map(({ section }) => section))).toEqual(new Set(Object.keys(filled)));
  expect(list.ideas[0]?.cut).toBe(true);
  expect((await idea(list.ideas[0]?.id ?? "")).plan).toHaveLength(LIMITS.plan);
});

test("pages hold each idea of a section once, newest first, and follow the filters", async () => {
  const { call } = await withIdeas(500, () => "Short");
  const titles: string[] = [];
  for (let from: string | null = "0"; from !== null; ) {
    const page = await call(`ideas/ideas/page?section=done&agent=ops&from=${from}`);
    titles.push(...page.items.map(({ title }: { title: string }) => title));
    from = page.next;
  }
  expect(titles).toEqual(Array.from({ length: 50 }, (_, n) => `Idea no${493 - 10 * n}x`));
  expect((await call("ideas/ideas?q=SHORT+no13x")).ideas).toMatchObject([{ title: "Idea no13x" }]);
  expect((await call("ideas/ideas?q=no13x&agent=scout")).ideas).toEqual([]);
});

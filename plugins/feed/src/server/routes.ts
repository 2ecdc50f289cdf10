import { firstProblems } from "@standup/shared/model/errors.ts";
import { clip } from "@standup/shared/model/text.ts";
import { bodyOf, queryOf, sendJson, withinBytes } from "@standup/shared/server/http.ts";
import { markdownTree } from "@standup/shared/server/markdown.ts";
import { memo } from "@standup/shared/server/memo.ts";
import { openQuestion } from "@standup/shared/server/questions.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { Hono } from "hono";
import * as z from "zod";
import { BODY_LIMIT, type CardPage, type ShownCard } from "../model/card.ts";
import { agentsWithCards, cardFilter, listMutes, selectCards, toCard, unreadCount } from "./card-reads.ts";
import { type CardRow, findCard, markAllRead, muteJobOf, noSuchCard, react, setUnread, unmute } from "./card-writes.ts";
import type { Collector } from "./collect/collector.ts";

const PAGE_SIZE = 20;
const PAGE_BYTES = 40_000;
const LISTED_BODY = 3000;
// Long enough for what just happened; a first import goes on in the background.
const COLLECT_BUDGET = 25;

export function feedRoutes(suite: Suite, collector: Collector): Hono {
  const { store, team } = suite;
  const pages = memo<string>(16);
  const trees = memo<ShownCard["tree"]>(300);
  const unread = memo<number>();
  const openBoards = () => team.roster().boards.map(({ openTasks }) => openTasks.current());

  function shown(row: CardRow, limit: number, boards: ReturnType<typeof openBoards>): ShownCard {
    const body = clip(row.body, limit);
    const isAsker = (task: { board: string; id: string }) => task.id === row.taskId && task.board === row.board;
    const task = row.outcome === "needs-you" ? boards.flatMap(({ value }) => value ?? []).find(isAsker) : undefined;
    return {
      ...toCard(row),
      body,
      tree: trees([], body, () => markdownTree(body)),
      cut: body !== row.body,
      canChat: team.isProfile(row.agent),
      question: task && task.stop?.eventId === row.eventId ? openQuestion(task) : null,
      arrival: row.arrival,
    };
  }

  return new Hono()
    .get("/cards", (c) => {
      // Only the top of the feed can be out of date.
      if (!c.req.query("from")) collector.collect(COLLECT_BUDGET);
      const boards = openBoards();
      const { profiles } = team.roster();
      const problems = firstProblems([...team.problems, ...collector.problems]);
      return store.read(() => {
        const revision = store.revisions().feed;
        const build = () => {
          const rows = selectCards(store, queryOf(c, cardFilter), PAGE_SIZE + 1);
          const cards = withinBytes(rows.slice(0, PAGE_SIZE), PAGE_BYTES, (row) => shown(row, LISTED_BODY, boards));
          const next = rows.length > cards.length ? String(rows[cards.length - 1]?.position) : null;
          const page: CardPage = {
            cards,
            next,
            unread: unread([revision], "", () => unreadCount(store)),
            revision,
            problems,
          };
          return JSON.stringify(page);
        };
        return sendJson(pages([revision, JSON.stringify(problems), profiles, ...boards], c.req.url, build));
      });
    })
    .get("/cards/:id", (c) => {
      const row = store.read(() => findCard(store, c.req.param("id")));
      if (!row) throw noSuchCard(c.req.param("id"));
      return c.json(shown(row, BODY_LIMIT, openBoards()));
    })
    .post("/cards/:id/reaction", async (c) => {
      const { reaction } = await bodyOf(c, z.object({ reaction: z.enum(["up", "down"]).nullable() }));
      react(store, c.req.param("id"), reaction);
      return c.json({});
    })
    .post("/cards/:id/unread", async (c) => {
      setUnread(store, c.req.param("id"), (await bodyOf(c, z.object({ unread: z.boolean() }))).unread);
      return c.json({});
    })
    .post("/cards/:id/mute", (c) => {
      muteJobOf(store, c.req.param("id"));
      return c.json({});
    })
    .post("/read-all", async (c) => {
      markAllRead(store, (await bodyOf(c, z.object({ revision: z.number().optional() }))).revision);
      return c.json({});
    })
    .get("/options", (c) => c.json({ agents: agentsWithCards(store), mutes: listMutes(store) }))
    .post("/unmute", async (c) => {
      unmute(store, await bodyOf(c, z.object({ agent: z.string(), jobId: z.string() })));
      return c.json({});
    });
}

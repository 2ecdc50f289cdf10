import { firstProblems } from "@standup/shared/model/errors.ts";
import { clip } from "@standup/shared/model/text.ts";
import { body, cachedJson, query, withinBytes } from "@standup/shared/server/http.ts";
import { markdownTree } from "@standup/shared/server/markdown.ts";
import { memo } from "@standup/shared/server/memo.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { Inputs } from "@standup/shared/standup/plugin.ts";
import { Hono } from "hono";
import * as z from "zod";
import { BODY_LIMIT, type CardPage, type ShownCard } from "../model/card.ts";
import { agentsWithCards, cardFilter, listMutes, selectCards, toCard } from "./card-reads.ts";
import { type CardRow, findCard, markAllRead, muteJobOf, noSuchCard, react, setUnread, unmute } from "./card-writes.ts";
import type { Collector } from "./collect/collector.ts";
import { openQuestions } from "./open-questions.ts";

const PAGE_SIZE = 20;
const PAGE_BYTES = 40_000;
const LISTED_BODY = 3000;
// Long enough for what just happened; a first import goes on in the background.
const COLLECT_BUDGET = 25;

export function feedRoutes(suite: Suite, collector: Collector, inputs: Inputs, unread: () => number) {
  const { store, team } = suite;
  const pages = cachedJson();
  const trees = memo<ShownCard["tree"]>(300);

  function shown(row: CardRow, limit: number): ShownCard {
    const body = clip(row.body, limit);
    const asked = row.outcome === "needs-you" && row.taskId ? openQuestions(suite) : [];
    return {
      ...toCard(row),
      body,
      tree: trees([], body, () => markdownTree(body)),
      cut: body !== row.body,
      canChat: team.isProfile(row.agent),
      question:
        asked.find(
          ({ board, taskId, eventId }) => board === row.board && taskId === row.taskId && eventId === row.eventId,
        ) ?? null,
      arrival: row.arrival,
    };
  }

  return new Hono()
    .get("/cards", query(cardFilter), (c) => {
      // Only the top of the feed can be out of date.
      if (!c.req.query("from")) collector.collect(COLLECT_BUDGET);
      const build = (): CardPage => {
        const rows = selectCards(store, c.req.valid("query"), PAGE_SIZE + 1);
        const cards = withinBytes(rows.slice(0, PAGE_SIZE), PAGE_BYTES, (row) => shown(row, LISTED_BODY));
        return {
          cards,
          next: rows.length > cards.length ? String(rows[cards.length - 1]?.position) : null,
          unread: unread(),
          revision: store.revisions().feed,
          problems: firstProblems([...team.problems, ...collector.problems]),
        };
      };
      return store.read(() => pages(c, inputs(), build));
    })
    .get("/cards/:id", (c) => {
      const row = store.read(() => findCard(store, c.req.param("id")));
      if (!row) throw noSuchCard(c.req.param("id"));
      return c.json(shown(row, BODY_LIMIT));
    })
    .post("/cards/:id/reaction", body(z.object({ reaction: z.enum(["up", "down"]).nullable() })), (c) => {
      react(store, c.req.param("id"), c.req.valid("json").reaction);
      return c.json({});
    })
    .post("/cards/:id/unread", body(z.object({ unread: z.boolean() })), (c) => {
      setUnread(store, c.req.param("id"), c.req.valid("json").unread);
      return c.json({});
    })
    .post("/cards/:id/mute", (c) => {
      muteJobOf(store, c.req.param("id"));
      return c.json({});
    })
    .post("/read-all", body(z.object({ revision: z.number().optional() })), (c) => {
      markAllRead(store, c.req.valid("json").revision);
      return c.json({});
    })
    .get("/options", (c) => c.json({ agents: agentsWithCards(store), mutes: listMutes(store) }))
    .post("/unmute", body(z.object({ agent: z.string(), jobId: z.string() })), (c) => {
      unmute(store, c.req.valid("json"));
      return c.json({});
    });
}

export type FeedRoutes = ReturnType<typeof feedRoutes>;

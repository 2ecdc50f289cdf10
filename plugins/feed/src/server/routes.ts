import { firstProblems } from "@standup/shared/model/errors.ts";
import { clip } from "@standup/shared/model/text.ts";
import { body, cachedJson, pageNumber, query, withinBytes } from "@standup/shared/server/http.ts";
import { markdownTree } from "@standup/shared/server/markdown.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { papersOf } from "@standup/shared/server/task-papers.ts";
import type { Inputs } from "@standup/shared/standup/plugin.ts";
import { memo } from "@standup/shared/system/memo.ts";
import { Hono } from "hono";
import * as z from "zod";
import { BODY_LIMIT, type CardPage, type ShownCard } from "../model/card.ts";
import { cardFilter, timed } from "../model/card-filter.ts";
import { agentsWithCards, listMutes, selectCards, visible } from "./card-reads.ts";
import { deleteCard } from "./card-removal.ts";
import { type CardRow, findVisibleCard, getVisibleCard, toCard } from "./card-rows.ts";
import { muteJobOf, react, unmute } from "./card-writes.ts";
import type { Collector } from "./collect/collector.ts";
import { questionOf } from "./open-questions.ts";
import { markAllRead, setUnread } from "./unread.ts";

const PAGE_SIZE = 20;
const PAGE_BYTES = 40_000;
const LISTED_BODY = 3000;
// Long enough for what just happened; a first import goes on in the background.
const COLLECT_BUDGET = 25;

const pageQuery = cardFilter.extend({ unread: z.stringbool().default(false), from: pageNumber.optional() });

export function feedRoutes(suite: Suite, collector: Collector, inputs: Inputs, unread: () => number) {
  const { store, team } = suite;
  const pages = cachedJson();
  const trees = memo<ShownCard["tree"]>(300);

  function shown(row: CardRow, limit: number): ShownCard {
    const body = clip(row.body, limit);
    const { readOnly } = team.settings;
    const question = row.outcome === "needs-you" && row.taskId ? questionOf(suite, row) : null;
    return {
      ...toCard(row),
      body,
      tree: row.verbatim ? [["pre", [body]]] : trees([], body, () => markdownTree(body)),
      cut: body !== row.body,
      canChat: !readOnly && team.isProfile(row.agent),
      papers: row.board && row.taskId ? papersOf(suite, row.board, row.taskId, row.arrival) : null,
      isOpen: question !== null,
      question: readOnly ? null : question,
      arrival: row.arrival,
    };
  }

  return new Hono()
    .get("/cards", query(pageQuery), (c) => {
      // Only the top of the feed can be out of date.
      if (!c.req.query("from")) collector.collect(COLLECT_BUDGET);
      const filter = timed(c.req.valid("query"), suite.now());
      const build = (): CardPage => {
        const rows = selectCards(store, visible(suite, filter), PAGE_SIZE + 1);
        const cards = withinBytes(rows.slice(0, PAGE_SIZE), PAGE_BYTES, (row) => shown(row, LISTED_BODY));
        return {
          cards,
          next: rows.length > cards.length ? String(rows[cards.length - 1]?.position) : null,
          unread: unread(),
          revision: store.revisions().feed,
          problems: firstProblems([...team.problems, ...collector.problems]),
        };
      };
      // An age such as 24h moves with the clock, so such a page is not kept.
      return store.read(() => pages(c, (filter.since ?? filter.until) ? [{}] : inputs(), build));
    })
    .get("/cards/:id", (c) => c.json(shown(getVisibleCard(suite, c.req.param("id")), BODY_LIMIT)))
    .post("/cards/:id/reaction", body(z.object({ reaction: z.enum(["up", "down"]).nullable() })), (c) => {
      react(suite, c.req.param("id"), c.req.valid("json").reaction);
      return c.json({});
    })
    .post("/cards/:id/unread", body(z.object({ unread: z.boolean() })), (c) => {
      setUnread(store, getVisibleCard(suite, c.req.param("id")).id, c.req.valid("json").unread);
      return c.json({});
    })
    .post("/cards/:id/mute", (c) => {
      muteJobOf(suite, c.req.param("id"));
      return c.json({});
    })
    .post("/cards/:id/delete", (c) => {
      deleteCard(suite, c.req.param("id"));
      return c.json({});
    })
    .post("/missing", body(z.object({ ids: z.array(z.string()) })), (c) =>
      c.json({ ids: store.read(() => c.req.valid("json").ids.filter((id) => !findVisibleCard(suite, id))) }),
    )
    .post("/read-all", body(cardFilter.extend({ revision: z.number().int().optional() })), (c) => {
      const { revision, ...filter } = c.req.valid("json");
      markAllRead(store, visible(suite, timed(filter, suite.now())), revision);
      return c.json({});
    })
    .get("/options", (c) =>
      c.json({ agents: agentsWithCards(store).filter((agent) => !team.isHidden(agent)), mutes: listMutes(suite) }),
    )
    .post("/unmute", body(z.object({ agent: z.string(), jobId: z.string() })), (c) => {
      unmute(suite, c.req.valid("json"));
      return c.json({});
    });
}

export type FeedRoutes = ReturnType<typeof feedRoutes>;

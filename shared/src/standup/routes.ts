import { Hono } from "hono";
import * as z from "zod";
import { requiredText } from "../model/fields.ts";
import { form } from "../model/form.ts";
import { LISTS } from "../model/status.ts";
import { body, cachedJson, pageNumber, query, searchText } from "../server/http.ts";
import { markdownTree } from "../server/markdown.ts";
import { act, actSchema, findItem, itemThatAsks, lookUp, noSuchItem } from "./act.ts";
import { agentPage } from "./agent-page.ts";
import type { Clock } from "./clock.ts";
import type { Core } from "./core.ts";
import { chatAbout, discussSchema } from "./discuss.ts";
import { bringOldBack, markAll, removeMarks } from "./marks.ts";
import { reportRoutes } from "./report/routes.ts";
import { search } from "./search.ts";
import { setupOf } from "./setup.ts";
import { show } from "./show.ts";
import { itemPage, listed, statusScreen } from "./status-view.ts";

const MARK_TEXT = 1000;

const agent = z.string().optional();
const time = z.iso.datetime({ offset: true }).transform(Date.parse);
const until = time.nullable().default(null);
const oneMark = z.object({ id: requiredText(MARK_TEXT), occurrence: requiredText(MARK_TEXT), until });
const cardAnswer = z.object({
  board: z.string(),
  taskId: z.string(),
  eventId: z.number().int(),
  action: actSchema.shape.action.default("reply"),
  answer: actSchema.shape.text,
});
const manyMarks = z.object({ list: z.enum(LISTS).exclude(["setAside"]), before: time, agent, until });

/** Served under every plugin, because each must work when the other two are disabled. */
export function coreRoutes(core: Core, clock: Clock, command: string) {
  const { suite, standup } = core;
  const { store } = suite;
  const screens = cachedJson();

  return new Hono()
    .get("/pulse", query(z.object({ after: z.string().optional() })), async (c) =>
      c.json(await clock.poll(c.req.valid("query").after)),
    )
    .route("/", reportRoutes(core))
    .get("/setup", (c) => c.json(setupOf(suite, command)))
    .get("/status", query(z.object({ agent })), (c) => {
      const overview = standup.current();
      return screens(c, [overview], () => statusScreen(overview, c.req.valid("query").agent));
    })
    .get("/team", (c) => c.json({ items: standup.current().agents, next: null }))
    .get("/agent", query(z.object({ name: requiredText(200) })), (c) =>
      c.json(agentPage(core, c.req.valid("query").name)),
    )
    .get("/search", query(z.object({ q: searchText })), (c) => c.json(search(core, c.req.valid("query").q)))
    .get("/items", query(z.object({ list: z.enum(LISTS), from: pageNumber.default(0), agent })), (c) => {
      const { list, from, agent } = c.req.valid("query");
      return c.json(itemPage(standup.current(), list, from, agent));
    })
    .get("/item", query(z.object({ id: z.string() })), (c) => {
      const shown = show(core, c.req.valid("query").id);
      for (const said of shown?.details.said ?? []) said.tree = markdownTree(said.text);
      // A worker's question is its own words, and the last of them.
      return c.json(shown && { ...shown, questionTree: shown.question && markdownTree(shown.evidence) });
    })
    .get("/file", query(z.object({ id: z.string(), index: pageNumber })), (c) => {
      const { id, index } = c.req.valid("query");
      const preview = lookUp(core, id)?.describe().details?.().file?.(index);
      if (!preview) throw noSuchItem(id);
      return c.json(preview);
    })
    .post("/act", body(form(actSchema.required({ occurrence: true }))), async (c) =>
      c.json({ outcome: await act(core, c.req.valid("json")) }),
    )
    .post("/discuss", body(form(discussSchema)), (c) => c.json(chatAbout(suite, c.req.valid("json"))))
    .post("/marks", body(oneMark), (c) => {
      const { until, ...seen } = c.req.valid("json");
      return c.json(markAll(suite, [{ ...findItem(core, seen.id), ...seen }], until));
    })
    .post("/marks/older", body(manyMarks), (c) => {
      const { list, before, agent, until } = c.req.valid("json");
      return c.json(
        markAll(
          suite,
          listed(standup.current(), list, agent).filter(({ at }) => at < before),
          until,
        ),
      );
    })
    .post("/marks/undo", body(z.object({ ids: z.array(z.string()) })), (c) => {
      removeMarks(store, c.req.valid("json").ids);
      return c.json({});
    })
    .post("/marks/undo-old", (c) => c.json({ count: bringOldBack(store) }))
    .post("/answer", body(form(cardAnswer)), async (c) => {
      const { action, answer: text, ...question } = c.req.valid("json");
      return c.json({ outcome: await act(core, { ...itemThatAsks(core, question), action, text }) });
    });
}

export type CoreRoutes = ReturnType<typeof coreRoutes>;

import { StandupError } from "@standup/shared/model/errors.ts";
import { requiredText } from "@standup/shared/model/fields.ts";
import { LISTS } from "@standup/shared/model/status.ts";
import { bodyOf, pageNumber, queryOf, sendJson } from "@standup/shared/server/http.ts";
import { memo } from "@standup/shared/server/memo.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { Hono } from "hono";
import * as z from "zod";
import { SECTIONS } from "../model/goal.ts";
import type { GoalIndex } from "./goal-index.ts";
import { allGoalsOf, filterSchema, firstScreen, goalProblems, sectionPage } from "./goal-list.ts";
import { toDetail } from "./goal-view.ts";
import { removeMarks, saveMarks } from "./marks.ts";
import type { Standup } from "./standup.ts";
import { itemPage, listed, shownItem, statusScreen } from "./status-view.ts";

const CACHED_PAGES = 16;
const MARK_TEXT = 1000;

const from = pageNumber.default(0);
const agent = z.string().optional();
const time = z.iso.datetime({ offset: true }).transform(Date.parse);
const sectionQuery = filterSchema.extend({ section: z.enum(SECTIONS), from });
const itemsQuery = z.object({ list: z.enum(LISTS), from, agent });
const oneMark = z.object({
  id: requiredText(MARK_TEXT),
  occurrence: requiredText(MARK_TEXT),
  until: time.nullable().default(null),
});
const manyMarks = z.object({
  list: z.enum(LISTS).exclude(["setAside"]),
  before: time,
  agent,
  until: oneMark.shape.until,
});
const undo = z.object({ ids: z.array(z.string()) });

export function goalRoutes(suite: Suite, goals: GoalIndex, standup: Standup): Hono {
  const goalScreens = memo<string>(CACHED_PAGES);
  const statusScreens = memo<string>(CACHED_PAGES);
  return new Hono()
    .get("/goals", (c) => {
      const all = goals.current();
      const build = () => JSON.stringify(firstScreen(all, queryOf(c, filterSchema), goalProblems(suite, all)));
      return sendJson(goalScreens([all, suite.team.problems], c.req.url, build));
    })
    .get("/goals/page", (c) => {
      const query = queryOf(c, sectionQuery);
      return c.json(sectionPage(goals.current(), query, query.section, query.from));
    })
    .get("/goals/:id", (c) => {
      const id = c.req.param("id");
      for (const judged of goals.current()) {
        const goal = allGoalsOf(judged).find(({ stored }) => stored.id === id);
        if (goal) return c.json(toDetail(goal));
      }
      throw new StandupError("not-found", "This goal is gone: Hermes overwrites a chat's goal when a new one is set.");
    })
    .get("/status", (c) => {
      const answer = standup.current();
      return sendJson(
        statusScreens([answer], c.req.url, () => JSON.stringify(statusScreen(answer, c.req.query("agent")))),
      );
    })
    .get("/team", (c) => c.json({ items: standup.current().agents, next: null }))
    .get("/items", (c) => {
      const query = queryOf(c, itemsQuery);
      return c.json(itemPage(standup.current(), query.list, query.from, query.agent));
    })
    .get("/item", (c) => {
      const answer = standup.current();
      for (const list of LISTS) {
        const found = answer[list].find(({ id }) => id === c.req.query("id"));
        if (found) return c.json(shownItem(answer, list, found));
      }
      return c.json(null);
    })
    .post("/marks", async (c) => {
      const mark = await bodyOf(c, oneMark);
      saveMarks(suite.store, [mark]);
      return c.json({ ids: [mark.id] });
    })
    .post("/marks/older", async (c) => {
      const { list, before, agent, until } = await bodyOf(c, manyMarks);
      const older = listed(standup.current(), list, agent).filter(({ at }) => at < before);
      saveMarks(
        suite.store,
        older.map(({ id, occurrence }) => ({ id, occurrence, until })),
      );
      return c.json({ ids: older.map(({ id }) => id) });
    })
    .post("/marks/undo", async (c) => {
      removeMarks(suite.store, (await bodyOf(c, undo)).ids);
      return c.json({});
    });
}

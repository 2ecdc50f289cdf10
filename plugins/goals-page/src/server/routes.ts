import { StandupError } from "@standup/shared/model/errors.ts";
import { cachedJson, pageNumber, query } from "@standup/shared/server/http.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { Inputs } from "@standup/shared/standup/plugin.ts";
import { Hono } from "hono";
import * as z from "zod";
import { SECTIONS } from "../model/goal.ts";
import { type GoalIndex, goalWithId } from "./goal-index.ts";
import { filterSchema, firstScreen, goalProblems, sectionPage } from "./goal-list.ts";
import { toDetail } from "./goal-view.ts";

export function goalRoutes(suite: Suite, goals: GoalIndex, inputs: Inputs) {
  const screens = cachedJson();
  return new Hono()
    .get("/goals", query(filterSchema), (c) =>
      screens(c, inputs(), () => {
        const all = goals.current();
        return firstScreen(all, c.req.valid("query"), goalProblems(suite, all));
      }),
    )
    .get("/goals/page", query(filterSchema.extend({ section: z.enum(SECTIONS), from: pageNumber.default(0) })), (c) => {
      const filter = c.req.valid("query");
      return c.json(sectionPage(goals.current(), filter, filter.section, filter.from));
    })
    .get("/goals/:id", (c) => {
      const goal = goalWithId(goals.current(), c.req.param("id"));
      if (goal) return c.json(toDetail(goal));
      throw new StandupError("not-found", "This goal is gone: Hermes overwrites a chat's goal when a new one is set.");
    });
}

export type GoalRoutes = ReturnType<typeof goalRoutes>;

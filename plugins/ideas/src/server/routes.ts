import { body, cachedJson, pageNumber, query, searchText } from "@standup/shared/server/http.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { Inputs } from "@standup/shared/standup/plugin.ts";
import { Hono } from "hono";
import * as z from "zod";
import { type IdeaAgent, SECTIONS } from "../model/idea.ts";
import {
  agentSchema,
  dismissSchema,
  requestSchema,
  retrySchema,
  seenAcceptSchema,
  startSchema,
  thoughtSchema,
} from "../model/inputs.ts";
import { askForIdeas, whyCannotAsk } from "./asks.ts";
import { accept, cancel, deleteIdea, dismiss, markDone, sendBack, shape, UNDO_WINDOW, undo } from "./decisions.ts";
import { firstScreen, sectionPage } from "./idea-list.ts";
import { ideaProblems } from "./idea-problems.ts";
import type { IdeaSync } from "./idea-sync.ts";
import { readIdea } from "./idea-view.ts";
import { edit, followUp, park, start } from "./new-work.ts";
import { obstacles } from "./obstacles.ts";
import { reassign, retry } from "./rounds.ts";
import { wholeIdea } from "./shown-idea.ts";

const filterSchema = z.object({ agent: z.string().optional(), q: searchText });
const pageSchema = filterSchema.extend({ section: z.enum(SECTIONS), from: pageNumber.default(0) });

export function ideaRoutes(suite: Suite, sync: IdeaSync, inputs: Inputs) {
  const { team } = suite;
  const screens = cachedJson();
  const whole = (id: string) => wholeIdea(suite, readIdea(suite, id));

  /** Starts what a decision made due, and gives its idea. */
  function decided(id: string) {
    sync.handOver();
    sync.tidy();
    return whole(id);
  }

  /** Runs a decision on the freshest state. */
  function decide(id: string, decision: (id: string) => void) {
    sync.followNow();
    decision(id);
    return decided(id);
  }

  return new Hono()
    .get("/ideas", query(filterSchema), (c) => {
      sync.follow();
      // A countdown cannot be served from the cache.
      const countdown = sync.open().some(({ startAt }) => startAt > suite.now()) && {};
      return screens(c, [...inputs(), countdown], () =>
        firstScreen(suite, c.req.valid("query"), obstacles(suite), ideaProblems(suite, sync)),
      );
    })
    .get("/ideas/page", query(pageSchema), (c) => {
      sync.follow();
      return c.json(sectionPage(suite, c.req.valid("query"), obstacles(suite)));
    })
    .get("/ideas/:id", (c) => {
      sync.follow();
      return c.json(whole(c.req.param("id")));
    })
    .get("/agents", (c) => {
      const { agents, profiles } = team.roster();
      const askable: IdeaAgent[] = agents.map(({ name }) => ({
        name,
        cannotAsk: whyCannotAsk(suite, name, sync.open()),
      }));
      return c.json({
        agents: askable,
        profiles: profiles.map(({ name }) => name),
      });
    })
    .post("/ideas", body(thoughtSchema), (c) => c.json(whole(park(suite, c.req.valid("json").text).id)))
    .post("/ideas/:id/accept", body(seenAcceptSchema), (c) =>
      c.json(decide(c.req.param("id"), (id) => accept(suite, id, c.req.valid("json"), UNDO_WINDOW))),
    )
    .post("/ideas/:id/shape", body(agentSchema), (c) =>
      c.json(decide(c.req.param("id"), (id) => shape(suite, id, c.req.valid("json").agent))),
    )
    .post("/ideas/:id/dismiss", body(dismissSchema), (c) =>
      c.json(decide(c.req.param("id"), (id) => dismiss(suite, id, c.req.valid("json").reason, UNDO_WINDOW))),
    )
    .post("/ideas/:id/retry", body(retrySchema), (c) =>
      c.json(decide(c.req.param("id"), (id) => retry(suite, id, c.req.valid("json")))),
    )
    .post("/ideas/:id/undo", (c) => c.json(decide(c.req.param("id"), (id) => undo(suite, id))))
    .post("/ideas/:id/done", (c) => c.json(decide(c.req.param("id"), (id) => markDone(suite, id))))
    .post("/ideas/start", body(startSchema), (c) => c.json(decided(start(suite, c.req.valid("json"), UNDO_WINDOW))))
    .post("/ideas/:id/follow-up", body(requestSchema), (c) => {
      sync.followNow();
      return c.json(decided(followUp(suite, c.req.param("id"), c.req.valid("json"), UNDO_WINDOW)));
    })
    .post("/ideas/:id/edit", body(thoughtSchema), (c) =>
      c.json(decide(c.req.param("id"), (id) => edit(suite, id, c.req.valid("json").text))),
    )
    .post("/ideas/:id/send-back", body(requestSchema), (c) =>
      c.json(decide(c.req.param("id"), (id) => sendBack(suite, id, c.req.valid("json")))),
    )
    .post("/ideas/:id/cancel", (c) => c.json(decide(c.req.param("id"), (id) => cancel(suite, id))))
    .post("/ideas/:id/reassign", body(agentSchema), async (c) => {
      sync.followNow();
      await reassign(suite, c.req.param("id"), c.req.valid("json").agent);
      return c.json(decided(c.req.param("id")));
    })
    .post("/ideas/:id/delete", (c) => {
      sync.followNow();
      deleteIdea(suite, c.req.param("id"));
      sync.handOver();
      return c.json({ id: c.req.param("id"), deleted: true });
    })
    .post("/ask", body(agentSchema), (c) => {
      sync.followNow();
      askForIdeas(suite, c.req.valid("json").agent);
      sync.handOver();
      return c.json({});
    });
}

export type IdeaRoutes = ReturnType<typeof ideaRoutes>;

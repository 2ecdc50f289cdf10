import { MINUTE } from "@standup/shared/model/time.ts";
import { bodyOf, pageNumber, queryOf, searchText, sendJson } from "@standup/shared/server/http.ts";
import { memo } from "@standup/shared/server/memo.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { type Context, Hono } from "hono";
import * as z from "zod";
import { type IdeaAgent, SECTIONS } from "../model/idea.ts";
import { acceptSchema, agentSchema, dismissSchema, parkSchema, retrySchema } from "../model/inputs.ts";
import { askForIdeas, whyCannotAsk } from "./asks.ts";
import { accept, dismiss, markDone, park, retry, shape, UNDO_WINDOW, undo } from "./decisions.ts";
import { firstScreen, ideaProblems, sectionPage } from "./idea-list.ts";
import type { IdeaSync } from "./idea-sync.ts";
import { obstacles, readIdea } from "./idea-view.ts";
import { wholeIdea } from "./shown-idea.ts";

const filterSchema = z.object({ agent: z.string().optional(), q: searchText });
const pageSchema = filterSchema.extend({ section: z.enum(SECTIONS), from: pageNumber.default(0) });
// The tab always says which wording the user saw.
const seenAcceptSchema = acceptSchema.required({ revision: true });

/** Whether the tab has to warn that nothing will start a task. Only looked up while one is queued. */
export const gatewayMissing = ({ team }: Suite, sync: IdeaSync) =>
  sync.open().some(({ status }) => status === "queued") && !team.anyGatewayRunning();

export function ideaRoutes(suite: Suite, sync: IdeaSync): Hono {
  const { store, team } = suite;
  const screens = memo<string>(16);
  const whole = (id: string) => wholeIdea(suite, readIdea(suite, id));

  function list(c: Context): Response {
    const { settings, profiles } = team.roster();
    sync.follow();
    const noGateway = gatewayMissing(suite, sync);
    const problems = ideaProblems(suite, sync);
    const build = () =>
      JSON.stringify(firstScreen(suite, queryOf(c, filterSchema), obstacles(suite, !noGateway), problems));
    // A countdown cannot be served from the cache.
    if (sync.open().some(({ startAt }) => startAt > suite.now())) return sendJson(build());
    const names = profiles.map(({ name }) => name).join();
    // A failed request for ideas leaves the list with time alone.
    const minute = Math.floor(suite.now() / MINUTE);
    const inputs = [store.revisions().ideas, noGateway, settings, names, JSON.stringify(problems), minute];
    return sendJson(screens(inputs, c.req.url, build));
  }

  /** Runs a decision on the freshest state, starts what it made due, and answers with the idea. */
  const decision =
    <Schema extends z.ZodType>(schema: Schema, decide: (id: string, input: z.output<Schema>) => void) =>
    async (c: Context) => {
      const id = c.req.param("id") ?? "";
      const input = await bodyOf(c, schema);
      sync.followNow();
      decide(id, input);
      sync.handOver();
      return c.json(whole(id));
    };

  return new Hono()
    .get("/ideas", list)
    .get("/ideas/page", (c) => {
      sync.follow();
      return c.json(sectionPage(suite, queryOf(c, pageSchema), obstacles(suite)));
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
      return c.json({ agents: askable, profiles: profiles.map(({ name }) => name) });
    })
    .post("/ideas", async (c) => c.json(whole(park(suite, (await bodyOf(c, parkSchema)).text).id)))
    .post(
      "/ideas/:id/accept",
      decision(seenAcceptSchema, (id, input) => accept(suite, id, input, UNDO_WINDOW)),
    )
    .post(
      "/ideas/:id/shape",
      decision(agentSchema, (id, { agent }) => shape(suite, id, agent)),
    )
    .post(
      "/ideas/:id/dismiss",
      decision(dismissSchema, (id, { reason }) => dismiss(suite, id, reason, UNDO_WINDOW)),
    )
    .post(
      "/ideas/:id/retry",
      decision(retrySchema, (id, { answer }) => retry(suite, id, answer)),
    )
    .post(
      "/ideas/:id/undo",
      decision(z.unknown(), (id) => undo(suite, id)),
    )
    .post(
      "/ideas/:id/done",
      decision(z.unknown(), (id) => markDone(suite, id)),
    )
    .post("/ask", async (c) => {
      const { agent } = await bodyOf(c, agentSchema);
      sync.followNow();
      askForIdeas(suite, agent);
      sync.handOver();
      return c.json({});
    });
}

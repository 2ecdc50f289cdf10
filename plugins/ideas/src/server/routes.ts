import { DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { firstProblems } from "@standup/shared/model/errors.ts";
import { clip } from "@standup/shared/model/text.ts";
import type { Page } from "@standup/shared/model/wire.ts";
import { bodyOf, pageNumber, queryOf, searchText, sendJson, withinBytes } from "@standup/shared/server/http.ts";
import { markdownTree } from "@standup/shared/server/markdown.ts";
import { memo } from "@standup/shared/server/memo.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { type Context, Hono } from "hono";
import * as z from "zod";
import { type Idea, type IdeaAgent, type IdeaList, SECTIONS, type ShownIdea } from "../model/idea.ts";
import { acceptSchema, agentSchema, dismissSchema, parkSchema, retrySchema } from "../model/inputs.ts";
import {
  accept,
  askForIdeas,
  dismiss,
  markDone,
  park,
  retry,
  shape,
  UNDO_WINDOW,
  undo,
  whyCannotAsk,
} from "./decisions.ts";
import type { IdeaSync } from "./idea-sync.ts";
import { matching, obstacles, readAsks, readIdea, readIdeas } from "./idea-view.ts";

const FIRST_SCREEN_BYTES = 40_000;
const PAGE_SIZE = 20;
const LISTED_TEXT = 1200;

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
  const everyIdea = memo<Idea[]>();

  function shown(idea: Idea, limit = LISTED_TEXT): ShownIdea {
    let cut = false;
    const short = <Text extends string | null>(text: Text) => {
      cut ||= text !== null && text.length > limit;
      return (text && clip(text, limit)) as Text;
    };
    const { task, handoff } = idea;
    const texts = {
      reason: short(idea.reason),
      plan: short(idea.plan),
      result: short(idea.result),
      question: short(task?.question ?? null),
    };
    const { question, ...own } = texts;
    const asker = task?.status === "needs-you" ? sync.open().find(({ taskId }) => taskId === task.id) : undefined;
    return {
      ...idea,
      ...own,
      thought: short(idea.thought),
      answer: short(idea.answer),
      task: task && { ...task, question, summary: short(task.summary), cause: short(task.cause) },
      exchanges: idea.exchanges.map((exchange) => ({
        question: short(exchange.question),
        answer: short(exchange.answer),
      })),
      trees: Object.fromEntries(
        Object.entries(texts).map(([name, text]) => [name, text ? markdownTree(text) : undefined]),
      ),
      cut,
      openQuestion:
        task && asker ? { board: DEFAULT_BOARD, taskId: task.id, eventId: asker.eventId ?? 0, whyNot: null } : null,
      undoFor: handoff?.undoUntil ? Math.max(0, Date.parse(handoff.undoUntil) - suite.now()) : 0,
    };
  }

  function current() {
    const roster = team.roster();
    sync.follow();
    const noGateway = gatewayMissing(suite, sync);
    const inputs = [store.revisions().ideas, noGateway, roster];
    const obstacle = obstacles(suite, !noGateway);
    return { inputs, obstacle, ideas: () => everyIdea(inputs, "", () => readIdeas(suite, obstacle)) };
  }

  const whole = (id: string) => shown(readIdea(suite, id), Number.POSITIVE_INFINITY);

  /** Runs a decision on the freshest state, starts what it made due, and answers with the idea. */
  const decision =
    <Schema extends z.ZodType>(schema: Schema, decide: (id: string, input: z.output<Schema>) => void) =>
    async (c: Context) => {
      const id = c.req.param("id") ?? "";
      const input = await bodyOf(c, schema);
      sync.follow();
      decide(id, input);
      sync.handOver();
      return c.json(whole(id));
    };

  return new Hono()
    .get("/ideas", (c) => {
      const { inputs, obstacle, ideas } = current();
      const problems = firstProblems([...team.settingsProblems(), ...sync.problems]);
      const build = () => {
        const chosen = matching(ideas(), queryOf(c, filterSchema));
        const sections = SECTIONS.map((section) => chosen.filter((idea) => idea.section === section));
        // Shared out evenly, so that one long section cannot crowd out the others.
        const inTurn = Array.from({ length: PAGE_SIZE }, (_, rank) =>
          sections.flatMap((section) => section[rank] ?? []),
        ).flat();
        const list: IdeaList = {
          ideas: withinBytes(inTurn, FIRST_SCREEN_BYTES, (idea) => shown(idea)),
          counts: Object.fromEntries(
            SECTIONS.map((section, index) => [section, sections[index]?.length]),
          ) as IdeaList["counts"],
          asks: readAsks(suite, obstacle),
          handoff: team.settings.ideas.handoff,
          problems,
        };
        return JSON.stringify(list);
      };
      // A countdown cannot be served from the cache.
      const countingDown = sync.open().some(({ startAt }) => startAt > suite.now());
      return sendJson(countingDown ? build() : screens([...inputs, JSON.stringify(problems)], c.req.url, build));
    })
    .get("/ideas/page", (c) => {
      const query = queryOf(c, pageSchema);
      const chosen = matching(current().ideas(), query).filter(({ section }) => section === query.section);
      const end = query.from + PAGE_SIZE;
      const page: Page<ShownIdea> = {
        items: chosen.slice(query.from, end).map((idea) => shown(idea)),
        next: chosen.length > end ? String(end) : null,
      };
      return c.json(page);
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
      decision(dismissSchema, (id, { reason }) => dismiss(suite, id, reason)),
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
      askForIdeas(suite, (await bodyOf(c, agentSchema)).agent);
      sync.handOver();
      return c.json({});
    });
}

import { clip } from "@standup/shared/model/text.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { type Caller, defineTool } from "@standup/shared/server/tool.ts";
import * as z from "zod";
import { offerSchema, updateSchema } from "../model/inputs.ts";
import { followTasks } from "./follow.ts";
import { handoffsOf, type IdeaRow, openHandoffs } from "./idea-rows.ts";
import { toIdea } from "./idea-view.ts";
import { ideaOfWorker, propose, updateOwn } from "./offers.ts";
import { originalOf } from "./originals.ts";

export const IDEAS_NOTE =
  "[Ideas: if you notice useful work nobody asked for, do not start it; offer it with tool idea_propose. If not listed, use tool search.]";

const brief = (text: string | null) => (text ? clip(text, 500) : undefined);

/** The idea of the worker's task, then the agent's standing ideas, then its latest. */
function visibleIdeas(suite: Suite, caller: Caller, limit: number): IdeaRow[] {
  const query = `SELECT * FROM ideas WHERE (agent = :agent AND author = 'agent') OR id = :working
    ORDER BY id = :working DESC, status IN ('proposed', 'accepted') DESC, updatedAt DESC LIMIT :limit`;
  const values = { agent: caller.agent, working: ideaOfWorker(suite, caller) ?? "", limit };
  return suite.store.read(() => suite.store.sql<IdeaRow>(query).all(values));
}

function forAgent(suite: Suite, row: IdeaRow): object {
  const { task, handoff, exchanges } = toIdea(suite, row, handoffsOf(suite, row.id), () => null);
  const answers = exchanges.map(({ question, answer }) => ({ question: brief(question), answer: brief(answer) }));
  return {
    id: row.id,
    title: row.title,
    status: row.status,
    needs: brief(row.needs),
    // With no task to carry it, this is the only way that the answer reaches the agent.
    user_answer: (task || handoff ? row.answer : originalOf(suite, row.id, "answer", row.answer)) ?? undefined,
    changes_asked: row.changes ?? undefined,
    dismiss_reason: row.dismissReason ?? undefined,
    task: task?.status,
    answers: answers.length > 0 ? answers : undefined,
    result: brief(row.result),
  };
}

export const ideaTools = [
  defineTool({
    name: "idea_propose",
    description:
      "Offer the user something useful that you could do. Nothing runs until they accept, and then a kanban task does it, so do not start it yourself. The same title again updates the offer.",
    parameters: offerSchema,
    run(suite, caller, offer) {
      const { idea, isNew } = propose(suite, caller, offer);
      return {
        id: idea.id,
        status: idea.status,
        note: `${isNew ? "Offered" : "Updated your open offer"}. Do not start it.`,
      };
    },
  }),
  defineTool({
    name: "ideas_read",
    description:
      "List your own ideas with the user's decisions, answers and reasons for dismissing. Check it before you offer.",
    parameters: z.object({ limit: z.coerce.number().int().min(1).max(100).default(20) }),
    run(suite, caller, { limit }) {
      followTasks(suite, openHandoffs(suite));
      return { ideas: visibleIdeas(suite, caller, limit).map((row) => forAgent(suite, row)) };
    },
  }),
  defineTool({
    name: "idea_update",
    description:
      "Revise or withdraw an open offer of yours, finish one that was accepted, or save the plan that your task asks for. Only the user can accept, and accepted wording is final.",
    parameters: updateSchema,
    run(suite, caller, update) {
      // With no dashboard running, nothing else has noticed which task is whose.
      followTasks(suite, openHandoffs(suite));
      const { id, status } = updateOwn(suite, caller, update);
      return { id, status };
    },
  }),
];

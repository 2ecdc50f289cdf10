import { clip } from "@standup/shared/model/text.ts";
import { defineTool } from "@standup/shared/server/tool.ts";
import * as z from "zod";
import { offerSchema, updateSchema } from "../model/inputs.ts";
import { followTasks } from "./follow.ts";
import { handoffsOf, type IdeaRow, openHandoffs } from "./idea-rows.ts";
import { toIdea } from "./idea-view.ts";
import { ideaOfWorker, propose, updateOwn } from "./offers.ts";

export const IDEAS_NOTE =
  "[Ideas: if you notice useful work nobody asked for, do not start it; offer it with tool idea_propose. If not listed, use tool search.]";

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
      const { store } = suite;
      followTasks(suite, openHandoffs(suite));
      const query = `SELECT * FROM ideas WHERE (agent = :agent AND author = 'agent') OR id = :working
        ORDER BY id = :working DESC, status IN ('proposed', 'accepted') DESC, updatedAt DESC LIMIT :limit`;
      const working = ideaOfWorker(suite, caller) ?? "";
      const rows = store.read(() => store.sql<IdeaRow>(query).all({ agent: caller.agent, working, limit }));
      const brief = (text: string | null | undefined) => (text ? clip(text, 500) : undefined);
      const ideas = rows.map((row) => {
        const { task, exchanges } = toIdea(row, handoffsOf(suite, row.id), () => null);
        return {
          id: row.id,
          title: row.title,
          status: row.status,
          needs: brief(row.needs),
          user_answer: row.answer ?? undefined,
          dismiss_reason: row.dismissReason ?? undefined,
          task: task?.status,
          answers:
            exchanges.length > 0
              ? exchanges.map(({ question, answer }) => ({ question: brief(question), answer: brief(answer) }))
              : undefined,
          result: brief(row.result),
        };
      });
      return { ideas };
    },
  }),
  defineTool({
    name: "idea_update",
    description:
      "Revise or withdraw an open offer of yours, finish one that was accepted, or save the plan that your task asks for. Only the user can accept, and accepted wording is final.",
    parameters: updateSchema,
    run(suite, caller, update) {
      const { id, status } = updateOwn(suite, caller, update);
      return { id, status };
    },
  }),
];

import { answerIdea } from "@standup/ideas/server/decisions.ts";
import { boardActions } from "@standup/shared/hermes/kanban-actions.ts";
import { StandupError } from "@standup/shared/model/errors.ts";
import { ideaOfTask } from "@standup/shared/model/idea-key.ts";
import { type Answer, answerTask } from "@standup/shared/server/questions.ts";
import type { Parts } from "./parts.ts";

/** A question can be answered from any tab. An idea's goes on as a new task; any other task is unblocked. */
export async function answerQuestion({ suite, ideas }: Parts, answer: Answer): Promise<void> {
  const { board, taskId } = answer;
  if (!suite.team.roster().boards.some(({ slug }) => slug === board))
    throw new StandupError("not-found", `There is no board ${board}.`);
  const task = await boardActions(suite.team.context, board).read((reader) => reader.task(taskId));
  const idea = ideaOfTask(task?.key ?? null);
  if (!idea) return answerTask(suite, answer);
  ideas.follow();
  answerIdea(suite, idea.ideaId, answer);
  ideas.handOver();
}

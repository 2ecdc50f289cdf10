import { answerIdea } from "@standup/ideas/server/decisions.ts";
import { ideaOfTaskId } from "@standup/ideas/server/idea-rows.ts";
import { DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { StandupError } from "@standup/shared/model/errors.ts";
import { type Answer, answerTask } from "@standup/shared/server/questions.ts";
import type { Parts } from "./parts.ts";

/** A question can be answered from any tab. An idea's goes on as a new task; any other task is unblocked. */
export async function answerQuestion({ suite, ideas }: Parts, answer: Answer): Promise<void> {
  const { board, taskId } = answer;
  if (!suite.team.roster().boards.some(({ slug }) => slug === board))
    throw new StandupError("not-found", `There is no board ${board}.`);
  ideas.followNow();
  const ideaId = board === DEFAULT_BOARD && ideaOfTaskId(suite, taskId);
  if (!ideaId) return answerTask(suite, answer);
  answerIdea(suite, ideaId, answer);
  ideas.handOver();
}

import { oncePer } from "@standup/shared/server/memo.ts";
import { openQuestion } from "@standup/shared/server/questions.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { currentTasks, type Tasks } from "@standup/shared/server/task-index.ts";

const questionsIn = oncePer(({ open }: Tasks) => open.flatMap((judged) => openQuestion(judged) ?? []));

/** What workers are asking right now. A card has an answer box only while its question is one of these. */
export const openQuestions = (suite: Suite) => questionsIn(currentTasks(suite));

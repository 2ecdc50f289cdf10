import type { OpenQuestion } from "@standup/shared/model/wire.ts";
import { openQuestion } from "@standup/shared/server/questions.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { currentTasks, type Tasks } from "@standup/shared/server/task-index.ts";
import { oncePer } from "@standup/shared/system/memo.ts";
import { type CardRow, timeOf } from "./card-rows.ts";

const questionsIn = oncePer(({ open }: Tasks) => open.flatMap((judged) => openQuestion(judged) ?? []));

/** What workers are asking right now. A card has an answer box only while its question is one of these. */
export const openQuestions = (suite: Suite) => questionsIn(currentTasks(suite));

export function questionOf(suite: Suite, card: CardRow): OpenQuestion | null {
  const asker = currentTasks(suite).open.find(({ task }) => task.board === card.board && task.id === card.taskId);
  const stop = asker?.task.stop;
  // A board restored from a backup uses event ids again, for later events.
  const isLater = (stop?.at ?? 0) > timeOf(card) + 1000 && (stop?.at ?? 0) <= suite.now();
  return asker && stop?.eventId === card.eventId && !isLater ? openQuestion(asker) : null;
}

import * as z from "zod";
import { boardActions } from "../hermes/kanban-actions.ts";
import { StandupError } from "../model/errors.ts";
import { requiredText } from "../model/fields.ts";
import { ideaOfTask } from "../model/idea-key.ts";
import { whyNotAnswerable } from "../model/task-stop.ts";
import { ANSWER_LIMIT, type OpenQuestion } from "../model/wire.ts";
import { exclusively } from "./lease.ts";
import type { Suite } from "./suite.ts";
import type { JudgedTask } from "./task-index.ts";

export const answerSchema = z.object({
  board: z.string(),
  taskId: z.string(),
  eventId: z.number().int(),
  answer: requiredText(ANSWER_LIMIT),
});

export type Answer = z.output<typeof answerSchema>;

export function openQuestion({ task: { board, id, key, status, stop }, state }: JudgedTask): OpenQuestion | null {
  if (!stop || state.list !== "needsYou") return null;
  // An idea goes on as a new task, so it never depends on an unblock.
  return { board, taskId: id, eventId: stop.eventId, whyNot: ideaOfTask(key) ? null : whyNotAnswerable(status) };
}

export const questionIsGone = () =>
  new StandupError("conflict", "This question is no longer open: the task has moved on. Your answer was not sent.");

/** Answers a task's question in place and lets the task go on. */
export async function answerTask(suite: Suite, { board, taskId, eventId, answer }: Answer): Promise<void> {
  const { team } = suite;
  const ran = await exclusively(suite, `answer:${board}:${taskId}`, async (onSpawn) => {
    const actions = boardActions(team.context, board, onSpawn);
    const task = await actions.read((reader) => reader.task(taskId));
    if (task?.stop?.eventId !== eventId) throw questionIsGone();
    const whyNot = whyNotAnswerable(task.status);
    if (whyNot) throw new StandupError("conflict", whyNot);
    await actions.answer(taskId, eventId, answer);
  });
  if (!ran) throw new StandupError("conflict", "Another answer to this question is being sent.");
}

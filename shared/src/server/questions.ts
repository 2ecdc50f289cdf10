import * as z from "zod";
import { StandupError } from "../model/errors.ts";
import { requiredText } from "../model/fields.ts";
import { ANSWER_LIMIT, type OpenQuestion } from "../model/wire.ts";
import type { JudgedTask } from "./task-index.ts";

export const answerSchema = z.object({
  board: z.string(),
  taskId: z.string(),
  eventId: z.number().int(),
  answer: requiredText(ANSWER_LIMIT),
});

export type Answer = z.output<typeof answerSchema>;

export function openQuestion({ task: { board, id, stop }, state }: JudgedTask): OpenQuestion | null {
  if (!stop || state.list !== "needsYou") return null;
  return { board, taskId: id, eventId: stop.eventId, ...(state.code === "review" && { isReview: true }) };
}

export const questionIsGone = () =>
  new StandupError("conflict", "This question is no longer open: the task has moved on. Your answer was not sent.");

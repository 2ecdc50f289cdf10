import { StandupError } from "../model/errors.ts";
import type { OpenQuestion } from "../model/wire.ts";
import type { JudgedTask } from "./task-index.ts";

export interface Answer extends OpenQuestion {
  answer: string;
}

export function openQuestion({ task: { board, id, stop }, state }: JudgedTask): OpenQuestion | null {
  if (!stop || state.list !== "needsYou") return null;
  return { board, taskId: id, eventId: stop.eventId, ...(state.code === "review" && { isReview: true }) };
}

export const questionIsGone = () =>
  new StandupError("conflict", "This question is no longer open: the task has moved on. Your answer was not sent.");

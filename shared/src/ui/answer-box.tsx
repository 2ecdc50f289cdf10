import type { ComponentProps } from "react";
import type { ActionName } from "../model/actions.ts";
import { taskItemId } from "../model/item-ids.ts";
import type { OpenQuestion } from "../model/wire.ts";
import { ActionForm } from "./action-form.tsx";
import { receive, useCoreApi } from "./api.ts";
import { useLastKnown } from "./last-known.ts";

interface Props {
  /** Null when there is none, or none any more. */
  question: OpenQuestion | null;
  about: string;
  onAnswered?(): void;
}

/** Answers a worker's question, or decides its review, on a card. */
export function AnswerBox({ question, about, onAnswered }: Props) {
  const core = useCoreApi();
  const asked = useLastKnown(question);
  if (!asked) return null;
  const { board, taskId, eventId, isReview } = asked;
  const id = taskItemId(board, taskId);
  const offered: ActionName[] = isReview ? ["approve", "request-changes"] : ["reply"];
  const request: ComponentProps<typeof ActionForm>["request"] = async ({ action, text }) => {
    if (action === "reply") return core.answer.$post({ json: { board, taskId, eventId, answer: text } });
    const item = await receive(core.item.$get({ query: { id } }));
    if (item?.question?.eventId !== eventId) throw new Error("This review is no longer open, so nothing was done.");
    return core.act.$post({ json: { id, occurrence: item.occurrence, action, text } });
  };
  return (
    <ActionForm
      id={id}
      about={about}
      actions={question ? offered : []}
      version={eventId}
      request={request}
      onDone={onAnswered}
    />
  );
}

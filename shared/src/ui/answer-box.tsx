import type { ActionName } from "../model/actions.ts";
import { taskItemId } from "../model/item-ids.ts";
import type { OpenQuestion } from "../model/wire.ts";
import { ActionForm } from "./action-form.tsx";
import { useCoreApi } from "./api.ts";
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
  return (
    <ActionForm
      id={id}
      about={about}
      actions={question ? offered : []}
      version={eventId}
      request={({ action, text }) => core.answer.$post({ json: { board, taskId, eventId, action, answer: text } })}
      onDone={onAnswered}
    />
  );
}

import { useAction } from "@standup/shared/ui/queries.ts";
import { undoAction, useToast } from "@standup/shared/ui/toast.tsx";
import type { ShownIdea } from "../model/idea.ts";

/** Sends the user's decisions on one idea. A refusal shows on its card. */
export function useDecision({ id }: ShownIdea) {
  const action = useAction<ShownIdea>({ quiet: true });
  // The card has moved by the time Undo is pressed, so that failure is announced instead.
  const later = useAction();
  const toast = useToast();
  const undo = () => later.send(`ideas/${id}/undo`);
  return {
    ...action,
    undo,
    decide: (decision: string, body?: object) =>
      action.pending ? undefined : action.send(`ideas/${id}/${decision}`, body),
    offerUndo: (text: string, lasts?: number) => toast({ text, lasts, action: undoAction(undo) }),
  };
}

export type Decision = ReturnType<typeof useDecision>;

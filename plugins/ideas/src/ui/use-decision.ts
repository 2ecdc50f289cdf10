import { MINUTE } from "@standup/shared/model/time.ts";
import { keepDrafts } from "@standup/shared/ui/drafts.ts";
import { useAction } from "@standup/shared/ui/queries.ts";
import { toast } from "@standup/shared/ui/toast.tsx";
import type { ShownIdea } from "../model/idea.ts";

/** What was typed for a decision is kept this long after it, for an Undo. */
const KEPT_FOR_UNDO = 10 * MINUTE;

export const draftKey = (id: string, field = "") => `idea:${id}:${field}`;

/** Sends the user's decisions on one idea. A refusal shows on its card. */
export function useDecision({ id, title }: ShownIdea) {
  const action = useAction<ShownIdea>({ quiet: true, failure: `Your decision on “${title}” was not saved.` });
  const undo = async () => (await action.send(`ideas/${id}/undo`)) && keepDrafts(draftKey(id));
  async function decide(decision: string, body?: object) {
    const decided = action.pending ? undefined : await action.send(`ideas/${id}/${decision}`, body);
    if (decided && (decision === "accept" || decision === "dismiss")) keepDrafts(draftKey(id), KEPT_FOR_UNDO);
    return decided;
  }
  return {
    ...action,
    undo,
    decide,
    /** Where the server takes an Undo only for a while, the toast goes when that ends. */
    offerUndo: (text: string, { undoFor }: ShownIdea) => toast({ text, lasts: undoFor || undefined, undo }),
  };
}

export type Decision = ReturnType<typeof useDecision>;

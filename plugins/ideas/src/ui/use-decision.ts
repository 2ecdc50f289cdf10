import { MINUTE } from "@standup/shared/model/time.ts";
import type { Sent } from "@standup/shared/ui/api.ts";
import { keepDrafts } from "@standup/shared/ui/drafts.ts";
import { useAction } from "@standup/shared/ui/queries.ts";
import { toast } from "@standup/shared/ui/toast.tsx";
import type { ShownIdea } from "../model/idea.ts";
import { useIdeasApi } from "./api.ts";

/** What was typed for a decision is kept this long after it, for an Undo. */
const KEPT_FOR_UNDO = 10 * MINUTE;

export const draftKey = (id: string, field = "") => `idea:${id}:${field}`;

/** Sends the user's decisions on one idea. A refusal shows on its card. */
export function useDecision({ id, title }: ShownIdea) {
  const action = useAction({ quiet: true, failure: `Your decision on “${title}” was not saved.` });
  const routes = useIdeasApi().ideas[":id"];
  const param = { id };
  const undo = async () => (await action.send(routes.undo.$post({ param }))) && keepDrafts(draftKey(id));
  /** Sends a decision that takes the form away. */
  async function close<Reply>(request: Sent<Reply>) {
    const decided = await action.send(request);
    if (decided) keepDrafts(draftKey(id), KEPT_FOR_UNDO);
    return decided;
  }
  return {
    pending: action.pending,
    error: action.error,
    undo,
    accept: (json: { revision: number; agent: string; answer: string }) => close(routes.accept.$post({ param, json })),
    request: {
      dismiss: (reason: string) => close(routes.dismiss.$post({ param, json: { reason } })),
      edit: (text: string) => action.send(routes.edit.$post({ param, json: { text } })),
      "send-back": (text: string) => action.send(routes["send-back"].$post({ param, json: { text } })),
      "follow-up": (text: string) => action.send(routes["follow-up"].$post({ param, json: { text } })),
      reassign: (agent: string) => action.send(routes.reassign.$post({ param, json: { agent } })),
    },
    cancel: () => action.send(routes.cancel.$post({ param })),
    shape: (agent: string) => action.send(routes.shape.$post({ param, json: { agent } })),
    retry: (json: { answer: string; agent?: string }) => action.send(routes.retry.$post({ param, json })),
    markDone: () => action.send(routes.done.$post({ param })),
    /** Where the server takes an Undo only for a while, the toast goes when that ends. */
    offerUndo: (text: string, { undoFor }: ShownIdea) => toast({ text, lasts: undoFor || undefined, undo }),
  };
}

export type Decision = ReturnType<typeof useDecision>;

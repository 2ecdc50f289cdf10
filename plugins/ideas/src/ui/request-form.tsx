import { onSubmit, TextBox } from "@standup/shared/ui/answer-box.tsx";
import { useDraft } from "@standup/shared/ui/drafts.ts";
import { toast } from "@standup/shared/ui/toast.tsx";
import type { IdeaAction, ShownIdea } from "../model/idea.ts";
import { AGENT_NAMES_ID } from "./roster.ts";
import { type Decision, draftKey } from "./use-decision.ts";

/** The actions that ask for words before they are sent. */
export const REQUESTS = {
  dismiss: { button: "Dismiss", field: "Why (optional)", done: "Dismissed." },
  edit: { button: "Save", field: "Your thought", done: "Saved." },
  "send-back": { button: "Send back", field: "What should change", done: "Sent back for a new plan." },
  "follow-up": { button: "Start", field: "What to do next", done: "The follow-up is under In progress." },
  reassign: { button: "Reassign", field: "Who takes it over", done: "Reassigned." },
} satisfies Partial<Record<IdeaAction, object>>;

export type RequestName = keyof typeof REQUESTS;

interface Props {
  name: RequestName;
  idea: ShownIdea;
  decision: Decision;
  autoFocus: boolean;
  onClose(): void;
}

export function RequestForm({ name, idea, decision, autoFocus, onClose }: Props) {
  const { button, field, done } = REQUESTS[name];
  const draft = useDraft(draftKey(idea.id, name));
  const isDismissal = name === "dismiss";
  const canSend = !decision.pending && (isDismissal || draft.text.trim() !== "");
  async function send() {
    const decided = canSend && (await decision.request[name](draft.text));
    if (!decided) return;
    onClose();
    if (isDismissal) return decision.offerUndo(done, decided);
    draft.sent();
    toast({ text: done });
  }
  const props = { "aria-label": field, placeholder: field, autoFocus, value: draft.text };
  return (
    <form className="su-stack" onSubmit={onSubmit(send)}>
      <div className="su-field-row">
        {name === "reassign" ? (
          <input
            {...props}
            className="su-input su-agent"
            list={AGENT_NAMES_ID}
            autoCapitalize="none"
            onChange={({ target }) => draft.set(target.value)}
          />
        ) : (
          <TextBox {...props} onText={draft.set} />
        )}
        <button type="submit" className="su-button su-primary" disabled={!canSend}>
          {button}
        </button>
        <button type="button" className="su-button" data-key="Escape" onClick={onClose}>
          Cancel
        </button>
      </div>
      {isDismissal && idea.author === "agent" && <p className="su-note">{idea.agent} will hear your reason.</p>}
    </form>
  );
}

import { AgentSelect } from "@standup/shared/ui/agent-select.tsx";
import { useDraft } from "@standup/shared/ui/drafts.ts";
import { onSubmit, TextBox } from "@standup/shared/ui/text-box.tsx";
import { toast } from "@standup/shared/ui/toast.tsx";
import type { IdeaAction, ShownIdea } from "../model/idea.ts";
import { useRoster } from "./roster.ts";
import { type Decision, draftKey } from "./use-decision.ts";

/** The actions that ask for words before they are sent. */
export const REQUESTS = {
  dismiss: { button: "Dismiss", field: "Why (optional)", done: "Dismissed." },
  edit: { button: "Save", field: "Your thought", done: "Saved." },
  "send-back": { button: "Send back", field: "What should change", done: "Sent back for a new plan." },
  "follow-up": { button: "Start", field: "What to do next", done: "The follow-up is under In progress." },
  reassign: { button: "Reassign", field: "Give it to", done: "Reassigned." },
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
  const isHeard = isDismissal && idea.author === "agent";
  const names = useRoster().agents.map(({ name }) => name);
  const canSend = !decision.pending && (isDismissal || draft.text.trim() !== "");
  async function send() {
    const decided = canSend && (await decision.request[name](draft.text));
    if (!decided) return;
    onClose();
    if (isDismissal)
      return decision.offerUndo(
        isHeard && draft.text.trim() ? `${done} ${idea.agent} will hear your reason.` : done,
        decided,
      );
    draft.sent();
    toast({ text: done });
  }
  return (
    <form className="su-stack" onSubmit={onSubmit(send)}>
      {name === "reassign" ? (
        <AgentSelect label={field} names={names} value={draft.text} onChoose={draft.set} autoFocus={autoFocus} />
      ) : (
        <TextBox aria-label={field} placeholder={field} autoFocus={autoFocus} value={draft.text} onText={draft.set} />
      )}
      <div className="su-actions">
        <button type="submit" className="su-button su-primary" disabled={!canSend}>
          {button}
        </button>
        <button type="button" className="su-button" data-key="Escape" onClick={onClose}>
          Cancel
        </button>
        {isHeard && <p className="su-note">{idea.agent} will hear your reason.</p>}
      </div>
    </form>
  );
}

import { AgentSelect } from "@standup/shared/ui/agent-select.tsx";
import { useDraft } from "@standup/shared/ui/drafts.ts";
import { onSubmit, TextBox } from "@standup/shared/ui/text-box.tsx";
import { toast } from "@standup/shared/ui/toast.tsx";
import type { ReactNode } from "react";
import type { ShownIdea } from "../model/idea.ts";
import { useRoster } from "./roster.ts";
import { type Decision, draftKey } from "./use-decision.ts";

const LABEL = "Your note (optional)";

/** Retry, with a note, and with the same agent or another. */
export function RetryForm({ idea, decision, children }: { idea: ShownIdea; decision: Decision; children: ReactNode }) {
  const names = useRoster().agents.map(({ name }) => name);
  const note = useDraft(draftKey(idea.id, "note"));
  const chosen = useDraft(draftKey(idea.id, "reassign"));
  const agent = chosen.text || (idea.task?.assignee ?? idea.assignee ?? idea.agent ?? "default");
  async function retry() {
    if (decision.pending || !(await decision.retry({ answer: note.text, agent: chosen.text || undefined }))) return;
    note.sent();
    chosen.sent();
    toast({ text: `Moved to In progress, for ${agent} to try again.` });
  }
  return (
    <form className="su-stack" onSubmit={onSubmit(retry)}>
      <div className="su-field-row su-idea-note">
        <TextBox aria-label={LABEL} placeholder={LABEL} data-key="r" value={note.text} onText={note.set} />
        <AgentSelect names={names} value={agent} onChoose={chosen.set} />
      </div>
      <div className="su-actions">
        <button type="submit" className="su-button su-primary" data-key="a" data-confirm disabled={decision.pending}>
          Retry
        </button>
        {children}
      </div>
    </form>
  );
}

import { AgentSelect } from "@standup/shared/ui/agent-select.tsx";
import { useDraft } from "@standup/shared/ui/drafts.ts";
import { useJustChanged } from "@standup/shared/ui/just-changed.ts";
import { Warning } from "@standup/shared/ui/primitives.tsx";
import { onSubmit, TextBox } from "@standup/shared/ui/text-box.tsx";
import { toast } from "@standup/shared/ui/toast.tsx";
import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { ShownIdea } from "../model/idea.ts";
import { notAProfile } from "../model/idea.ts";
import { useRoster } from "./roster.ts";
import { type Decision, draftKey } from "./use-decision.ts";

interface Props {
  idea: ShownIdea;
  decision: Decision;
  children: ReactNode;
}

/** Accept, with its note and agent; and Shape it, for a parked idea. */
export function DecideForm({ idea, decision, children }: Props) {
  const { agents, profiles, startsWork } = useRoster();
  const answer = useDraft(draftKey(idea.id, "answer"));
  const chosen = useDraft(draftKey(idea.id, "agent"));
  const label = idea.needs ? "Your answer (optional)" : "Your note (optional)";
  const { changed, tooSoon } = useJustChanged(idea.revision);
  const isReadable = !tooSoon && !idea.cut;
  const agent = chosen.text || (idea.agent ?? "default");

  async function accept() {
    if (!isReadable || decision.pending) return;
    const accepted = await decision.accept({ revision: idea.revision, agent, answer: answer.text });
    if (accepted?.undoFor)
      decision.offerUndo(`Accepted and moved to In progress. ${agent} starts in a few seconds.`, accepted);
    else if (accepted && !startsWork) decision.offerUndo("Accepted.", accepted);
  }

  async function shape() {
    if (await decision.shape(agent)) toast({ text: `Moved to In progress while ${agent} writes a plan.` });
  }

  return (
    <form className="su-stack" onSubmit={onSubmit(accept)}>
      {changed && idea.status === "proposed" && (
        <Warning>This was reworded while it was on your screen. Read it again before you accept.</Warning>
      )}
      <div className="su-field-row su-idea-note">
        <TextBox aria-label={label} placeholder={label} data-key="r" value={answer.text} onText={answer.set} />
        <AgentSelect names={agents.map(({ name }) => name)} value={agent} onChoose={chosen.set} />
      </div>
      <div className="su-actions">
        <button
          type="submit"
          className="su-button su-primary"
          data-key="a"
          data-confirm
          aria-disabled={!isReadable}
          disabled={decision.pending}
        >
          Accept
        </button>
        {idea.actions.includes("shape") && (
          <button
            type="button"
            className="su-button"
            data-key="s"
            data-confirm
            disabled={decision.pending}
            onClick={shape}
          >
            <Sparkles aria-hidden /> Shape it
          </button>
        )}
        {children}
      </div>
      {profiles.length > 0 && !profiles.includes(agent) && (
        <p className="su-note su-toned" data-tone="warn">
          {notAProfile(agent)}
        </p>
      )}
      <p className="su-note su-idea-hint">
        {startsWork
          ? `Accept starts the work as a kanban task for ${agent}.`
          : "Accept only records your decision; no work starts."}
        {idea.actions.includes("shape") && " Shape it asks for a plan only, which Hermes cannot enforce."}
      </p>
    </form>
  );
}

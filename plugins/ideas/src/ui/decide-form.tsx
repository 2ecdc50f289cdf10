import { onSubmit, TextBox } from "@standup/shared/ui/answer-box.tsx";
import { useToast } from "@standup/shared/ui/toast.tsx";
import { Check, Sparkles } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ShownIdea } from "../model/idea.ts";
import { notAProfile } from "../model/task-text.ts";
import { AGENT_NAMES_ID, useRoster } from "./roster.ts";
import type { Decision } from "./use-decision.ts";

interface Props {
  idea: ShownIdea;
  decision: Decision;
  /** The wording that the user has been reading. */
  seenRevision: number;
  onRefused(): void;
  children: ReactNode;
}

/** Accept, with its answer and agent; and Shape it, for a parked idea. */
export function DecideForm({ idea, decision, seenRevision, onRefused, children }: Props) {
  const { profiles, startsWork } = useRoster();
  const toast = useToast();
  const [answer, setAnswer] = useState("");
  const [typedAgent, setTypedAgent] = useState("");
  const usual = idea.agent ?? "default";
  const agent = typedAgent.trim().toLowerCase() || usual;

  async function accept() {
    const accepted = await decision.decide("accept", { revision: seenRevision, agent, answer });
    if (!accepted) return onRefused();
    if (accepted.undoFor > 0)
      decision.offerUndo(`Accepted and moved to In progress. ${agent} starts in a few seconds.`, accepted.undoFor);
    else if (!startsWork) decision.offerUndo("Accepted.");
  }

  async function shape() {
    if (await decision.decide("shape", { agent }))
      toast({ text: `Moved to In progress while ${agent} writes a plan.` });
  }

  return (
    <form className="su-stack" onSubmit={onSubmit(accept)}>
      {idea.needs && (
        <TextBox
          aria-label="Your answer (optional)"
          placeholder="Your answer (optional)"
          data-key="r"
          value={answer}
          onText={setAnswer}
        />
      )}
      <div className="su-actions">
        <button type="submit" className="su-button su-primary" data-key="a" disabled={decision.pending}>
          <Check aria-hidden /> Accept
        </button>
        {idea.status === "parked" && startsWork && (
          <button type="button" className="su-button" data-key="s" disabled={decision.pending} onClick={shape}>
            <Sparkles aria-hidden /> Shape it
          </button>
        )}
        {children}
        <label className="su-idea-agent su-note">
          Agent
          <input
            className="su-input su-agent"
            list={AGENT_NAMES_ID}
            placeholder={usual}
            maxLength={64}
            autoCapitalize="none"
            spellCheck={false}
            data-key="w"
            value={typedAgent}
            onChange={({ target }) => setTypedAgent(target.value)}
            // Enter here picks a name from the list; it must not start the work.
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
        </label>
      </div>
      {profiles.length > 0 && !profiles.includes(agent) && (
        <p className="su-note su-toned" data-tone="warn">
          {notAProfile(agent)}
        </p>
      )}
      <p className="su-note">
        {startsWork
          ? `Accept starts the work as a kanban task for ${agent}.`
          : "Accept only records your decision; no work starts."}
        {idea.status === "parked" && startsWork && " Shape it asks for a plan only, which Hermes cannot enforce."}
      </p>
    </form>
  );
}

export function DismissForm({ decision, onCancel }: { decision: Decision; onCancel(): void }) {
  const [reason, setReason] = useState("");
  const dismiss = async () => (await decision.decide("dismiss", { reason })) && decision.offerUndo("Dismissed.");
  return (
    <form className="su-field-row" onSubmit={onSubmit(dismiss)}>
      <TextBox aria-label="Why (optional)" placeholder="Why (optional)" autoFocus value={reason} onText={setReason} />
      <button type="submit" className="su-button su-primary" disabled={decision.pending}>
        Dismiss
      </button>
      <button type="button" className="su-button" data-key="Escape" onClick={onCancel}>
        Cancel
      </button>
    </form>
  );
}

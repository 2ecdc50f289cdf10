import { Discuss } from "@standup/shared/ui/discuss.tsx";
import { IconButton } from "@standup/shared/ui/primitives.tsx";
import { Trash2 } from "lucide-react";
import { isOffer, type ShownIdea } from "../model/idea.ts";
import { useRoster } from "./roster.ts";
import type { Decision } from "./use-decision.ts";

interface Props {
  idea: ShownIdea;
  decision: Decision;
  onDismiss(): void;
  onDelete(): void;
}

/** The buttons, besides Accept and Shape it, that the idea's state allows. */
export function IdeaActions({ idea, decision, onDismiss, onDelete }: Props) {
  const { profiles } = useRoster();
  const { status, task, handoff, agent } = idea;
  const isUnderWay = status === "accepted" || status === "shaping";
  const isStuck = isUnderWay && (Boolean(handoff?.error) || task?.status === "failed");
  const hasNoTask = status === "accepted" && !task && !handoff;
  const canDismiss = isOffer(idea) || isStuck || hasNoTask || (isUnderWay && task?.status === "needs-you");
  const button = (label: string, key: string, run: () => unknown) => (
    <button type="button" className="su-button" data-key={key} disabled={decision.pending} onClick={run}>
      {label}
    </button>
  );
  const text = () => [idea.title, idea.reason, idea.plan].filter(Boolean).join("\n\n");
  return (
    <>
      {isStuck && (
        <button
          type="button"
          className="su-button su-primary"
          data-key="a"
          data-confirm
          disabled={decision.pending}
          onClick={decision.retry}
        >
          Retry
        </button>
      )}
      {isStuck && status === "shaping" && button("Back to Parked", "z", decision.undo)}
      {status === "accepted" && (hasNoTask || isStuck) && button("Mark done", "e", decision.markDone)}
      {canDismiss && button("Dismiss", "x", onDismiss)}
      {status === "dismissed" && button("Undo dismissal", "z", decision.undo)}
      {agent && profiles.includes(agent) && <Discuss agent={agent} sessionId={idea.sessionId} text={text} />}
      <IconButton label="Delete" shortcut="#" onClick={onDelete}>
        <Trash2 aria-hidden />
      </IconButton>
    </>
  );
}

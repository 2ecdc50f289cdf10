import { Discuss } from "@standup/shared/ui/discuss.tsx";
import { IconButton } from "@standup/shared/ui/primitives.tsx";
import { Trash2 } from "lucide-react";
import type { IdeaAction, ShownIdea } from "../model/idea.ts";
import type { RequestName } from "./request-form.tsx";
import { useRoster } from "./roster.ts";
import { useStory } from "./story.ts";
import type { Decision } from "./use-decision.ts";

interface Props {
  idea: ShownIdea;
  decision: Decision;
  onRequest(name: RequestName): void;
  onDelete(): void;
}

/** The buttons, besides Accept, Shape it and Retry, that the idea's state allows. */
export function IdeaActions({ idea, decision, onRequest, onDelete }: Props) {
  const { profiles, readOnly } = useRoster();
  const { status, actions, agent } = idea;
  const button = (action: IdeaAction, label: string, run: () => unknown, key?: string) =>
    actions.includes(action) && (
      <button type="button" className="su-button" data-key={key} disabled={decision.pending} onClick={run}>
        {label}
      </button>
    );
  const request = (name: RequestName, label: string, key?: string) => button(name, label, () => onRequest(name), key);
  const story = useStory(idea);
  const partner = [idea.assignee, agent].find((name) => name && profiles.includes(name));
  return (
    <>
      {request("edit", "Edit")}
      {idea.plan && request("send-back", "Change plan")}
      {request("follow-up", "Follow up")}
      {!actions.includes("retry") && request("reassign", "Reassign")}
      {idea.undoFor === 0 &&
        button("cancel", status === "shaping" && !idea.changes ? "Back to Parked" : "Cancel task", decision.cancel)}
      {button("done", "Mark done", decision.markDone, "e")}
      {request("dismiss", "Dismiss", "x")}
      {status === "dismissed" && button("undo", "Undo dismissal", decision.undo, "z")}
      {partner && !readOnly && <Discuss agent={partner} title={idea.title} story={story} />}
      {actions.includes("delete") && (
        <IconButton label="Delete" shortcut="#" onClick={onDelete}>
          <Trash2 aria-hidden />
        </IconButton>
      )}
    </>
  );
}

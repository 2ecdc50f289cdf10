import { AgentSelect } from "@standup/shared/ui/agent-select.tsx";
import { useDraft } from "@standup/shared/ui/drafts.ts";
import { useHost } from "@standup/shared/ui/host.ts";
import { ErrorText } from "@standup/shared/ui/primitives.tsx";
import { useAction } from "@standup/shared/ui/queries.ts";
import { onSubmit, TextBox } from "@standup/shared/ui/text-box.tsx";
import { toast } from "@standup/shared/ui/toast.tsx";
import { useAgentNames } from "@standup/shared/ui/use-item.ts";
import type { ShownCard } from "../model/card.ts";
import { useStory } from "./story.ts";

/** New work that starts from a finished card. Ideas takes it, and follows it from there. */
export function FollowUp({ card, autoFocus, onClose }: { card: ShownCard; autoFocus: boolean; onClose(): void }) {
  const { host } = useHost();
  const story = useStory(card);
  const draft = useDraft(`card:${card.id}:follow-up`);
  const chosen = useDraft(`card:${card.id}:agent`);
  const agent = chosen.text || card.agent;
  const names = useAgentNames(true);
  const action = useAction({ quiet: true, failure: `Your follow-up to “${card.title}” was not saved.` });
  async function toIdeas(path: string, json = {}) {
    const idea = (await host.request("ideas", `ideas/${path}`, JSON.stringify(json))) as {
      id: string;
      undoFor: number;
    };
    return { json: async () => idea };
  }

  const canSend = !action.pending && draft.text.trim() !== "";
  async function start() {
    if (!canSend) return;
    const started = await action.send(
      story().then((context) => toIdeas("start", { agent, text: draft.text, context })),
    );
    if (!started) return;
    draft.sent();
    chosen.sent();
    onClose();
    const undo = async () =>
      (await action.send(toIdeas(`${started.id}/undo`))) && toast({ text: "Taken back, and parked in Ideas." });
    toast({ text: `Queued for ${agent}. Follow it in Ideas.`, lasts: started.undoFor || undefined, undo });
  }

  return (
    <form className="su-stack" onSubmit={onSubmit(start)}>
      <TextBox
        aria-label="What to do next"
        placeholder="What to do next. This card goes with it."
        data-key="r"
        autoFocus={autoFocus}
        value={draft.text}
        onText={draft.set}
      />
      <div className="su-actions">
        <button type="submit" className="su-button su-primary" disabled={!canSend}>
          Start
        </button>
        <button type="button" className="su-button" data-key="Escape" onClick={onClose}>
          Cancel
        </button>
        <AgentSelect names={names} value={agent} onChoose={chosen.set} />
      </div>
      <ErrorText>{action.error}</ErrorText>
    </form>
  );
}

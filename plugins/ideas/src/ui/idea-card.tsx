import { Expandable, Markdown } from "@standup/shared/ui/markdown.tsx";
import { Emblem, ErrorText, Time } from "@standup/shared/ui/primitives.tsx";
import { useLive } from "@standup/shared/ui/queries.ts";
import { Check, Lightbulb, StickyNote } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isOffer, type ShownIdea } from "../model/idea.ts";
import { DecideForm, DismissForm } from "./decide-form.tsx";
import { IdeaActions } from "./idea-actions.tsx";
import { IdeaProgress, StateBadges } from "./idea-progress.tsx";
import { useRoster } from "./roster.ts";
import { useDecision } from "./use-decision.ts";

function Box({ title, tone, children }: { title: string; tone?: string; children: ReactNode }) {
  return (
    <div className="su-idea-box su-written" data-tone={tone} dir="auto">
      <h4>{title}</h4>
      {children}
    </div>
  );
}

function Story({ idea }: { idea: ShownIdea }) {
  const { reason, plan, result, thought, trees, exchanges } = idea;
  return (
    <>
      {result && (
        <Box title="Result" tone="good">
          <Markdown text={result} tree={trees.result} />
        </Box>
      )}
      {reason && <Markdown text={reason} tree={trees.reason} />}
      {plan && (
        <Box title="Plan">
          <Markdown text={plan} tree={trees.plan} />
        </Box>
      )}
      {thought && <Box title="Your words">{thought}</Box>}
      {idea.answer && (
        <Box title="You answered">
          <p className="su-note">{idea.needs}</p>
          {idea.answer}
        </Box>
      )}
      {exchanges.map(({ question, answer }, round) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: rounds are only ever added at the end
        <Box key={round} title="You answered">
          <p className="su-note">{question}</p>
          {answer}
        </Box>
      ))}
    </>
  );
}

/** Whose idea it is, and who has it now when that is someone else. */
function byline({ author, agent, assignee, task }: ShownIdea): string {
  const from = author === "user" ? "you" : agent;
  const to = task?.assignee ?? assignee ?? agent;
  return to === null || to === from ? (from ?? "") : `${from} → ${to}`;
}

const stageOf = ({ revision, status, task }: ShownIdea) => [revision, status, task?.id, task?.status].join();

export function IdeaCard({ idea: listed }: { idea: ShownIdea }) {
  const { startsWork } = useRoster();
  const decision = useDecision(listed);
  const [expanded, setExpanded] = useState(false);
  const [dismissing, setDismissing] = useState(false);
  // Set while the pointer or focus is on the card, so that a rewording cannot slip in under a click on Accept.
  const [pinnedRevision, setPinnedRevision] = useState<number | null>(null);
  const { id, status, task } = listed;
  // What is to be approved or answered is always shown whole.
  const showsAll = expanded || isOffer(listed) || task?.status === "needs-you";
  const whole = useLive<ShownIdea>("ideas", showsAll && listed.cut ? `ideas/${id}` : null);
  const idea = whole.data && stageOf(whole.data) === stageOf(listed) ? whole.data : listed;

  const isAccepted = status === "accepted" || status === "done";
  const pin = () => setPinnedRevision((pinned) => pinned ?? listed.revision);
  const actions = <IdeaActions idea={idea} decision={decision} onDismiss={() => setDismissing(true)} />;

  return (
    <article
      className="su-idea su-card"
      data-row={id}
      tabIndex={-1}
      aria-label={idea.title}
      onPointerEnter={pin}
      onFocus={pin}
    >
      <div className="su-idea-head">
        <Emblem emoji={isAccepted ? null : idea.icon} tone={isAccepted ? "good" : undefined}>
          {isAccepted ? <Check /> : idea.author === "user" ? <StickyNote /> : <Lightbulb />}
        </Emblem>
        <div>
          <h3 className="su-title su-written" dir="auto">
            {idea.title}
          </h3>
          <div className="su-meta">
            <StateBadges idea={idea} />
            <span className="su-agent">{byline(idea)}</span>
            <Time at={idea.updatedAt} />
            {idea.revision > 1 && status === "proposed" && idea.author === "agent" && <span>revised</span>}
            {task && <code>{task.id}</code>}
          </div>
        </div>
      </div>
      {isOffer(idea) ? (
        <Story idea={idea} />
      ) : (
        <Expandable expanded={expanded} cut={listed.cut} onToggle={() => setExpanded(!expanded)}>
          <Story idea={idea} />
        </Expandable>
      )}
      {isOffer(idea) && idea.needs && <Box title="Needs from you">{idea.needs}</Box>}
      {idea.dismissReason && <Box title="Your reason">{idea.dismissReason}</Box>}
      {status === "accepted" && !task && !startsWork && (
        <p className="su-note">Only your decision was recorded, because ideas.handoff is none.</p>
      )}
      <IdeaProgress idea={idea} decision={decision} />
      <div className="su-idea-foot su-stack">
        <ErrorText>{decision.error ?? whole.error}</ErrorText>
        {dismissing && <DismissForm decision={decision} onCancel={() => setDismissing(false)} />}
        <div hidden={dismissing}>
          {isOffer(idea) ? (
            <DecideForm
              idea={idea}
              decision={decision}
              seenRevision={pinnedRevision ?? idea.revision}
              onRefused={() => setPinnedRevision(null)}
            >
              {actions}
            </DecideForm>
          ) : (
            <div className="su-actions">{actions}</div>
          )}
        </div>
      </div>
    </article>
  );
}

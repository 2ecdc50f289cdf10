import { ConfirmDelete } from "@standup/shared/ui/confirm-delete.tsx";
import { keepDrafts, useDraft } from "@standup/shared/ui/drafts.ts";
import { Expandable, Markdown } from "@standup/shared/ui/markdown.tsx";
import { Emblem, ErrorText, Time } from "@standup/shared/ui/primitives.tsx";
import { useAction, useLive } from "@standup/shared/ui/queries.ts";
import { LeftNote, type Row } from "@standup/shared/ui/rows.tsx";
import { toast } from "@standup/shared/ui/toast.tsx";
import { Check, Lightbulb, StickyNote } from "lucide-react";
import { type ReactNode, useState } from "react";
import { hasSucceeded, isOffer, SECTION_LABELS, type ShownIdea } from "../model/idea.ts";
import { useIdeasApi } from "./api.ts";
import { DecideForm } from "./decide-form.tsx";
import { IdeaActions } from "./idea-actions.tsx";
import { IdeaProgress, StateBadges } from "./idea-progress.tsx";
import { REQUESTS, RequestForm, type RequestName } from "./request-form.tsx";
import { RetryForm } from "./retry-form.tsx";
import { useRoster } from "./roster.ts";
import { draftKey, useDecision } from "./use-decision.ts";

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
        <Box title="Result" tone={hasSucceeded(idea) ? "good" : undefined}>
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
      {idea.changes && <Box title="You asked for changes">{idea.changes}</Box>}
      {idea.answer && (
        <Box title={idea.needs ? "You answered" : "Your note"}>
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
      {idea.task && (
        <p className="su-note">
          Kanban task <code>{idea.task.id}</code>
        </p>
      )}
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

/** What became of a card that left its section. One that only slid behind Show more works as before. */
function whatHappened(listed: ShownIdea, latest: ShownIdea | undefined): string | null {
  if (!latest || latest.section === listed.section) return null;
  if (latest.status === "withdrawn") return `${latest.agent} has withdrawn this offer.`;
  return `This has moved to ${SECTION_LABELS[latest.section]}.`;
}

function DeleteIdea({ id, onCancel }: { id: string; onCancel(): void }) {
  const action = useAction({ quiet: true, failure: "The idea was not deleted." });
  const api = useIdeasApi();
  async function remove() {
    if (!(await action.send(api.ideas[":id"].delete.$post({ param: { id } })))) return;
    keepDrafts(draftKey(id), 0);
    toast({ text: "Deleted.", lasts: 3000 });
  }
  return <ConfirmDelete what="idea" action={action} onDelete={remove} onCancel={onCancel} />;
}

export function IdeaCard({ item: listed, close }: Row<ShownIdea>) {
  const { startsWork } = useRoster();
  const decision = useDecision(listed);
  const [expanded, setExpanded] = useState(false);
  const [asked, setAsked] = useState<RequestName | "delete" | null>(null);
  // Kept as a draft, so that a half-written form is still open after a reload.
  const openForm = useDraft(draftKey(listed.id, "form"));
  const request = (Object.keys(REQUESTS) as RequestName[]).find(
    (name) => openForm.text === `${listed.section} ${name}`,
  );
  const rewording = useDraft(draftKey(listed.id, "edit"));
  const unsent = useDraft(draftKey(listed.id, "answer")).text;
  const { id, status, task } = listed;
  // What is to be approved or answered is always shown whole.
  const showsAll = expanded || isOffer(listed) || task?.status === "needs-you";
  const whole = useLive(
    "ideas",
    useIdeasApi().ideas[":id"],
    close || (showsAll && listed.cut) ? { param: { id } } : null,
  );
  const news = close && (whole.isGone ? "This idea was deleted." : whatHappened(listed, whole.data));
  const idea = whole.data && (close ? !news : stageOf(whole.data) === stageOf(listed)) ? whole.data : listed;

  const isDone = idea.section === "done" && hasSucceeded(idea);
  function onRequest(name: RequestName) {
    if (name === "edit" && idea.cut) return;
    if (name === "edit" && !rewording.text) rewording.set(idea.thought ?? (idea.reason || idea.title));
    setAsked(name);
    openForm.set(`${listed.section} ${name}`);
  }
  const actions = (
    <IdeaActions idea={idea} decision={decision} onRequest={onRequest} onDelete={() => setAsked("delete")} />
  );

  return (
    <article
      className="su-idea su-card"
      data-row={id}
      tabIndex={-1}
      aria-label={idea.title}
      data-left={news ? "" : undefined}
    >
      <div className="su-idea-head">
        <Emblem emoji={isDone ? null : idea.icon} tone={isDone ? "good" : undefined}>
          {isDone ? <Check /> : idea.author === "user" ? <StickyNote /> : <Lightbulb />}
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
      {status === "withdrawn" && unsent && <Box title="Your answer, not sent">{unsent}</Box>}
      {status === "accepted" && !task && !startsWork && (
        <p className="su-note">Only your decision was recorded, because your settings start no work.</p>
      )}
      <IdeaProgress idea={idea} decision={decision} />
      <div className="su-idea-foot su-stack">
        <ErrorText>{decision.error ?? (news ? null : whole.error)}</ErrorText>
        {request && (
          <RequestForm
            name={request}
            idea={idea}
            decision={decision}
            autoFocus={asked === request}
            onClose={() => openForm.set("")}
          />
        )}
        {asked === "delete" && <DeleteIdea id={id} onCancel={() => setAsked(null)} />}
        <div hidden={request !== undefined || asked === "delete"}>
          {idea.actions.includes("accept") ? (
            <DecideForm idea={idea} decision={decision}>
              {actions}
            </DecideForm>
          ) : idea.actions.includes("retry") ? (
            <RetryForm idea={idea} decision={decision}>
              {actions}
            </RetryForm>
          ) : (
            <div className="su-actions">{actions}</div>
          )}
        </div>
        <LeftNote close={close}>{news}</LeftNote>
      </div>
    </article>
  );
}

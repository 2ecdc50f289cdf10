import { AnswerBox } from "@standup/shared/ui/answer-box.tsx";
import { ConfirmDelete } from "@standup/shared/ui/confirm-delete.tsx";
import { Discuss } from "@standup/shared/ui/discuss.tsx";
import { keepDrafts, useDraft } from "@standup/shared/ui/drafts.ts";
import { useLiveState } from "@standup/shared/ui/live.ts";
import { Expandable, Markdown } from "@standup/shared/ui/markdown.tsx";
import { useSetup } from "@standup/shared/ui/notices.tsx";
import { Badge, Emblem, ErrorText, IconButton, Time, type Tone } from "@standup/shared/ui/primitives.tsx";
import { useAction, useLive } from "@standup/shared/ui/queries.ts";
import { LeftNote } from "@standup/shared/ui/rows.tsx";
import { TaskPapers } from "@standup/shared/ui/task-papers.tsx";
import { toast } from "@standup/shared/ui/toast.tsx";
import {
  ArrowUpRight,
  BellOff,
  Clock,
  CornerDownRight,
  Lightbulb,
  Megaphone,
  SquareKanban,
  Target,
  ThumbsDown,
  ThumbsUp,
  Trash2,
} from "lucide-react";
import { useRef, useState } from "react";
import type { Link, Outcome, Reaction, ShownCard } from "../model/card.ts";
import type { PlacedCard } from "../model/reading-list.ts";
import { useFeedApi } from "./api.ts";
import { FollowUp } from "./follow-up.tsx";
import { useStory } from "./story.ts";

const ICONS = { goal: Target, kanban: SquareKanban, cron: Clock, agent: Megaphone, idea: Lightbulb };
const TONES: Record<Outcome, Tone> = { success: "good", failure: "bad", "needs-you": "warn", info: undefined };

interface Props {
  card: ShownCard;
  isMuted: boolean;
  /** Set once the feed no longer has the card. */
  close: (() => void) | undefined;
  patch(changes: Partial<PlacedCard>, id: string): void;
}

function LinkCard({ link: { url, title, subtitle, status } }: { link: Link }) {
  // The real host always shows, whatever the agent called the link.
  const host = URL.canParse(url) ? new URL(url).host : url;
  return (
    <a className="su-link-card" href={url} target="_blank" rel="noopener noreferrer" data-key="o">
      <span>
        <span className="su-title su-line">{title ?? url}</span>
        <span className="su-note su-line">{[host, subtitle].filter(Boolean).join(" · ")}</span>
      </span>
      {status && <Badge>{status}</Badge>}
      <ArrowUpRight aria-hidden />
    </a>
  );
}

/** A thumb shows at once, and goes back with the cause if it cannot be saved. */
function useThumb({ card, patch }: Props) {
  const action = useAction({ quiet: true });
  const route = useFeedApi().cards[":id"];
  const [pending, setPending] = useState<{ reaction: Reaction } | null>(null);
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  const reaction = pending ? pending.reaction : card.reaction;
  function press(thumb: "up" | "down") {
    const wanted = { reaction: reaction === thumb ? null : thumb };
    setPending(wanted);
    // In turn, so that the last click is the one that stays.
    saving.current = saving.current.then(async () => {
      if (await action.send(route.reaction.$post({ param: { id: card.id }, json: wanted })))
        patch({ ...wanted, unread: false }, card.id);
      setPending((latest) => (latest === wanted ? null : latest));
    });
  }
  return { reaction, press, error: action.error && `Your thumb was not saved. ${action.error}` };
}

function DeleteCard({ card: { id }, patch, onCancel }: Props & { onCancel(): void }) {
  const action = useAction({ quiet: true, failure: "The card was not deleted." });
  const route = useFeedApi().cards[":id"];
  async function remove() {
    if (!(await action.send(route.delete.$post({ param: { id } })))) return;
    patch({ isGone: true }, id);
    keepDrafts(`card:${id}:`, 0);
    toast({ text: "Deleted.", lasts: 3000 });
  }
  return <ConfirmDelete what="card" action={action} onDelete={remove} onCancel={onCancel} />;
}

export function FeedCard(props: Props) {
  const { card, isMuted, close, patch } = props;
  const { id, agent, title, unread, outcome } = card;
  const route = useFeedApi().cards[":id"];
  const param = { id };
  const action = useAction();
  const thumb = useThumb(props);
  const [expanded, setExpanded] = useState(false);
  const [deleting, setDeleting] = useState(false);
  const story = useStory(card);
  // Kept as a draft, so that a half-written follow-up is still open after a reload.
  const openForm = useDraft(`card:${id}:form`);
  const [hasAsked, setHasAsked] = useState(false);
  const hasIdeas = useLiveState(({ plugins }) => plugins.includes("ideas"));
  const canFollowUp = useSetup()?.startsWork !== false && hasIdeas && card.canChat && outcome !== "needs-you";
  const whole = useLive("feed", route, expanded && card.cut ? { param } : null);
  const { body, tree } = whole.data ?? card;
  const Icon = ICONS[card.source];
  const isSettled = Boolean(card.taskId) && outcome === "needs-you" && !card.isOpen;
  const tone = isSettled ? undefined : TONES[outcome];

  const setUnread = async (wanted: boolean) =>
    (await action.send(route.unread.$post({ param, json: { unread: wanted } }))) && patch({ unread: wanted }, id);
  const markRead = () => unread && setUnread(false);
  function toggle() {
    setExpanded(!expanded);
    markRead();
  }
  function followUp() {
    setHasAsked(true);
    openForm.set("follow-up");
    markRead();
  }

  return (
    <article
      className="su-feed-card su-card"
      data-row={id}
      data-left={close && ""}
      data-unread={unread || undefined}
      tabIndex={-1}
      aria-label={title}
    >
      <Emblem emoji={card.icon} tone={tone}>
        <Icon />
      </Emblem>
      <div className="su-feed-head">
        <h3 className="su-title" dir="auto">
          {title}
        </h3>
        <div className="su-meta">
          {outcome !== "info" && <Badge tone={tone}>{card.label}</Badge>}
          <span className="su-agent">{agent}</span>
          <Time at={card.at} />
          {card.count > 1 && (
            <span>
              ×{card.count.toLocaleString()}, first <Time at={card.firstAt} />
            </span>
          )}
          {isSettled && <span>no longer open</span>}
        </div>
      </div>
      <div className="su-feed-body su-stack">
        {card.note && <p className="su-note">{card.note}</p>}
        {body && (
          <Expandable expanded={expanded} cut={card.cut} onToggle={toggle}>
            <Markdown text={body} tree={tree} />
          </Expandable>
        )}
        {card.link && <LinkCard link={card.link} />}
        <TaskPapers papers={card.papers} />
        <AnswerBox question={card.question} about={title} onAnswered={markRead} />
        {openForm.text && card.canChat && (
          <FollowUp card={card} autoFocus={hasAsked} onClose={() => openForm.set("")} />
        )}
        {deleting && <DeleteCard {...props} onCancel={() => setDeleting(false)} />}
        <LeftNote close={close}>{close && "This card was deleted, or no longer matches."}</LeftNote>
        <ErrorText>{thumb.error ?? whole.error}</ErrorText>
        {card.jobId && thumb.reaction === "down" && (
          <div className="su-actions su-note">
            {isMuted ? (
              "This job is muted. Its failures still show."
            ) : (
              <>
                <button
                  type="button"
                  className="su-button"
                  data-key="M"
                  onClick={() => action.send(route.mute.$post({ param }))}
                >
                  <BellOff aria-hidden /> Mute this job
                </button>
                Its failures will still show.
              </>
            )}
          </div>
        )}
      </div>
      <div className="su-feed-actions su-actions">
        <IconButton
          label="Thumbs up"
          shortcut="u"
          aria-pressed={thumb.reaction === "up"}
          onClick={() => thumb.press("up")}
        >
          <ThumbsUp aria-hidden />
        </IconButton>
        <IconButton
          label="Thumbs down"
          shortcut="d"
          aria-pressed={thumb.reaction === "down"}
          onClick={() => thumb.press("down")}
        >
          <ThumbsDown aria-hidden />
        </IconButton>
        {card.canChat && <Discuss agent={agent} title={title} story={story} onOpen={markRead} />}
        {canFollowUp && (
          <button
            type="button"
            className="su-button su-quiet"
            data-key="F"
            title="Start new work from this (F)"
            onClick={followUp}
          >
            <CornerDownRight className="su-desk-only" aria-hidden /> Follow up
          </button>
        )}
        <IconButton label="Delete" shortcut="#" onClick={() => setDeleting(true)}>
          <Trash2 aria-hidden />
        </IconButton>
        <IconButton
          className="su-unread-dot"
          label={unread ? "Mark read" : "Mark unread"}
          shortcut="e"
          onClick={() => setUnread(!unread)}
        />
      </div>
    </article>
  );
}

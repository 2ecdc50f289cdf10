import { Problems, Unavailable } from "@standup/shared/ui/notices.tsx";
import { PeriodPicker, timeZone, useSpan } from "@standup/shared/ui/period-picker.tsx";
import { ClockContext, Empty, FirstThenRest, Heading } from "@standup/shared/ui/primitives.tsx";
import { useAction, useLive } from "@standup/shared/ui/queries.ts";
import { useRows } from "@standup/shared/ui/rows.tsx";
import { AgentFilter, Filter, type KeyHelp, Toggle, Toolbar } from "@standup/shared/ui/toolbar.tsx";
import { useSetUrlParams, useUrlParam } from "@standup/shared/ui/url-state.ts";
import { differenceInCalendarDays } from "date-fns/differenceInCalendarDays";
import { isSameDay } from "date-fns/isSameDay";
import { ArrowUp } from "lucide-react";
import { type ComponentProps, Fragment, useContext, useEffect, useRef, useState } from "react";
import type { Outcome, ShownCard, Source } from "../model/card.ts";
import type { PlacedCard } from "../model/reading-list.ts";
import { useFeedApi } from "./api.ts";
import { FeedCard } from "./feed-card.tsx";
import { LinkedCard } from "./linked-card.tsx";
import { MutesPanel } from "./mutes-panel.tsx";
import { useCards } from "./use-cards.ts";

const SOURCES: Record<Source, string> = {
  goal: "Goals",
  kanban: "Kanban",
  cron: "Cron",
  agent: "Posts",
  idea: "Ideas",
};
const OUTCOMES: Record<Outcome, string> = {
  success: "Success",
  failure: "Failure",
  "needs-you": "Needs you",
  info: "Info",
};

const ANY_TIME = { label: "Any time", since: "", until: "" };

const KEYS: KeyHelp = [
  ["Enter", "Expand or fold a long card"],
  ["u / d", "Thumbs up and down"],
  ["M", "Mute the job, after a thumbs-down"],
  ["c", "Discuss"],
  ["F", "Follow up"],
  ["f", "Show the files and comments"],
  ["r", "Answer a question"],
  ["o", "Open the link"],
  ["e", "Mark read or unread"],
  ["E", "Mark all read"],
  ["#", "Delete"],
  ["n", "Show new cards"],
];

function Day({ of }: { of: string }) {
  useContext(ClockContext);
  const recent = ["Today", "Yesterday"][differenceInCalendarDays(Date.now(), of)];
  return <Heading title={recent ?? new Date(of).toLocaleDateString(undefined, { dateStyle: "full" })} />;
}

/** Loads the next page as the end comes near. */
function End({ load }: { load: (() => unknown) | undefined }) {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!load || !ref.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && load(),
    );
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [load]);
  return (
    <button ref={ref} type="button" className="su-more" onClick={() => load?.()}>
      Older cards
    </button>
  );
}

type CardsProps = { cards: PlacedCard[]; isMuted(card: ShownCard): boolean } & Pick<
  ComponentProps<typeof FeedCard>,
  "patch"
>;

function Cards({ cards, isMuted, patch }: CardsProps) {
  const { rows, ref } = useRows(cards, ({ id }) => id, { asListed: true });
  return (
    <div ref={ref} className="su-feed-cards su-stack">
      <FirstThenRest count={6}>
        {rows.map(({ item: card, close }, index) => (
          <Fragment key={card.id}>
            {!isSameDay(card.placedAt, rows[index - 1]?.item.placedAt ?? 0) && <Day of={card.placedAt} />}
            <FeedCard card={card} close={close} patch={patch} isMuted={isMuted(card)} />
          </Fragment>
        ))}
      </FirstThenRest>
    </div>
  );
}

export function FeedPage() {
  const span = useSpan();
  const filter = {
    agent: useUrlParam("agent"),
    source: useUrlParam("source"),
    outcome: useUrlParam("outcome"),
    unread: useUrlParam("unread"),
    q: useUrlParam("q"),
    ...span,
  };
  const query = { ...filter, timeZone: span.since || span.until ? timeZone : "" };
  const linkedId = useUrlParam("card");
  const setUrlParams = useSetUrlParams();
  const api = useFeedApi();
  const feed = useCards(query);
  const { list, head } = feed;
  const { agents = [], mutes = [] } = useLive("feed", api.options, list ? {} : null).data ?? {};
  const { send } = useAction();
  const [showsMutes, setShowsMutes] = useState(false);
  const top = useRef<HTMLDivElement>(null);

  const cards = list?.cards.filter(({ isGone }) => !isGone) ?? [];
  const isMuted = (card: ShownCard) => mutes.some(({ agent, jobId }) => agent === card.agent && jobId === card.jobId);
  const markAllRead = async () =>
    (await send(api["read-all"].$post({ json: { ...query, revision: list?.revision } }))) &&
    feed.patch({ unread: false }, ...cards.map(({ id }) => id));
  function showNew() {
    feed.showWaiting();
    top.current?.closest(".su-tab")?.scrollIntoView();
    requestAnimationFrame(() => top.current?.querySelector("article")?.focus({ preventScroll: true }));
  }

  return (
    <>
      <Toolbar search="Search the feed" filter={filter} keys={KEYS} failing={feed.error !== null}>
        <AgentFilter names={agents} />
        <Filter name="source" label="Source" all="All sources" options={Object.entries(SOURCES)} />
        <Filter name="outcome" label="Outcome" all="All outcomes" options={Object.entries(OUTCOMES)} />
        <PeriodPicker span={span} first={ANY_TIME} onChange={setUrlParams} />
        <Toggle name="unread">Unread {head?.unread ?? ""}</Toggle>
        <button
          type="button"
          className="su-button"
          data-page-key="E"
          disabled={!head?.unread || !feed.isCurrent}
          onClick={markAllRead}
        >
          Mark all read
        </button>
        {mutes.length > 0 && (
          <button type="button" className="su-button" onClick={() => setShowsMutes(true)}>
            Muted {mutes.length}
          </button>
        )}
      </Toolbar>
      <Unavailable error={feed.error} hasOldData={list !== undefined} />
      {head && <Problems problems={head.problems} />}
      <div ref={top} className="su-feed">
        <div className="su-feed-new" aria-live="polite">
          {feed.waiting > 0 && (
            <button type="button" className="su-button su-primary" data-page-key="n" onClick={showNew}>
              <ArrowUp aria-hidden /> {feed.waiting}
              {feed.moreWaiting && "+"} new
            </button>
          )}
        </div>
        {list && <Cards key={feed.listPath} cards={cards} isMuted={isMuted} patch={feed.patch} />}
        {list && cards.length === 0 && (
          <Empty>
            {!Object.values(filter).some(Boolean)
              ? "Nothing has happened yet. A card appears when a goal ends, a kanban task finishes or asks, a cron job reports, or an agent calls feed_post."
              : "No card matches. Change the search or filters."}
          </Empty>
        )}
        {feed.hasOlder && <End load={feed.loadOlder} />}
      </div>
      {linkedId && <LinkedCard key={linkedId} id={linkedId} isMuted={isMuted} patch={feed.patch} />}
      {showsMutes && <MutesPanel mutes={mutes} onClose={() => setShowsMutes(false)} />}
    </>
  );
}

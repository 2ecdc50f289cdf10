import type { Item } from "@standup/shared/model/status.ts";
import { ActionForm } from "@standup/shared/ui/action-form.tsx";
import { useCoreApi } from "@standup/shared/ui/api.ts";
import { useLastKnown } from "@standup/shared/ui/last-known.ts";
import { ChatLink, PageLink } from "@standup/shared/ui/links.tsx";
import { useLiveState } from "@standup/shared/ui/live.ts";
import { Badge, ErrorText, Time } from "@standup/shared/ui/primitives.tsx";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { useItem } from "@standup/shared/ui/use-item.ts";
import { useRef } from "react";
import { GoalBadges, GoalFacts, useGoal } from "./goal-card.tsx";
import { GoalNotes, GoalRecord } from "./goal-record.tsx";
import { hermesActions, SETTLED } from "./item-actions.ts";
import { ItemStory } from "./item-story.tsx";
import { SetAsideButtons } from "./set-aside-buttons.tsx";
import "./item-details.css";

const PAGE_NAMES = { "/cron": "Cron", "/ideas": "Ideas", "/kanban": "Kanban" };

function Links({ item: { agent, links } }: { item: Item }) {
  const hasIdeas = useLiveState(({ plugins }) => plugins.includes("ideas"));
  const page = links.page === "/ideas" && !hasIdeas ? "/kanban" : links.page;
  return (
    <>
      {links.sessionId && (
        <ChatLink className="su-text-button" agent={agent} sessionId={links.sessionId} data-key="c">
          Open chat
        </ChatLink>
      )}
      {page && (
        <PageLink className="su-text-button" to={page}>
          Open {PAGE_NAMES[page]}
        </PageLink>
      )}
    </>
  );
}

/**
 * An item, goal, task or job. It stays open after an action, to show what the agent does next. `listed` shows until
 * the whole item arrives, so that an answer typed at once is not lost.
 */
export function View({ id, listed }: { id: string; listed: Item | undefined }) {
  const core = useCoreApi();
  const { data: whole, error, refetch } = useItem(id, { follows: true });
  const current = whole === undefined ? listed : whole;
  const item = useLastKnown(current);
  const known = useLastKnown(whole);
  const goal = useGoal(useUrlParam("goal") || (item?.links.goalId ?? null)).data;
  const answering = useUrlParam("answering") !== "";
  const head = useRef<HTMLDivElement>(null);
  const isListed = whole === undefined || whole?.listed === true;
  const wasListed = useLastKnown((current && isListed) || null);
  if (!item) return current === null ? <p>{SETTLED}</p> : <ErrorText>{error}</ErrorText>;

  // A goal that is not listed has no cause to give. Its record has the judge's reason.
  const told = item.links.goalId && !isListed ? { ...item, evidence: "" } : item;
  function onDone() {
    void refetch();
    // The button or field may be about to go, and keys should then still reach the panel.
    head.current?.closest("dialog")?.focus();
  }
  return (
    <>
      <ErrorText>{error}</ErrorText>
      <div ref={head} className="su-stack">
        <h3 className="su-detail-title su-lines" dir="auto">
          {item.title}
        </h3>
        <div className="su-meta">
          {(!goal || (isListed && goal.attention.length === 0)) && (
            <Badge tone={isListed ? "warn" : undefined}>{item.label}</Badge>
          )}
          {goal && <GoalBadges goal={goal} />}
          {goal ? (
            <GoalFacts goal={goal} />
          ) : (
            <>
              <span className="su-agent">{item.agent}</span>
              {item.since && <Time at={item.since} />}
            </>
          )}
        </div>
      </div>
      <ItemStory item={told} whole={known}>
        {goal && <GoalNotes goal={goal} />}
        {current?.nextStep && <p className="su-written">{current.nextStep}</p>}
        {wasListed && !isListed && (
          <p className="su-note" role="status">
            {SETTLED}
          </p>
        )}
      </ItemStory>
      <ActionForm
        id={item.id}
        about={item.title}
        actions={current ? hermesActions(current) : []}
        version={item.occurrence}
        request={(input) => core.act.$post({ json: { ...input, id: item.id, occurrence: item.occurrence } })}
        staysOpen
        autoFocus={answering}
        onDone={onDone}
      />
      {current && isListed && <SetAsideButtons item={current} />}
      {goal && <GoalRecord goal={goal} told={told} />}
      <div className="su-panel-end">
        <Links item={item} />
        <details className="su-note">
          <summary>Technical details</summary>
          <p>
            <code>{item.id}</code>
          </p>
          {goal?.createdAt && (
            <p>
              Set <Time at={goal.createdAt} />, in chat <code>{goal.sessionId}</code>.
            </p>
          )}
          {goal?.matched && <p>Read from the words “{goal.matched}”.</p>}
          {goal?.wait && <p>Parked on {goal.wait.on}.</p>}
        </details>
      </div>
    </>
  );
}

import type { Item, ListName } from "@standup/shared/model/status.ts";
import { DAY } from "@standup/shared/model/time.ts";
import { ChatLink } from "@standup/shared/ui/links.tsx";
import { Badge, IconButton, Time } from "@standup/shared/ui/primitives.tsx";
import { LeftNote, type Row } from "@standup/shared/ui/rows.tsx";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { AlarmClock, Check, MessageSquare, Reply, Undo2 } from "lucide-react";
import { SETTLED, useItem } from "./item-details.tsx";
import { RowTitle } from "./row-title.tsx";
import { useSelect } from "./selection.ts";
import { useMarks } from "./use-marks.ts";

/** What became of a row that left its list. One that only slid behind Show more works as before. */
function whatHappened(listed: Item, latest: Item | null | undefined): string | null {
  if (!latest) return latest === null ? SETTLED : null;
  if (latest.until === listed.until) return null;
  if (latest.until === undefined) return "This is back on its list.";
  return latest.until ? "This was snoozed." : "This was marked handled.";
}

export function ItemRow({ item: listed, close, list }: Row<Item> & { list: ListName }) {
  const select = useSelect();
  const latest = useItem(close ? listed.id : null).data;
  const news = whatHappened(listed, latest);
  const item = latest ?? listed;
  const { markOne, restore } = useMarks();
  const { id, agent, title, label, evidence, since, question, until } = item;
  const { goalId, sessionId } = item.links;
  const opened = [useUrlParam("item"), useUrlParam("goal")];
  const isOpen = opened.includes(id) || opened.includes(goalId ?? id);
  const open = () => select(goalId ? { goal: goalId } : { item: id });
  return (
    <li
      className="su-item su-openable"
      data-list={list}
      data-row={id}
      data-left={news ? "" : undefined}
      tabIndex={-1}
      aria-current={isOpen}
    >
      <div className="su-item-text">
        <RowTitle title={title} onOpen={open} />
        <div className="su-meta">
          <span className="su-agent su-line">{agent}</span>
          {list === "setAside" ? (
            <span>
              {until ? (
                <>
                  back <Time at={until} />
                </>
              ) : (
                "handled"
              )}
            </span>
          ) : (
            since && <Time at={since} />
          )}
        </div>
        <p className="su-item-evidence su-lines">
          <Badge tone={list === "needsYou" ? "warn" : undefined}>{label}</Badge> <bdi>{evidence}</bdi>
        </p>
        <LeftNote close={close}>{news}</LeftNote>
      </div>
      <div className="su-actions">
        {question && !question.whyNot && (
          <IconButton label="Answer" shortcut="r" onClick={() => select({ item: id, answering: true })}>
            <Reply aria-hidden />
          </IconButton>
        )}
        {sessionId && (
          <ChatLink
            className="su-icon-button"
            agent={agent}
            sessionId={sessionId}
            aria-label="Open chat"
            title="Open chat (c)"
            data-key="c"
          >
            <MessageSquare aria-hidden />
          </ChatLink>
        )}
        {list === "setAside" ? (
          <IconButton label="Bring back" shortcut="e" onClick={() => restore([id])}>
            <Undo2 aria-hidden />
          </IconButton>
        ) : (
          <>
            <IconButton
              className="su-desk-only"
              label="Snooze for a day"
              shortcut="s"
              onClick={() => markOne(item, DAY)}
            >
              <AlarmClock aria-hidden />
            </IconButton>
            <IconButton label="Mark handled" shortcut="e" onClick={() => markOne(item)}>
              <Check aria-hidden />
            </IconButton>
          </>
        )}
      </div>
    </li>
  );
}

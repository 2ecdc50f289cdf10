import { ACTIONS, type ActionName } from "@standup/shared/model/actions.ts";
import type { Item, ListName } from "@standup/shared/model/status.ts";
import { DAY } from "@standup/shared/model/time.ts";
import { useCoreApi } from "@standup/shared/ui/api.ts";
import { useJustChanged } from "@standup/shared/ui/just-changed.ts";
import { ChatLink } from "@standup/shared/ui/links.tsx";
import { Badge, IconButton, Time } from "@standup/shared/ui/primitives.tsx";
import { useAction } from "@standup/shared/ui/queries.ts";
import { LeftNote, type Row } from "@standup/shared/ui/rows.tsx";
import { toast } from "@standup/shared/ui/toast.tsx";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { useItem } from "@standup/shared/ui/use-item.ts";
import { AlarmClock, EyeOff } from "lucide-react";
import type { MouseEvent } from "react";
import { hermesActions, plainEvidence, SETTLED } from "./item-actions.ts";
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

/** These take no words and lose nothing. The others open the panel, so that the user sees what they decide. */
const AT_ONCE: ActionName[] = ["continue", "run"];

function MainAction({ item, open }: { item: Item; open(answering?: boolean): void }) {
  const { id, occurrence, title } = item;
  const core = useCoreApi();
  const action = useAction({ failure: `“${title}” is as it was.` });
  const { tooSoon } = useJustChanged(occurrence);
  const actions = hermesActions(item);
  const [main] = actions;
  const isAtOnce = main && AT_ONCE.includes(main);
  async function press({ detail }: MouseEvent) {
    if (!isAtOnce) return open(main === "reply");
    if (action.pending || tooSoon || detail > 1) return;
    const reply = await action.send(core.act.$post({ json: { id, occurrence, action: main } }));
    if (reply) toast({ text: `${title}: ${reply.outcome}` });
  }
  return (
    <>
      <button
        type="button"
        className="su-button su-main-action"
        data-key="a"
        data-confirm={isAtOnce || undefined}
        data-opens={(main && !isAtOnce) || action.pending || undefined}
        aria-disabled={action.pending}
        onClick={press}
      >
        {main ? ACTIONS[main].label : "What to do"}
      </button>
      {actions.some((name) => ACTIONS[name].text !== "none") && (
        <button type="button" hidden data-key="r" onClick={() => open(true)} />
      )}
    </>
  );
}

/** A chat's question is also its title, and a row has no room to say it twice. */
function beyondTitle(item: Item): string {
  const [first, ...rest] = plainEvidence(item).split("\n");
  return rest.length > 0 && first?.replace(/^\$ /, "") === item.title ? rest.join("\n") : plainEvidence(item);
}

export function ItemRow({ item: listed, close, list }: Row<Item> & { list: ListName }) {
  const select = useSelect();
  const found = useItem(close ? listed.id : null).data;
  const latest = found?.listed === false ? null : found;
  const news = whatHappened(listed, latest);
  const item = latest ?? listed;
  const { markOne, restore } = useMarks();
  const { id, agent, title, label, since, until } = item;
  const { goalId, sessionId } = item.links;
  const opened = [useUrlParam("item"), useUrlParam("goal")];
  const isOpen = opened.includes(id) || opened.includes(goalId ?? id);
  const open = (answering = false) => select({ ...(goalId ? { goal: goalId } : { item: id }), answering });
  return (
    <li
      className="su-item su-openable"
      data-list={list}
      data-row={id}
      data-left={news ? "" : undefined}
      tabIndex={-1}
      aria-current={isOpen}
    >
      <RowTitle title={title} onOpen={() => open()} />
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
        <Badge tone={list === "needsYou" ? "warn" : undefined}>{label}</Badge> <bdi>{beyondTitle(item)}</bdi>
      </p>
      <div className="su-actions">
        {sessionId && <ChatLink hidden agent={agent} sessionId={sessionId} data-key="c" />}
        {list === "setAside" ? (
          <button type="button" className="su-button su-main-action" data-key="e" onClick={() => restore([id])}>
            Bring back
          </button>
        ) : (
          <>
            <MainAction item={item} open={open} />
            <IconButton
              className="su-desk-only"
              label="Snooze for a day"
              shortcut="s"
              onClick={() => markOne(item, DAY)}
            >
              <AlarmClock aria-hidden />
            </IconButton>
            <IconButton className="su-desk-only" label="Mark handled" shortcut="e" onClick={() => markOne(item)}>
              <EyeOff aria-hidden />
            </IconButton>
          </>
        )}
      </div>
      <LeftNote close={close}>{news}</LeftNote>
    </li>
  );
}

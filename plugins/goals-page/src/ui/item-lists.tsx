import type { ListName, Status } from "@standup/shared/model/status.ts";
import { counted } from "@standup/shared/model/text.ts";
import { DAY } from "@standup/shared/model/time.ts";
import { useCoreApi } from "@standup/shared/ui/api.ts";
import { useDraft } from "@standup/shared/ui/drafts.ts";
import { Empty, Fold, Heading, More } from "@standup/shared/ui/primitives.tsx";
import { useAction, useMore } from "@standup/shared/ui/queries.ts";
import { useRows } from "@standup/shared/ui/rows.tsx";
import { useEffect, useState } from "react";
import { ItemRow } from "./item-row.tsx";
import { type OpenList, useMarks } from "./use-marks.ts";

interface Props {
  status: Status;
  agent: string;
}

function Rows({ status, agent, list, empty }: Props & { list: ListName; empty?: string }) {
  const more = useMore("status", useCoreApi().items, { list, agent }, status[list], status.counts[list]);
  const { rows, ref } = useRows(more.items, ({ id }) => id, {
    startsWork: list !== "setAside" && matchMedia("(hover: hover)").matches,
  });
  // The first screen carries none of those set aside.
  const startsEmpty = more.items.length === 0 && more.left > 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, when it opens empty
  useEffect(() => void (startsEmpty && more.showMore()), [startsEmpty]);
  if (rows.length + more.left === 0)
    return <Empty>{status.problems.length > 0 ? "Nothing, in the records that could be read." : empty}</Empty>;
  return (
    <div className="su-card">
      <ul ref={ref}>
        {rows.map((row) => (
          <ItemRow key={row.item.id} {...row} list={list} />
        ))}
      </ul>
      <More {...more} />
    </div>
  );
}

const localDay = (time: number) => new Date(time).toLocaleDateString("sv");

function OlderForm({ list, agent, onDone }: { list: OpenList; agent: string; onDone(): void }) {
  const draft = useDraft(`older:${list}`);
  const [day, setDay] = useState(() => draft.text || localDay(Date.now() - 7 * DAY));
  const { markOlder } = useMarks();
  async function mark(snooze?: number) {
    const before = new Date(`${day}T00:00`).toISOString();
    if (!(await markOlder({ list, before, agent: agent || undefined }, snooze))) return;
    draft.sent();
    onDone();
  }
  return (
    <div className="su-actions su-older">
      <label className="su-actions su-note">
        All from before{" "}
        <input
          type="date"
          className="su-input"
          max="9999-12-31"
          value={day}
          onChange={({ target }) => {
            setDay(target.value);
            draft.set(target.value);
          }}
        />
      </label>
      <button type="button" className="su-button" disabled={!day} onClick={() => mark()}>
        Mark handled
      </button>
      <button type="button" className="su-button" disabled={!day} onClick={() => mark(7 * DAY)}>
        Snooze a week
      </button>
    </div>
  );
}

function List({ title, ...props }: Props & { list: OpenList; title: string; empty: string }) {
  const { status, list, agent } = props;
  const [clearing, setClearing] = useState(false);
  const count = status.counts[list];
  return (
    <section className="su-item-list" aria-label={title}>
      <Heading title={title} count={count}>
        {count > 1 && (
          <button
            type="button"
            className="su-text-button"
            aria-expanded={clearing}
            onClick={() => setClearing(!clearing)}
          >
            Set older aside
          </button>
        )}
      </Heading>
      {clearing && count > 0 && <OlderForm list={list} agent={agent} onDone={() => setClearing(false)} />}
      <Rows {...props} />
    </section>
  );
}

function OldItems({ count }: { count: number }) {
  const { send } = useAction();
  const { marks } = useCoreApi();
  if (count === 0) return null;
  return (
    <p className="su-note">
      Set aside at the first run, as over a week old: {counted(count, "item")}.{" "}
      <button type="button" className="su-text-button" onClick={() => send(marks["undo-old"].$post())}>
        Bring back
      </button>
    </p>
  );
}

const ROWS_AS_TALL_AS_A_TEAM = 4;

export function ItemLists(props: Props) {
  // Decided once, so that the layout stays put during a triage.
  const [isWide] = useState(props.status.counts.needsYou >= ROWS_AS_TALL_AS_A_TEAM);
  return (
    <>
      <List
        {...props}
        list="needsYou"
        title="Needs you"
        empty="Nothing needs you. Goals, chats and kanban tasks that stop on a question show here."
      />
      <div className="su-overview-attention" data-wide={isWide || undefined}>
        <List
          {...props}
          list="attention"
          title="May need attention"
          empty="No flagged goal, failed task, failing cron job or agent that is down."
        />
        <Fold title="Handled or snoozed" count={props.status.counts.setAside}>
          <Rows {...props} list="setAside" />
        </Fold>
        <OldItems count={props.status.oldSetAside} />
      </div>
    </>
  );
}

import type { Group } from "@standup/shared/model/goal-standing.ts";
import { useLastKnown } from "@standup/shared/ui/last-known.ts";
import { Empty, FirstThenRest, Fold, Heading, More } from "@standup/shared/ui/primitives.tsx";
import { useMore } from "@standup/shared/ui/queries.ts";
import { useRows } from "@standup/shared/ui/rows.tsx";
import { GROUP_LABELS, type Section } from "../model/goal.ts";
import type { GoalList } from "../server/goal-list.ts";
import { useGoalsApi } from "./api.ts";
import { GoalCard } from "./goal-card.tsx";

interface Props {
  list: GoalList;
  filter: Record<"agent" | "attention" | "q" | "cleared", string>;
}

const COLUMNS: { group: Group; empty: string; fold?: [Section, string] }[] = [
  { group: "waiting", empty: "Goals that stop to ask you something show here.", fold: ["replied", "You replied"] },
  { group: "active", empty: "Send /goal and an objective in any chat to start one.", fold: ["stalled", "Stalled"] },
  { group: "paused", empty: "Goals that you or Hermes pause show here." },
  { group: "done", empty: "Goals that the judge calls done show here." },
];

function Cards({ list, filter, section }: Props & { section: Section }) {
  const first = list.goals.filter((goal) => goal.section === section);
  const more = useMore("goals", useGoalsApi().goals.page, { ...filter, section }, first, list.sections[section]);
  // What has ended is a history, newest first.
  const { rows, ref } = useRows(more.items, ({ id }) => id, { asListed: section === "done" || section === "cleared" });
  if (list.sections[section] + rows.length === 0) return null;
  return (
    <>
      <ul ref={ref} className="su-goals" data-section={section}>
        <FirstThenRest count={2}>
          {rows.map((row) => (
            <GoalCard key={row.item.id} {...row} />
          ))}
        </FirstThenRest>
      </ul>
      <More {...more} />
    </>
  );
}

export function GoalBoard(props: Props) {
  const { list, filter } = props;
  const isSearching = Boolean(filter.q || filter.attention);
  const hasNone = !filter.cleared && COLUMNS.every(({ group }) => list.counts[group] === 0);
  // Once there, the columns stay, so that the last goal does not take the page with it as it goes.
  const hasColumns = useLastKnown(!hasNone || null);
  if (isSearching && list.goals.length === 0) return <Empty>No goal matches. Change the search or filters.</Empty>;
  if (!hasColumns)
    return <p className="su-note">No goals. Send /goal and an objective in any chat, and it shows here.</p>;
  return (
    <>
      {filter.cleared && (
        <section className="su-stack" aria-label="Cleared">
          <Heading title="Cleared" count={list.sections.cleared} />
          <Cards {...props} section="cleared" />
          {list.sections.cleared === 0 && <Empty>Goals ended with /goal clear, stop or done show here.</Empty>}
        </section>
      )}
      <div className="su-board">
        {COLUMNS.map(({ group, empty, fold }) => (
          <section key={group} className="su-stack" aria-label={GROUP_LABELS[group]}>
            <Heading title={GROUP_LABELS[group]} count={list.counts[group]}>
              {group === "done" && list.counts.done > 0 && (
                <span className="su-note">{list.counts.achieved} achieved</span>
              )}
            </Heading>
            <Cards {...props} section={group} />
            {list.counts[group] === 0 && <Empty>{isSearching ? "None match." : empty}</Empty>}
            {fold && (
              <Fold title={fold[1]} count={list.sections[fold[0]]} open={isSearching}>
                <Cards {...props} section={fold[0]} />
              </Fold>
            )}
          </section>
        ))}
      </div>
    </>
  );
}

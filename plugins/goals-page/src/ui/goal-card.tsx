import { goalTitle } from "@standup/shared/model/goal-title.ts";
import { Badge, Time } from "@standup/shared/ui/primitives.tsx";
import { useLive } from "@standup/shared/ui/queries.ts";
import { LeftNote, type Row } from "@standup/shared/ui/rows.tsx";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { Check } from "lucide-react";
import { FLAG_LABELS, type Goal, GROUP_LABELS } from "../model/goal.ts";
import { useGoalsApi } from "./api.ts";
import { RowTitle } from "./row-title.tsx";
import { useSelect } from "./selection.ts";

/** The state as Hermes recorded it, and what we make of it. */
export function GoalBadges({ goal }: { goal: Goal }) {
  const recorded =
    goal.status === "done"
      ? "Recorded done"
      : goal.parked
        ? "Active · parked"
        : goal.resumed
          ? "Active · resumed"
          : goal.status;
  return (
    <>
      {goal.achieved ? (
        <Badge tone="good">
          <Check aria-hidden /> Achieved
        </Badge>
      ) : (
        <Badge>{recorded}</Badge>
      )}
      {goal.attention.map(({ code }) => (
        <Badge key={code} tone="warn">
          {FLAG_LABELS[code]}
        </Badge>
      ))}
    </>
  );
}

export function GoalFacts({ goal: { agent, lastCheckInAt, turnsUsed, maxTurns } }: { goal: Goal }) {
  return (
    <div className="su-meta">
      <span className="su-agent">{agent}</span>
      {lastCheckInAt ? <Time at={lastCheckInAt} /> : <span>no check-in yet</span>}
      <span>
        {turnsUsed}
        {maxTurns > 0 && ` of ${maxTurns}`} turns used
      </span>
    </div>
  );
}

export const useGoal = (id: string | null) =>
  useLive("goals", useGoalsApi().goals[":id"], id ? { param: { id: encodeURIComponent(id) } } : null, {
    keepPrevious: false,
  });

export function GoalCard({ item: listed, close }: Row<Goal>) {
  const select = useSelect();
  const latest = useGoal(close ? listed.id : null);
  const goal = latest.data ?? listed;
  const moved = goal.group !== listed.group && `Now under ${goal.group ? GROUP_LABELS[goal.group] : "Cleared"}.`;
  const isOpen = useUrlParam("goal") === goal.id;
  const why = goal.attention[0]?.evidence ?? goal.lastWords ?? goal.reason?.replace(/^user-paused$/, "You paused it.");
  return (
    <li className="su-goal su-card su-openable" data-row={goal.id} tabIndex={-1} aria-current={isOpen}>
      <RowTitle title={goalTitle(goal)} onOpen={() => select({ goal: goal.id })} />
      {why && (
        <p className="su-note su-lines" dir="auto">
          {why}
        </p>
      )}
      <div className="su-meta">
        <GoalBadges goal={goal} />
        {goal.repliedAt && (
          <span>
            you replied <Time at={goal.repliedAt} />
          </span>
        )}
      </div>
      <GoalFacts goal={goal} />
      <LeftNote close={close}>{latest.isGone ? latest.error : moved}</LeftNote>
    </li>
  );
}

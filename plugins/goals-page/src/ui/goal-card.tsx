import { goalTitle } from "@standup/shared/model/goal-title.ts";
import { Badge, ChatLink, Time } from "@standup/shared/ui/primitives.tsx";
import { useUrlParam } from "@standup/shared/ui/url-state.ts";
import { Check } from "lucide-react";
import { FLAG_LABELS, type Goal } from "../model/goal.ts";
import { RowTitle } from "./row-title.tsx";
import { select } from "./selection.ts";

/** The state as Hermes recorded it, and what we make of it. */
export function GoalBadges({ goal }: { goal: Goal }) {
  const recorded = goal.status === "done" ? "Recorded done" : goal.parked ? "Active · parked" : goal.status;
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

export function GoalCard({ goal }: { goal: Goal }) {
  const isOpen = useUrlParam("goal") === goal.id;
  const why = goal.attention[0]?.evidence ?? goal.reason?.replace(/^user-paused$/, "You paused it.");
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
      {goal.hasChat && <ChatLink hidden agent={goal.agent} sessionId={goal.sessionId} data-key="c" />}
    </li>
  );
}

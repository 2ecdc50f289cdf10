import type { GoalRecord } from "@standup/shared/model/goal-record.ts";
import type { Standing, Stop } from "@standup/shared/model/goal-standing.ts";
import { borrowedTitle, goalTitle } from "@standup/shared/model/goal-title.ts";
import type { Draft, Outcome } from "./card.ts";

interface EndedGoal extends Standing {
  agent: string;
  sessionId: string;
  record: GoalRecord;
  chat: { title: string | null } | null | undefined;
}

const PAUSED_BY_HERMES: [Outcome, string] = ["failure", "Paused by Hermes"];

const KINDS: Record<Exclude<Stop, "user">, [Outcome, string]> = {
  achieved: ["success", "Goal achieved"],
  "needs-user": ["needs-you", "Goal stopped for you"],
  blocked: ["failure", "Goal blocked"],
  judge: PAUSED_BY_HERMES,
  budget: PAUSED_BY_HERMES,
  gate: PAUSED_BY_HERMES,
  other: PAUSED_BY_HERMES,
};

export function goalCard(
  { agent, sessionId, record, chat, stop, reason }: EndedGoal,
  now: number,
): Omit<Draft, "id"> | null {
  if (stop === null || stop === "user") return null;
  const [outcome, label] = KINDS[stop];
  return {
    source: "goal",
    outcome,
    agent,
    label,
    title: goalTitle({ objective: record.goal, title: borrowedTitle(record.goal, chat?.title) }),
    body: reason ?? "",
    at: record.last_turn_at ?? record.created_at ?? now,
    note: record.status === "done" && stop !== "achieved" ? "Hermes recorded this goal as done." : null,
    sessionId: chat === null ? null : sessionId,
  };
}

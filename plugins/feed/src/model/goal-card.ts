import type { GoalRecord } from "@standup/shared/model/goal-record.ts";
import type { Standing, Stop } from "@standup/shared/model/goal-standing.ts";
import { borrowedTitle, goalTitle } from "@standup/shared/model/goal-title.ts";
import type { Draft, Outcome } from "./card.ts";

interface EndedGoal extends Standing {
  agent: string;
  sessionId: string;
  repliedAt: number | null;
  record: GoalRecord;
  chat: { title: string | null } | null | undefined;
}

export const ASKS = { code: "needs-user", outcome: "needs-you", label: "Goal stopped for you" } as const;
export const REPLIED = { code: "replied", outcome: "info", label: "Goal stopped, you replied" } as const;
export const MOVED_ON = { code: "moved-on", outcome: "info", label: "Goal stopped, no longer waiting" } as const;

const PAUSED_BY_HERMES: [Outcome, string] = ["failure", "Paused by Hermes"];

const KINDS: Record<Exclude<Stop, "user">, [Outcome, string]> = {
  achieved: ["success", "Goal achieved"],
  "needs-user": [ASKS.outcome, ASKS.label],
  unconfirmed: ["info", "Goal done, unconfirmed"],
  blocked: ["failure", "Goal blocked"],
  judge: PAUSED_BY_HERMES,
  budget: PAUSED_BY_HERMES,
  gate: PAUSED_BY_HERMES,
  other: PAUSED_BY_HERMES,
};

export function goalCard(
  { agent, sessionId, record, chat, stop, reason, repliedAt }: EndedGoal,
  now: number,
): Omit<Draft, "id"> | null {
  if (stop === null || stop === "user") return null;
  const [outcome, label] = KINDS[stop];
  return {
    source: "goal",
    agent,
    ...(stop === ASKS.code && repliedAt !== null ? REPLIED : { code: stop, outcome, label }),
    title: goalTitle({ objective: record.goal, title: borrowedTitle(record.goal, chat?.title) }),
    body: reason ?? "",
    at: record.last_turn_at ?? record.created_at ?? now,
    note: record.status === "done" && stop !== "achieved" ? "Hermes recorded this goal as done." : null,
    sessionId: chat === null ? null : sessionId,
  };
}

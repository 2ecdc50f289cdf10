import type { GoalRecord } from "@standup/shared/model/goal-record.ts";
import type { Standing } from "@standup/shared/model/goal-standing.ts";
import { type FlagCode, NEXT_STEPS } from "./goal.ts";

export interface Situation extends Standing {
  record: GoalRecord;
  /** It waits for the user's words. */
  isAsked: boolean;
  flag: FlagCode | undefined;
  hasChat: boolean;
}

type Move = "reply" | "continue" | "pause" | "clear";

const needsWords = ({ isAsked, flag }: Situation) => isAsked || flag === "blocked";

/** The main one first. */
export function goalMoves(situation: Situation): Move[] {
  const { group, stop, flag, hasChat } = situation;
  if (group === null) return [];
  if (!hasChat) return ["clear"];
  if (stop === "achieved") return ["reply", "continue", "clear"];
  if (needsWords(situation)) return ["reply", "continue", "pause", "clear"];
  if (group === "active" && !flag) return ["pause", "reply", "continue", "clear"];
  return stop === "user" ? ["continue", "reply", "clear"] : ["continue", "reply", "pause", "clear"];
}

export function stepHere({ group, stop, flag, isAsked, hasChat }: Situation): string {
  if (group === null || stop === "achieved") return "";
  if (!hasChat) return "Its chat is gone. Clear it, and set it again in a new chat if you still want it.";
  if (flag) return NEXT_STEPS[flag];
  if (isAsked) return "Reply, and the agent goes on with the goal.";
  return group === "active" ? "" : "Continue it if the agent should work on.";
}

/** The faults that a turn alone does not mend. */
const TO_MEND: (FlagCode | undefined)[] = ["judge-failing", "gate-failing"];

/**
 * On Hermes 0.19, which stores a goal that needs the user as done, `/goal resume` runs nothing until the next message.
 * Later releases pause such a goal, and there it starts a turn at once, so the answer must come first.
 */
export function stepByHand(situation: Situation, where: string): string {
  const { group, stop, flag, record, hasChat } = situation;
  if (group === null || stop === "achieved" || (group === "active" && !flag)) return "";
  if (!hasChat) return "Its chat is gone. Set it again in a new chat if you still want it.";
  if (needsWords(situation)) {
    const steps = record.status === "done" ? "/goal resume, then your answer" : "your answer, then /goal resume";
    return `In ${where}, send ${steps}.`;
  }
  const first = flag && TO_MEND.includes(flag) ? `${NEXT_STEPS[flag]} ` : "";
  return `${first}In ${where}, send /goal resume, then “continue” if nothing starts. /goal clear drops it.`;
}

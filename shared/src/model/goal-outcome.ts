import type { Standing, Stop } from "./goal-standing.ts";
import type { Progress } from "./progress.ts";

const OUTCOMES: Record<Stop, Progress["outcome"]> = {
  achieved: "success",
  unconfirmed: "stopped",
  "needs-user": "needs-you",
  user: "stopped",
  blocked: "failure",
  judge: "failure",
  budget: "failure",
  gate: "failure",
  other: "failure",
};

/** How a goal ended, or null while it is active. Once the user has replied, it no longer needs them. */
export function goalOutcome(goal: Standing & { repliedAt?: number | null }): Progress["outcome"] {
  if (goal.group === "active") return null;
  return goal.stop === null || goal.repliedAt ? "stopped" : OUTCOMES[goal.stop];
}

import type { GoalRecord } from "./goal-record.ts";
import { readReason } from "./reason/read-reason.ts";

export type Group = "waiting" | "active" | "paused" | "done";

/** Why a goal is no longer running. */
export type Stop = "achieved" | "needs-user" | "blocked" | "user" | "judge" | "budget" | "gate" | "other";

/** What the stored record alone says: no clock, no process check, no transcript. */
export interface Standing {
  group: Group | null;
  stop: Stop | null;
  /** The reason that explains the present state, without Hermes's prefix. */
  reason: string | null;
  /** The words of the reason that decided `stop`. */
  matched: string | null;
}

const BLOCKED_PREFIX = /^judged? (?:unachievable|blocked):\s*/;
const NO_REASON = "no reason provided";
const MACHINE_REASON =
  /^(?:judge (?:returned empty response|reply was not JSON|error:)|empty goal$|empty response \(|(?:goal_judge )?auxiliary client unavailable)/;

const MACHINE_PAUSES: [RegExp, Stop][] = [
  [/^user(?:-| paused| interrupted)/i, "user"],
  [/^turn budget exhausted/, "budget"],
  [/^judge (?:API unreachable|model returned unparseable)/, "judge"],
  [/^quality gate/, "gate"],
];

function judged(reason: string | null, verdict: "done" | "blocked"): Standing {
  const group = verdict === "done" ? "done" : "paused";
  if (reason !== null && MACHINE_REASON.test(reason)) return { group, stop: "blocked", reason, matched: null };
  const { kind, matched } = readReason(reason === NO_REASON ? "" : (reason ?? ""), verdict);
  if (kind === "user") return { group: "waiting", stop: "needs-user", reason, matched };
  return { group, stop: kind === "achieved" ? "achieved" : "blocked", reason, matched };
}

function paused(record: GoalRecord): Standing {
  const { paused_reason: reason, last_reason: lastReason } = record;
  const pausedBy = (stop: Stop | null): Standing => ({ group: "paused", stop, reason, matched: null });
  // A resume zeroes the turns and leaves the old verdict behind.
  const wasJustBlocked = record.last_verdict === "blocked" && record.turns_used > 0;
  if (reason === null) {
    if (wasJustBlocked) return judged(lastReason, "blocked");
    return pausedBy(record.max_turns > 0 && record.turns_used >= record.max_turns ? "budget" : null);
  }
  if (BLOCKED_PREFIX.test(reason)) return judged(reason.replace(BLOCKED_PREFIX, "") || lastReason, "blocked");
  const known = MACHINE_PAUSES.find(([literal]) => literal.test(reason));
  if (known) return pausedBy(known[1]);
  // Releases differ in the prefix that they put before the judge's reason.
  return wasJustBlocked && lastReason && reason.endsWith(lastReason)
    ? judged(lastReason, "blocked")
    : pausedBy("other");
}

export function standingOf(record: GoalRecord): Standing {
  switch (record.status) {
    case "active":
      // A resume zeroes the turns and leaves the old verdict behind.
      return { group: "active", stop: null, reason: record.turns_used > 0 ? record.last_reason : null, matched: null };
    case "paused":
      return paused(record);
    case "done":
      return judged(record.last_reason, "done");
    case "cleared":
      return { group: null, stop: null, reason: record.last_reason, matched: null };
  }
}

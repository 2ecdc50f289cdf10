import type { GoalRecord } from "./goal-record.ts";
import { readReason } from "./reason/read-reason.ts";
import type { Verdict } from "./reason/reader.ts";

export type Group = "waiting" | "active" | "paused" | "done";

/** Why a goal is no longer running. `unconfirmed` is recorded as done, with no sign of whether it succeeded. */
export type Stop =
  "achieved" | "unconfirmed" | "needs-user" | "blocked" | "user" | "judge" | "budget" | "gate" | "other";

/** What the stored record alone says: no clock, no process check, no transcript. */
export interface Standing {
  group: Group | null;
  stop: Stop | null;
  /** The reason that explains the present state, without Hermes's prefix. */
  reason: string | null;
  /** The words of the reason that weighed most for `stop`. */
  matched: string | null;
}

const BLOCKED_PREFIX = /^judged? (?:unachievable|blocked):\s*/;
/** What Hermes writes in place of a reason. */
const MACHINE_REASON =
  /^(?:judge (?:returned empty response|reply was not JSON|error:)|no reason provided$|empty goal$|empty response \(|(?:goal_judge )?auxiliary client unavailable)/;

const MACHINE_PAUSES: [RegExp, Stop][] = [
  [/^user(?:-| paused| interrupted)/i, "user"],
  [/^turn budget exhausted/, "budget"],
  [/^judge (?:API unreachable|model returned unparseable)/, "judge"],
  [/^quality gate/, "gate"],
];

const STOPS = { achieved: "achieved", unconfirmed: "unconfirmed", user: "needs-user", stopped: "blocked" } as const;

function judged(reason: string | null, verdict: Verdict): Standing {
  const judgesWords = reason === null || MACHINE_REASON.test(reason) ? "" : reason;
  const { kind, matched } = readReason(judgesWords, verdict);
  const group = kind === "user" ? "waiting" : verdict === "done" ? "done" : "paused";
  return { group, stop: STOPS[kind], reason, matched };
}

function done({ last_reason: reason, waiting_on_delegations }: GoalRecord): Standing {
  // The key came after the `blocked` verdict, and a judge that has that verdict says `done` only of a success.
  if (waiting_on_delegations === undefined) return judged(reason, "done");
  return { group: "done", stop: "achieved", reason, matched: null };
}

/**
 * For a record that compression copied after its verdict. The release that copied it added the key, and may be later
 * than the one that judged it, so only the reason can show a win. A stop that it shows may be a win that is misread.
 */
export function standingOfCopy<T extends Standing>(goal: T): T {
  const isDoubtful = goal.stop === "achieved" && judged(goal.reason, "done").stop !== "achieved";
  return isDoubtful ? { ...goal, stop: "unconfirmed" } : goal;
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
      return done(record);
    case "cleared":
      return { group: null, stop: null, reason: record.last_reason, matched: null };
  }
}

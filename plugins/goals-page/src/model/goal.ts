import type { Group } from "@standup/shared/model/goal-standing.ts";

export const FLAG_CODES = [
  "blocked",
  "judge-failing",
  "budget-exhausted",
  "gate-failing",
  "auto-paused",
  "stalled",
  "wait-overdue",
] as const;

export type FlagCode = (typeof FLAG_CODES)[number];

export interface Flag {
  code: FlagCode;
  evidence: string;
}

/** A group as the page shows it: answered goals fold under Waiting on you, and stalled ones under Active. */
export const SECTIONS = ["waiting", "replied", "active", "stalled", "paused", "done", "cleared"] as const;
export type Section = (typeof SECTIONS)[number];

export interface Goal {
  id: string;
  agent: string;
  sessionId: string;
  /** False when the chat is gone, so there is nothing to open. */
  hasChat: boolean;
  objective: string;
  /** The chat's title, when the objective is only a URL. */
  title: string | null;
  status: string;
  group: Group | null;
  section: Section;
  achieved: boolean;
  /** Recorded as done, with a reason that shows neither a success nor a stop. */
  unconfirmed: boolean;
  attention: Flag[];
  reason: string | null;
  lastCheckInAt: string | null;
  repliedAt: string | null;
  /** What the agent said after the user wrote to a waiting goal. While `repliedAt` is null, it is asking again. */
  lastWords: string | null;
  /** Resumed, and no turn has been judged since. A resume alone runs nothing. */
  resumed: boolean;
  turnsUsed: number;
  maxTurns: number;
  parked: boolean;
}

export interface Wait {
  on: string;
  reason: string | null;
  since: string | null;
  until: string | null;
}

export interface GoalDetail extends Goal {
  createdAt: string | null;
  /** The words of the reason that decided the group or the flag. */
  matched: string | null;
  judge: { verdict: string | null; reason: string | null; beforeResume: boolean };
  outcome: string | null;
  subgoals: string[];
  verification: string | null;
  constraints: string | null;
  boundaries: string | null;
  stopWhen: string | null;
  gates: { command: string; exitCode: number | null; attempts: number; maxRetries: number; output: string | null }[];
  wait: Wait | null;
  chat: {
    title: string | null;
    tokens: { input: number; output: number } | null;
    cost: { usd: number; estimated: boolean } | null;
  } | null;
}

export const GROUP_LABELS: Record<Group, string> = {
  waiting: "Waiting on you",
  active: "Active",
  paused: "Paused",
  done: "Done",
};

export const FLAG_LABELS: Record<FlagCode, string> = {
  blocked: "Blocked",
  "judge-failing": "Judge failing",
  "budget-exhausted": "Out of turns",
  "gate-failing": "Gate failing",
  "auto-paused": "Paused by Hermes",
  stalled: "Stalled",
  "wait-overdue": "Wait overdue",
};

export const NEXT_STEPS: Record<FlagCode, string> = {
  blocked: "Tell the agent how to get past the obstacle, or clear the goal.",
  "judge-failing": "Check auxiliary.goal_judge in this profile's config.yaml before you continue.",
  "budget-exhausted": "Continue it with a fresh budget of turns, or clear it.",
  "gate-failing": "Fix what the gate checks, or send /goal gate remove in the chat, before you continue.",
  "auto-paused": "Read the last messages, then continue it or clear it.",
  stalled: "Continue it to start the next turn, or clear it.",
  "wait-overdue": "Nothing wakes a parked goal by itself. Continue it, or clear it.",
};

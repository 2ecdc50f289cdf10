import type { StoredGoal } from "@standup/shared/hermes/goal-table.ts";
import { borrowedTitle } from "@standup/shared/model/goal-title.ts";
import type { Halt } from "@standup/shared/model/status.ts";
import { clip } from "@standup/shared/model/text.ts";
import { iso } from "@standup/shared/model/time.ts";
import { waitOf } from "../model/attention.ts";
import type { Flag, Goal, GoalDetail, Section } from "../model/goal.ts";

/** A goal as judged at one moment. */
export interface JudgedGoal {
  id: string;
  achieved: boolean;
  /** For a closed goal, each use reads it anew. */
  readonly stored: StoredGoal;
  flags: Flag[];
  section: Section;
  halted: Halt | undefined;
  /** What the lists are ordered by. */
  at: number;
  /** What a search looks in, from the first one on. */
  words: string | undefined;
}

export const CARD_TEXT = 200;
export const FULL_TEXT = 20_000;
const LIST_ITEMS = 100;

export function toGoal({ stored, flags, section, halted, achieved }: JudgedGoal, limit: number): Goal {
  const { record, chat } = stored;
  return {
    id: stored.id,
    agent: stored.agent,
    sessionId: stored.sessionId,
    hasChat: chat !== null,
    objective: clip(record.goal, limit),
    title: borrowedTitle(record.goal, chat?.title),
    status: record.status,
    group: stored.group,
    section,
    achieved,
    unconfirmed: stored.stop === "unconfirmed",
    attention: flags.map(({ code, evidence }) => ({ code, evidence: clip(evidence, limit) })),
    reason: stored.reason && clip(stored.reason, limit),
    lastCheckInAt: iso(record.last_turn_at),
    repliedAt: iso(stored.repliedAt),
    lastWords: stored.lastWords && clip(stored.lastWords.text, limit),
    resumed: halted === "resumed",
    turnsUsed: record.turns_used,
    maxTurns: record.max_turns,
    parked: waitOf(record) !== null,
  };
}

export function toDetail(goal: JudgedGoal): GoalDetail {
  const { record, chat, matched } = goal.stored;
  const cut = (text: string | null | undefined) => (text ? clip(text, FULL_TEXT) : null);
  return {
    ...toGoal(goal, FULL_TEXT),
    createdAt: iso(record.created_at),
    matched,
    judge: {
      verdict: cut(record.last_verdict),
      reason: cut(record.last_reason),
      beforeResume: record.turns_used === 0 && record.status !== "done",
    },
    outcome: cut(record.contract?.outcome),
    subgoals: record.subgoals.slice(0, LIST_ITEMS).map((subgoal) => clip(subgoal, FULL_TEXT)),
    verification: cut(record.contract?.verification),
    constraints: cut(record.contract?.constraints),
    boundaries: cut(record.contract?.boundaries),
    stopWhen: cut(record.contract?.stop_when),
    gates: record.gates.slice(0, LIST_ITEMS).map((gate) => ({
      command: clip(gate.command, FULL_TEXT),
      exitCode: gate.last_exit_code,
      attempts: gate.attempts,
      maxRetries: gate.max_retries,
      output: cut(gate.last_output_tail),
    })),
    wait: waitOf(record),
    chat: chat ? { title: chat.title, tokens: chat.tokens, cost: chat.cost } : null,
  };
}

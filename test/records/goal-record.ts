import { ago, type Seconds } from "./time.ts";

interface GoalContract {
  outcome: string;
  verification: string;
  constraints: string;
  boundaries: string;
  stop_when: string;
}

export interface GoalGate {
  command: string;
  timeout_seconds: number;
  max_retries: number;
  attempts: number;
  last_exit_code: number | null;
  last_output_tail: string;
}

/** The JSON under `goal:<session id>`. Only releases after 0.20 write the optional fields. */
export interface GoalRecord {
  goal: string;
  status: string;
  turns_used: number;
  max_turns: number;
  created_at: Seconds;
  last_turn_at: Seconds;
  last_verdict: string | null;
  last_reason: string | null;
  paused_reason: string | null;
  consecutive_parse_failures: number;
  consecutive_transport_failures: number;
  subgoals: string[];
  waiting_on_pid: number | null;
  waiting_on_session: string | null;
  waiting_until: Seconds;
  waiting_reason: string | null;
  waiting_since: Seconds;
  contract: GoalContract;
  waiting_on_delegations?: number;
  gates?: GoalGate[];
}

export type GoalFields = Partial<Omit<GoalRecord, "contract">> & { contract?: Partial<GoalContract> };

/** By default an active goal, set half an hour ago and last judged five minutes ago. */
export function goalRecord({ contract, ...fields }: GoalFields = {}): GoalRecord {
  const lastTurnAt = fields.last_turn_at ?? Math.max(ago({ minutes: 5 }), fields.created_at ?? 0);
  const isDone = fields.status === "done";
  return {
    goal: "Move the nightly export to the new bucket",
    status: "active",
    turns_used: 3,
    max_turns: 20,
    created_at: (lastTurnAt || ago({ minutes: 5 })) - 25 * 60,
    last_turn_at: lastTurnAt,
    last_verdict: isDone ? "done" : "continue",
    last_reason: isDone ? "The work is complete and its checks pass." : "The work is under way, with steps remaining.",
    paused_reason: fields.status === "paused" ? "user-paused" : null,
    consecutive_parse_failures: 0,
    consecutive_transport_failures: 0,
    subgoals: [],
    waiting_on_pid: null,
    waiting_on_session: null,
    waiting_until: 0,
    waiting_reason: null,
    waiting_since: 0,
    contract: { outcome: "", verification: "", constraints: "", boundaries: "", stop_when: "", ...contract },
    ...fields,
  };
}

export const goalGate = (fields: Partial<GoalGate> & { command: string }): GoalGate => ({
  timeout_seconds: 300,
  max_retries: 3,
  attempts: 0,
  last_exit_code: null,
  last_output_tail: "",
  ...fields,
});

/** The fields that Hermes sets for each way a goal stops. Spread one into a goal. */
export const stopped = {
  done: (reason: string): GoalFields => ({ status: "done", last_verdict: "done", last_reason: reason }),
  /** The `blocked` verdict of releases after 0.21.0. */
  blocked: (reason: string): GoalFields => ({
    status: "paused",
    last_verdict: "blocked",
    last_reason: reason,
    paused_reason: `judged unachievable: ${reason}`,
  }),
  byUser: (): GoalFields => ({ status: "paused", paused_reason: "user-paused" }),
  outOfTurns: (turns = 20): GoalFields => ({
    status: "paused",
    turns_used: turns,
    max_turns: turns,
    paused_reason: `turn budget exhausted (${turns}/${turns})`,
  }),
  judgeUnreachable: (failures = 5): GoalFields => ({
    status: "paused",
    turns_used: failures,
    consecutive_transport_failures: failures,
    last_reason: "judge error: AuthenticationError",
    paused_reason: `judge API unreachable ${failures} turns in a row (check auxiliary.goal_judge provider/key in config.yaml)`,
  }),
  judgeUnreadable: (failures = 3): GoalFields => ({
    status: "paused",
    turns_used: failures,
    consecutive_parse_failures: failures,
    last_reason: "judge returned empty response",
    paused_reason: `judge model returned unparseable output ${failures} turns in a row`,
  }),
  gateExhausted: (command: string, output: string): GoalFields => ({
    status: "paused",
    gates: [goalGate({ command, attempts: 4, last_exit_code: 1, last_output_tail: output })],
    paused_reason: `quality gate exhausted 3 retries: $ ${command}`,
  }),
};

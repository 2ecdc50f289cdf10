import * as z from "zod";
import { countOf, describeIssues, maskedTextOf, numberOf, textOf } from "./fields.ts";
import { maskSecrets } from "./secrets.ts";
import { hermesTime } from "./time.ts";

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const NONE: readonly never[] = [];

const listOf = <T>(items: unknown, read: (item: unknown) => T | null): readonly T[] =>
  Array.isArray(items) && items.length > 0 ? items.map(read).filter((item) => item !== null) : NONE;

function gateOf(gate: unknown) {
  if (!isObject(gate) || typeof gate.command !== "string") return null;
  return {
    command: maskSecrets(gate.command),
    attempts: countOf(gate.attempts),
    max_retries: countOf(gate.max_retries),
    last_exit_code: numberOf(gate.last_exit_code),
    last_output_tail: maskedTextOf(gate.last_output_tail),
  };
}

const contractOf = (contract: Fields) => ({
  outcome: maskedTextOf(contract.outcome),
  verification: maskedTextOf(contract.verification),
  constraints: maskedTextOf(contract.constraints),
  boundaries: maskedTextOf(contract.boundaries),
  stop_when: maskedTextOf(contract.stop_when),
});

/** All that can make a row unusable. The other fields need no schema, which would cost more than the rest of a read. */
const required = z.object(
  {
    goal: z.string("is not text"),
    status: z.enum(["active", "paused", "done", "cleared"], {
      error: ({ input }) => (typeof input === "string" ? `"${input.slice(0, 40)}" is unknown` : "is missing"),
    }),
  },
  "it is not a JSON object",
);

const delegationsOf = (ids: unknown) => (ids === undefined ? ids : countOf(Array.isArray(ids) ? ids.length : ids));

const recordOf = ({ goal, status }: z.output<typeof required>, row: Fields) => ({
  goal: maskSecrets(goal),
  status,
  turns_used: countOf(row.turns_used),
  max_turns: countOf(row.max_turns),
  created_at: hermesTime(row.created_at),
  last_turn_at: hermesTime(row.last_turn_at),
  last_verdict: maskedTextOf(row.last_verdict),
  last_reason: maskedTextOf(row.last_reason),
  paused_reason: maskedTextOf(row.paused_reason),
  consecutive_parse_failures: countOf(row.consecutive_parse_failures),
  consecutive_transport_failures: countOf(row.consecutive_transport_failures),
  subgoals: listOf(row.subgoals, maskedTextOf),
  contract: isObject(row.contract) ? contractOf(row.contract) : null,
  gates: listOf(row.gates, gateOf),
  waiting_on_pid: countOf(row.waiting_on_pid),
  waiting_on_session: maskedTextOf(row.waiting_on_session),
  /** Undefined in the records of releases whose judge has no `blocked` verdict. */
  waiting_on_delegations: delegationsOf(row.waiting_on_delegations),
  waiting_until: hermesTime(row.waiting_until),
  waiting_since: hermesTime(row.waiting_since),
  waiting_reason: maskedTextOf(row.waiting_reason),
});

/** A `goal:<session>` row under Hermes's own field names, with times in milliseconds and secrets masked. */
export type GoalRecord = ReturnType<typeof recordOf>;
export type Gate = GoalRecord["gates"][number];

type Unmasked = Pick<GoalRecord, "goal" | "paused_reason">;

export function parseGoalRecord(json: string): { record: GoalRecord; unmasked: Unmasked } | { error: string } {
  let row: Fields;
  try {
    row = JSON.parse(json);
  } catch {
    return { error: "it is not valid JSON" };
  }
  const { data, error } = required.safeParse(row);
  if (error) return { error: describeIssues(error) };
  return { record: recordOf(data, row), unmasked: { goal: data.goal, paused_reason: textOf(row.paused_reason) } };
}

/** Parked on a process or on delegated tasks, rather than on a timer. */
export const waitsOnWork = (record: GoalRecord) =>
  Boolean(record.waiting_on_session || record.waiting_on_pid || record.waiting_on_delegations);

import * as z from "zod";
import { describeIssues, looseCount, looseText, looseTime } from "./fields.ts";

const listOf = <T>(item: z.ZodType<T | null>) =>
  z
    .array(item)
    .transform((items) => items.filter((entry) => entry !== null))
    .catch([]);

const gate = z.object({
  command: z.string(),
  attempts: looseCount,
  max_retries: looseCount,
  last_exit_code: z.number().nullable().catch(null),
  last_output_tail: looseText,
});

const contract = z.object({
  outcome: looseText,
  verification: looseText,
  constraints: looseText,
  boundaries: looseText,
  stop_when: looseText,
});

const schema = z.object(
  {
    goal: z.string("is not text"),
    status: z.enum(["active", "paused", "done", "cleared"], {
      error: ({ input }) => (typeof input === "string" ? `"${input.slice(0, 40)}" is unknown` : "is missing"),
    }),
    turns_used: looseCount,
    max_turns: looseCount,
    created_at: looseTime,
    last_turn_at: looseTime,
    last_verdict: looseText,
    last_reason: looseText,
    paused_reason: looseText,
    consecutive_parse_failures: looseCount,
    consecutive_transport_failures: looseCount,
    subgoals: listOf(looseText),
    contract: contract.nullable().catch(null),
    gates: listOf(gate.nullable().catch(null)),
    waiting_on_pid: looseCount,
    waiting_on_session: looseText,
    waiting_on_delegations: z.preprocess((ids) => (Array.isArray(ids) ? ids.length : ids), looseCount).default(0),
    waiting_until: looseTime,
    waiting_since: looseTime,
    waiting_reason: looseText,
  },
  "it is not a JSON object",
);

/** A `goal:<session>` row under Hermes's own field names, with times in milliseconds. */
export type GoalRecord = z.output<typeof schema>;
export type Gate = GoalRecord["gates"][number];

export function parseGoalRecord(json: string): { record: GoalRecord } | { error: string } {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return { error: "it is not valid JSON" };
  }
  const result = schema.safeParse(value);
  return result.success ? { record: result.data } : { error: describeIssues(result.error) };
}

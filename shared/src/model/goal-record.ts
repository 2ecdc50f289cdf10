import * as z from "zod";
import { describeIssues, looseCount, looseText, looseTime, maskedText } from "./fields.ts";
import { maskSecrets } from "./secrets.ts";

const listOf = <T>(item: z.ZodType<T | null>) =>
  z
    .array(item)
    .transform((items) => items.filter((entry) => entry !== null))
    .catch([]);

const gate = z.object({
  command: z.string().transform(maskSecrets),
  attempts: looseCount,
  max_retries: looseCount,
  last_exit_code: z.number().nullable().catch(null),
  last_output_tail: maskedText,
});

const contract = z.object({
  outcome: maskedText,
  verification: maskedText,
  constraints: maskedText,
  boundaries: maskedText,
  stop_when: maskedText,
});

const schema = z.object(
  {
    goal: z.string("is not text").transform(maskSecrets),
    status: z.enum(["active", "paused", "done", "cleared"], {
      error: ({ input }) => (typeof input === "string" ? `"${input.slice(0, 40)}" is unknown` : "is missing"),
    }),
    turns_used: looseCount,
    max_turns: looseCount,
    created_at: looseTime,
    last_turn_at: looseTime,
    last_verdict: maskedText,
    last_reason: maskedText,
    paused_reason: maskedText,
    consecutive_parse_failures: looseCount,
    consecutive_transport_failures: looseCount,
    subgoals: listOf(maskedText),
    contract: contract.nullable().catch(null),
    gates: listOf(gate.nullable().catch(null)),
    waiting_on_pid: looseCount,
    waiting_on_session: maskedText,
    /** Undefined in the records of releases whose judge has no `blocked` verdict. */
    waiting_on_delegations: z.preprocess((ids) => (Array.isArray(ids) ? ids.length : ids), looseCount).optional(),
    waiting_until: looseTime,
    waiting_since: looseTime,
    waiting_reason: maskedText,
  },
  "it is not a JSON object",
);

/** A `goal:<session>` row under Hermes's own field names, with times in milliseconds and secrets masked. */
export type GoalRecord = z.output<typeof schema>;
export type Gate = GoalRecord["gates"][number];

const unmasked = z.object({ goal: z.string(), paused_reason: looseText });

export function parseGoalRecord(
  json: string,
): { record: GoalRecord; unmasked: z.output<typeof unmasked> } | { error: string } {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return { error: "it is not valid JSON" };
  }
  const result = schema.safeParse(value);
  return result.success
    ? { record: result.data, unmasked: unmasked.parse(value) }
    : { error: describeIssues(result.error) };
}

/** Parked on a process or on delegated tasks, rather than on a timer. */
export const waitsOnWork = (record: GoalRecord) =>
  Boolean(record.waiting_on_session || record.waiting_on_pid || record.waiting_on_delegations);

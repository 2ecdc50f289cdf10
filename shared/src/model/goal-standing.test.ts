import fc from "fast-check";
import { expect, test } from "vitest";
import { parseGoalRecord } from "./goal-record.ts";
import { standingOf } from "./goal-standing.ts";

const SEEDED = { seed: 20_260_301, numRuns: 1500 };
const STOPS = [
  "The agent needs the user to approve the release.",
  "The source data no longer exists, so the goal cannot be completed.",
  "judge error: TimeoutError",
  "judge reply was not JSON: 'All checks pass.'",
];

const anything = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.double(), fc.string({ unit: "binary" }));
const mostly = (...usual: unknown[]) => fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...usual) }, anything);
const LOOSE_FIELDS = `turns_used max_turns created_at last_turn_at consecutive_parse_failures subgoals contract gates
  waiting_on_pid waiting_on_session waiting_on_delegations waiting_until waiting_since from_a_later_release`;

const rows = fc.record(
  {
    ...Object.fromEntries(LOOSE_FIELDS.split(/\s+/).map((name) => [name, mostly(0, 3, 1_800_000_000)])),
    goal: fc.string({ unit: "binary" }),
    status: fc.constantFrom("active", "paused", "done", "cleared"),
    last_verdict: mostly("done", "blocked", "continue"),
    last_reason: mostly("The work is complete and its checks pass.", ...STOPS),
    paused_reason: mostly(null, "user-paused", "judged unachievable: ", "judge blocked: All checks pass."),
  },
  { requiredKeys: ["goal", "status"] },
);

function standing(row: object) {
  const parsed = parseGoalRecord(JSON.stringify(row));
  if ("error" in parsed) throw new Error(parsed.error);
  return standingOf(parsed.record);
}

test("text that is no goal gives a cause, and never throws", () => {
  const refused = (text: string) => expect(parseGoalRecord(text)).toEqual({ error: expect.stringMatching(/\w/) });
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.json()), (text) => void refused(text)),
    SEEDED,
  );
});

test("a row with a goal and a status is read whatever else it holds, into a group that its status allows", () => {
  const allowed = { active: ["active"], paused: ["paused", "waiting"], done: ["done", "waiting"], cleared: [null] };
  fc.assert(
    fc.property(rows, (row) => void expect(allowed[row.status]).toContain(standing(row).group)),
    SEEDED,
  );
});

test("only a done goal is achieved, and on an older record never one that stopped", () => {
  let achieved = 0;
  fc.assert(
    fc.property(rows, (row) => {
      if (standing(row).stop !== "achieved") return;
      achieved++;
      expect(row.status).toBe("done");
      if (!("waiting_on_delegations" in row)) expect(STOPS).not.toContain(row.last_reason);
    }),
    SEEDED,
  );
  expect(achieved).toBeGreaterThan(0);
});

const doneWith = (last_reason: string | null, fields = {}) =>
  standing({ goal: "Ship it", status: "done", last_verdict: "done", last_reason, ...fields });

test.each([...STOPS, "Exports now wait for a manager's approval.", "no reason provided", null])(
  "done from a judge that could have said blocked is achieved, though its reason is %j",
  (reason) => {
    for (const waiting_on_delegations of [0, null, []])
      expect(doneWith(reason, { waiting_on_delegations })).toEqual({
        group: "done",
        stop: "achieved",
        reason,
        matched: null,
      });
  },
);

test.each([
  null,
  "no reason provided",
  "judge error: TimeoutError",
  "judge reply was not JSON: 'All checks pass.'",
  "Ο πράκτορας περιμένει την απάντηση του χρήστη.",
])("an older done record with the reason %j is unconfirmed", (reason) => {
  expect(doneWith(reason)).toEqual({ group: "done", stop: "unconfirmed", reason, matched: null });
});

import { expect, test } from "vitest";
import { goalTable, type StoredGoal } from "./goal-table.ts";

const achieved = (id: string, changes = {}) =>
  ({
    id,
    sessionId: id,
    fingerprint: id,
    group: "done",
    stop: "achieved",
    reason: null,
    record: { last_turn_at: 1, last_verdict: "done" },
    ...changes,
  }) as StoredGoal;

test("one profile may have more done goals than a call takes arguments", () => {
  const rows = Array.from({ length: 150_000 }, (_, index) => achieved(String(index)));
  expect(goalTable(rows).done.summary.size).toBe(rows.length);
});

test("a win that turns out to be a compression copy changes how the list looks", () => {
  const copy = achieved("goal");
  const leftover = achieved("goal", { sessionId: "parent", group: null, stop: null });
  const [before, after] = [goalTable([copy]).done.summary, goalTable([copy, leftover]).done.summary];
  expect([before.achieved, after.achieved]).toEqual([1, 0]);
  expect(after.looks).not.toBe(before.looks);
});

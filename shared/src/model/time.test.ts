import { expect, test } from "vitest";
import { ago } from "./ago.ts";
import { DAY, HOUR, hermesTime, iso, MINUTE } from "./time.ts";

const NOON = Date.UTC(2026, 5, 10, 12);

test.each([NOON / 1000, String(NOON / 1000), "2026-06-10T14:00:00.000000+02:00"])("%j is a time", (value) => {
  expect(hermesTime(value)).toBe(NOON);
});

test.each([0, -5, "", "turn 3", "2026-13-45", NOON, Number.NaN, true, [1], null])("%j is no time", (value) => {
  expect(hermesTime(value)).toBeNull();
});

test.each([
  [59_000, "just now"],
  [5 * MINUTE, "5m ago"],
  [47 * HOUR, "47h ago"],
  [3 * DAY, "3d ago"],
  [-2 * HOUR, "in 2h"],
])("%i ms ago reads %j", (length, text) => {
  expect(ago(iso(NOON - length), NOON)).toBe(text);
});

import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { periodOf, timeAt, when } from "./period.ts";
import { DAY, iso } from "./time.ts";

const now = Date.parse("2026-03-29T22:30Z");

test.each([
  ["24h", "since", "UTC", "2026-03-28T22:30"],
  ["7d", "since", "Asia/Tokyo", "2026-03-22T22:30"],
  ["today", "since", "Europe/Berlin", "2026-03-29T22:00"],
  ["today", "since", "America/Los_Angeles", "2026-03-29T07:00"],
  // The clocks went forward, so this day has 23 hours.
  ["yesterday", "since", "Europe/Berlin", "2026-03-28T23:00"],
  ["yesterday", "until", "Europe/Berlin", "2026-03-29T22:00"],
  ["2026-02-28", "until", "Asia/Kathmandu", "2026-02-28T18:15"],
  ["2026-03-01T09:00", "until", "Europe/Berlin", "2026-03-01T08:00"],
  ["2026-03-01T09:00:00-05:00", "since", "Europe/Berlin", "2026-03-01T14:00"],
] as const)("%s as %s in %s is %s UTC", (text, side, timeZone, expected) => {
  expect(iso(timeAt(when.parse(text), side, { now, timeZone }))).toBe(`${expected}:00.000Z`);
});

test.each(["2026-02-30", "7", "7w", "last week", "-1d"])("%s is refused with examples", (text) => {
  expect(when.safeParse(text).error?.issues[0]?.message).toContain("24h or 7d");
});

test("a period lasts a day unless told, ends now at the latest, and cannot run backwards", () => {
  expect(periodOf({ until: "2030-01-01" }, { now })).toEqual({ since: now - DAY, until: now + 1 });
  expect(() => periodOf({ since: "1d", until: "2d" }, { now })).toThrow("since: must not be after until");
});

test("in every zone, each day ends where the next begins", () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf("timeZone"));
  const property = fc.property(zones, fc.integer({ min: 0, max: 730 }), (timeZone, back) => {
    const day = (ago: number) => iso(now - ago * DAY).slice(0, 10);
    expect(timeAt(day(back + 1), "until", { now, timeZone })).toBe(timeAt(day(back), "since", { now, timeZone }));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  ["2026-03-29", "2026-03-28T23:00", "2026-03-29T22:00"],
  ["2025-10-26", "2025-10-25T22:00", "2025-10-26T23:00"],
  ["2026-03-01T09:00", "2026-02-28T08:00", "2026-03-01T08:00"],
  ["today", "2026-03-28T22:30", "2026-03-29T22:30"],
])("until %s alone, in Berlin, is %s to %s UTC", (until, ...expected) => {
  const period = periodOf({ until }, { now, timeZone: "Europe/Berlin" });
  expect([period.since, period.until].map((time) => iso(time).slice(0, 16))).toEqual(expected);
});

test.each([
  ["America/Havana", "America/Halifax", "2026-03-08", "2026-03-08T04:00"],
  ["America/Santiago", "Australia/Adelaide", "2026-04-05", "2026-04-04T13:30"],
  // Midnight comes twice, and then not at all.
  ["America/Santiago", "Atlantic/Azores", "2026-10-25", "2026-10-25T00:00"],
  ["Europe/Berlin", "America/Nuuk", "2026-03-29", "2026-03-29T01:00"],
])("a machine in %s finds the start of a day on which the clocks of %s change", (own, timeZone, day, expected) => {
  vi.stubEnv("TZ", own);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(iso(timeAt(day, "since", { now, timeZone }))).toBe(`${expected}:00.000Z`);
});

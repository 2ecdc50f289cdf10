import { TZDateMini } from "@date-fns/tz/date/mini";
import { tzOffset } from "@date-fns/tz/tzOffset";
import * as z from "zod";
import { StandupError } from "./errors.ts";
import { DAY, HOUR, MINUTE } from "./time.ts";

/** From `since` up to, but not including, `until`. */
export interface Period {
  since: number;
  until: number;
}

/** Where and when the user is. With no zone, days are this machine's. */
export interface Calendar {
  now: number;
  timeZone?: string;
}

const AGE = /^(\d{1,5})([hd])$/;
const DAYS_BACK: Record<string, number> = { today: 0, yesterday: 1 };
const WHEN =
  "must be an age such as 24h or 7d, today, yesterday, a date such as 2026-03-01, or a time such as 2026-03-01T09:00Z";

/** A moment or a whole day, as the user writes it. */
export const when = z.union(
  [
    z.string().regex(AGE, WHEN),
    z.enum(["today", "yesterday"]),
    z.iso.date(WHEN),
    z.iso.datetime({ offset: true, local: true, error: WHEN }),
  ],
  WHEN,
);

const knownZones = new Set<string>();

export function isTimeZone(name: string): boolean {
  try {
    // Building a format takes longer than a whole report.
    if (!knownZones.has(name) && new Intl.DateTimeFormat("en", { timeZone: name })) knownZones.add(name);
    return true;
  } catch {
    return false;
  }
}

export const timeZoneName = z.string().refine(isTimeZone, "must be a time zone such as Europe/Berlin");

/** A date whose fields read as the clocks in that zone do. */
export const wallClock = (time: number, timeZone?: string): Date =>
  timeZone ? new TZDateMini(time, timeZone) : new Date(time);

/**
 * When that zone's clocks first show `wall`, which is given as if in UTC. A time that they skip counts on past the jump.
 * TZDate's own constructor goes through this machine's zone, and is an hour off when both change their clocks.
 */
function firstShown(wall: number, timeZone: string): number {
  const offsetAt = (time: number) => tzOffset(timeZone, new Date(time)) * MINUTE;
  const [before, after] = [wall - offsetAt(wall - DAY), wall - offsetAt(wall + DAY)];
  return [before, after].find((time) => time + offsetAt(time) === wall) ?? before;
}

/** The time that a `when` names. A day stands for its start, or for its end as the `until` of a period. */
export function timeAt(text: string, side: keyof Period, { now, timeZone }: Calendar): number {
  const [, count, unit] = AGE.exec(text) ?? [];
  if (count) return now - Number(count) * (unit === "h" ? HOUR : DAY);
  if (/T.*(Z|[+-]\d\d:\d\d)$/.test(text)) return Date.parse(text);
  const today = wallClock(now, timeZone);
  const back = DAYS_BACK[text];
  const [year = 0, month = 1, day = 1, hour = 0, minute = 0, second = 0] =
    back === undefined
      ? text.split(/[-T:]/).map(Number)
      : [today.getFullYear(), today.getMonth() + 1, today.getDate() - back];
  const wall = [year, month - 1, day + Number(side === "until" && !text.includes("T")), hour, minute, second] as const;
  return timeZone ? firstShown(Date.UTC(...wall), timeZone) : new Date(...wall).getTime();
}

/** It ends now at the latest, and without `since` is the past day that `until` names, or else 24 hours. */
export function periodOf(given: { since?: string; until?: string }, calendar: Calendar): Period {
  const end = Math.min(given.until ? timeAt(given.until, "until", calendar) : Infinity, calendar.now);
  const start = timeAt(given.since || given.until || "24h", "since", calendar);
  const since = given.since || (start < end && end < calendar.now) ? start : end - DAY;
  if (since > end) throw new StandupError("invalid", `since: must not be after ${given.until ? "until" : "now"}`);
  // What happens in this very millisecond belongs to a period that reaches the present.
  return { since, until: end === calendar.now ? end + 1 : end };
}

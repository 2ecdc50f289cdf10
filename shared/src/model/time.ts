export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const LATEST_PLAUSIBLE = Date.UTC(2200, 0);
// Date.parse alone finds a date in almost any text that holds a number.
const ISO_DATE = /^\d{4}-\d\d-\d\d/;

/** Milliseconds from one of Hermes's times: epoch seconds or ISO text. Zero and nonsense mean unset. */
export function hermesTime(value: unknown): number | null {
  if (typeof value !== "number" && typeof value !== "string") return null;
  const time = typeof value === "string" && ISO_DATE.test(value) ? Date.parse(value) : Number(value) * SECOND;
  return time > 0 && time < LATEST_PLAUSIBLE ? time : null;
}

export function iso(time: number): string;
export function iso(time: number | null): string | null;
export function iso(time: number | null): string | null {
  return time === null ? null : new Date(time).toISOString();
}

export function latest(...times: (number | null | undefined)[]): number | null {
  return Math.max(0, ...times.map((time) => time ?? 0)) || null;
}

/** The first of these times that is still to come, or infinity. */
export const soonestAfter = (now: number, times: number[]) =>
  times.reduce((soonest, at) => (at > now ? Math.min(soonest, at) : soonest), Infinity);

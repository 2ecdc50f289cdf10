import { chosen } from "@standup/shared/model/fields.ts";
import { timeAt, timeZoneName, when } from "@standup/shared/model/period.ts";
import * as z from "zod";
import { OUTCOMES, SOURCES } from "./card.ts";

export const cardFilter = z.object({
  agent: chosen(z.string()),
  source: chosen(z.enum(SOURCES)),
  outcome: chosen(z.enum(OUTCOMES)),
  q: chosen(z.string().trim().max(200, "is longer than 200 characters")),
  since: chosen(when),
  until: chosen(when),
  /** Whose days `since` and `until` mean. */
  timeZone: chosen(timeZoneName),
});

type Written = z.output<typeof cardFilter>;

export type CardFilter = Omit<Written, "since" | "until" | "timeZone"> & {
  since?: number;
  until?: number;
  unread?: boolean;
  /** Only cards before this position. */
  from?: number;
  /** The agents whose cards are left out, as a JSON list. */
  hidden?: string;
};

/** The filter with its ages and days turned into times. */
export const timed = <Filter extends Written>({ since, until, timeZone, ...rest }: Filter, now: number) => ({
  ...rest,
  since: since ? timeAt(since, "since", { now, timeZone }) : undefined,
  until: until ? timeAt(until, "until", { now, timeZone }) : undefined,
});

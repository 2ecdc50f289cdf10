import * as z from "zod";
import { OUTCOMES, SOURCES } from "./card.ts";

const TIME = "must be a date such as 2026-03-01, or a time such as 2026-03-01T09:00Z";

/** A date stands for a whole day in this machine's zone: its start, or with `days` = 1 its end. */
const moment = (days: 0 | 1) =>
  z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })], TIME).transform((text) => {
    if (text.includes("T")) return Date.parse(text);
    const day = new Date(`${text}T00:00`);
    return day.setDate(day.getDate() + days);
  });

export const startOf = moment(0);

/** A form sends a filter that is not chosen as empty. */
const chosen = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value: string | null | undefined) => value || undefined, schema.optional()).optional();

export const cardFilter = z.object({
  agent: chosen(z.string()),
  source: chosen(z.enum(SOURCES)),
  outcome: chosen(z.enum(OUTCOMES)),
  q: chosen(z.string().trim().max(200, "is longer than 200 characters")),
  since: chosen(startOf),
  until: chosen(moment(1)),
});

export type CardFilter = z.output<typeof cardFilter> & {
  unread?: boolean;
  /** Only cards before this position. */
  from?: number;
};

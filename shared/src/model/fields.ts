import * as z from "zod";
import { StandupError } from "./errors.ts";
import { maskSecrets } from "./secrets.ts";
import { hermesTime } from "./time.ts";

// Hermes's records: a field of the wrong type reads as unset, so it never hides its row.
export const textOf = (value: unknown) => (typeof value === "string" && value.trim()) || null;

export function maskedTextOf(value: unknown): string | null {
  const text = textOf(value);
  return text && maskSecrets(text);
}

export function countOf(value: unknown): number {
  const count = typeof value === "number" || typeof value === "string" ? Math.trunc(Number(value)) : 0;
  return Number.isSafeInteger(count) && count > 0 ? count : 0;
}

export const numberOf = (value: unknown) => (Number.isFinite(value) ? (value as number) : null);

const loose = <T>(read: (value: unknown) => T) => z.optional(z.unknown()).transform(read);
export const looseText = loose(textOf);
export const maskedText = loose(maskedTextOf);
export const looseTime = loose(hermesTime);
export const looseCount = loose(countOf);

export const PROFILE_NAME = /^[a-z0-9][a-z0-9_-]{0,63}$/;

export const agentName = z
  .string("is required")
  .trim()
  .toLowerCase()
  .regex(PROFILE_NAME, "must be a profile name: up to 64 letters, digits, - and _");

/** Text from a user or an agent. NUL is refused because no command line can carry it. */
export function freeText(limit: number) {
  return z
    .string({ error: (issue) => (issue.input === undefined ? "is required" : "must be text") })
    .trim()
    .max(limit, `is longer than ${limit} characters; shorten it`)
    .refine((text) => !text.includes("\0"), "must not hold a NUL character");
}

export function requiredText(limit: number) {
  return freeText(limit).min(1, "must not be empty");
}

/** A form sends a filter that is not chosen as empty. */
export const chosen = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value: string | null | undefined) => value || undefined, schema.optional()).optional();

export const icon = freeText(32).describe("One emoji");

export function describeIssues(error: { issues: readonly z.core.$ZodIssue[] }): string {
  return error.issues.map(({ path, message }) => (path.length ? `${path.join(".")}: ${message}` : message)).join("; ");
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (!result.success) throw new StandupError("invalid", describeIssues(result.error));
  return result.data;
}

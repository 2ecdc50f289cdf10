import { agentName, freeText, icon, requiredText } from "@standup/shared/model/fields.ts";
import { ANSWER_LIMIT } from "@standup/shared/model/wire.ts";
import * as z from "zod";
import { LIMITS } from "./idea.ts";

export const offerSchema = z.object({
  title: requiredText(LIMITS.title).describe(
    'The offer in your own voice: "I can renew the three domains that expire this month"',
  ),
  reason: requiredText(LIMITS.reason).describe("What you noticed, and why it is worth doing"),
  needs: freeText(LIMITS.needs).default("").describe("What you need from the user first; empty if nothing"),
  plan: freeText(LIMITS.plan).nullish().describe("The steps, in Markdown"),
  icon: icon.nullish(),
});

export const updateSchema = z.object({
  id: requiredText(40).describe("From idea_propose, ideas_read or your task"),
  action: z.enum(["revise", "withdraw", "finish"]).default("revise"),
  title: requiredText(LIMITS.title).nullish(),
  reason: requiredText(LIMITS.reason).nullish(),
  needs: freeText(LIMITS.needs).nullish(),
  plan: offerSchema.shape.plan,
  icon: offerSchema.shape.icon,
  result: freeText(LIMITS.result).nullish().describe("With finish: what came of it"),
});

const optionalAnswer = freeText(ANSWER_LIMIT).default("");

export const acceptSchema = z.object({
  revision: z.number().int().optional(),
  agent: agentName.optional(),
  answer: optionalAnswer,
});
export const retrySchema = z.object({ answer: optionalAnswer });
export const parkSchema = z.object({ text: requiredText(LIMITS.thought) });
export const dismissSchema = z.object({ reason: freeText(LIMITS.dismissReason).default("") });
export const agentSchema = z.object({ agent: agentName });

export type Offer = z.output<typeof offerSchema>;
export type Update = z.output<typeof updateSchema>;
export type Acceptance = z.output<typeof acceptSchema>;

import { agentName, freeText, icon, requiredText } from "@standup/shared/model/fields.ts";
import { form } from "@standup/shared/model/form.ts";
import { maskSecrets } from "@standup/shared/model/secrets.ts";
import { ANSWER_LIMIT } from "@standup/shared/model/wire.ts";
import * as z from "zod";
import { LIMITS } from "./idea.ts";

const masked = (text: z.ZodString) => text.overwrite(maskSecrets);

export const offerSchema = z.object({
  title: masked(requiredText(LIMITS.title)).describe(
    'The offer in your own voice: "I can renew the three domains that expire this month"',
  ),
  reason: masked(requiredText(LIMITS.reason)).describe("What you noticed, and why it is worth doing"),
  needs: masked(freeText(LIMITS.needs)).default("").describe("What you need from the user first; empty if nothing"),
  plan: masked(freeText(LIMITS.plan)).nullish().describe("The steps, in Markdown"),
  icon: masked(icon).nullish(),
});

export const updateSchema = z.object({
  id: requiredText(40).describe("From idea_propose, ideas_read or your task"),
  action: z.enum(["revise", "withdraw", "finish"]).default("revise"),
  title: masked(requiredText(LIMITS.title)).nullish(),
  reason: masked(requiredText(LIMITS.reason)).nullish(),
  needs: masked(freeText(LIMITS.needs)).nullish(),
  plan: offerSchema.shape.plan,
  icon: offerSchema.shape.icon,
  result: masked(freeText(LIMITS.result)).nullish().describe("With finish: what came of it"),
});

// These reach an agent as they were typed, so they are masked only as they are stored.
const note = freeText(ANSWER_LIMIT).default("");
const thought = requiredText(LIMITS.thought);

const acceptance = z.object({ revision: z.number().int().optional(), agent: agentName.optional(), answer: note });
export const acceptSchema = form(acceptance);
// The tab always says which wording the user saw.
export const seenAcceptSchema = form(acceptance.required({ revision: true }));
export const retrySchema = form(z.object({ answer: note, agent: agentName.optional() }));
export const thoughtSchema = form(z.object({ text: thought }));
export const replySchema = form(z.object({ text: requiredText(ANSWER_LIMIT) }));
export const requestSchema = form(z.object({ text: thought, agent: agentName.optional() }));
export const startSchema = form(
  z.object({ text: thought, agent: agentName, context: masked(freeText(LIMITS.context)).default("") }),
);
export const dismissSchema = form(z.object({ reason: masked(freeText(LIMITS.dismissReason)).default("") }));
export const agentSchema = form(z.object({ agent: agentName }));
export const agentOfferSchema = form(offerSchema.extend({ agent: agentName }));

export type Offer = z.output<typeof offerSchema>;
export type Update = z.output<typeof updateSchema>;
export type Acceptance = z.output<typeof acceptSchema>;
export type Retry = z.output<typeof retrySchema>;
export type Request = z.output<typeof requestSchema>;
export type Start = z.output<typeof startSchema>;

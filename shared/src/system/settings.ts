import { join } from "node:path";
import * as z from "zod";
import { codeOf, messageOf, StandupError } from "../model/errors.ts";
import { agentName, describeIssues } from "../model/fields.ts";
import { readText } from "./files.ts";
import { parseAsText } from "./yaml.ts";

const names = z.preprocess((value) => (typeof value === "string" ? [value] : value), z.array(agentName));
const whole = z.coerce.number().int().positive();
// It is sent to chats, so it may hold no password or token.
const ADDRESS = "must be an address such as https://hermes.example.com, with no password or query";
const address = z
  .url({ protocol: /^https?$/, error: ADDRESS })
  .regex(/^https?:\/\/[^\s@?#]{1,200}$/i, ADDRESS)
  .transform((url) => url.replace(/\/+$/, ""));

const schema = z.looseObject({
  label: z.string().max(40).optional(),
  stallAfterMinutes: z.coerce.number().positive().default(120),
  agentNote: z.stringbool().default(true),
  readOnly: z.stringbool().default(false),
  dashboardUrl: address.optional(),
  exportDir: z
    .string()
    .regex(/^(\/|~\/|[a-z]:[\\/])/i, "must be a full path, such as ~/Notes")
    .optional(),
  teamAccess: names.default([]),
  agents: z.strictObject({ include: names.default([]), exclude: names.default([]) }).prefault({}),
  feed: z.strictObject({ postsPerHour: whole.default(1000), retentionDays: whole.optional() }).prefault({}),
  ideas: z
    .strictObject({ handoff: z.enum(["kanban", "none"]).default("kanban"), maxOpenOffers: whole.default(5) })
    .prefault({}),
});

export type Settings = z.output<typeof schema> & { unknownKeys: string[] };

export const settingsPath = (root: string) => join(root, "standup", "config.yaml");

/** Throws on a bad file: falling back to defaults could read an excluded profile or start unwanted work. */
export function loadSettings(root: string): Settings {
  const path = settingsPath(root);
  const refuse = (cause: string) => new StandupError("unavailable", `Fix ${path}: ${cause}`);
  let written: unknown;
  try {
    written = parseAsText(readText(path));
  } catch (error) {
    if (!["ENOENT", "ENOTDIR"].includes(codeOf(error))) throw refuse(messageOf(error).split(/:?\n/)[0] ?? "");
  }
  const result = schema.safeParse(written ?? {});
  if (!result.success) throw refuse(describeIssues(result.error));
  return { ...result.data, unknownKeys: Object.keys(result.data).filter((key) => !(key in schema.shape)) };
}

import * as z from "zod";
import { StandupError } from "./errors.ts";
import { freeText } from "./fields.ts";
import { when } from "./period.ts";

export const TEAM_TOOL = {
  name: "team_status",
  description:
    "What needs the user and what each of their agents is doing now. With `since`, also what each did and cost. Works only where the user allowed it.",
  parameters: z.object({
    since: freeText(40).nullish().describe("24h, 7d, yesterday or a date"),
    until: freeText(40).nullish().describe("Like since; now unless given"),
    agent: freeText(64).nullish().describe("Only this agent"),
  }),
};

export type Question = z.output<typeof TEAM_TOOL.parameters>;

const PERIODS = new Map<string, Question>([
  ["day", { since: "24h" }],
  ["week", { since: "7d" }],
  ["month", { since: "30d" }],
  ["yesterday", { since: "yesterday", until: "yesterday" }],
]);

export const SLASH_USAGE =
  "Send /standup, /standup day, /standup week or /standup yesterday. Add a name for one agent.";

/** What the words after `/standup` ask for: a period, an agent, or both in any order. */
export function questionIn(text: string): Question {
  const words = text.split(/\s+/).filter(Boolean);
  const periodOf = (word: string) =>
    PERIODS.get(word.toLowerCase()) ??
    [word, word.toLowerCase()].flatMap((since) => (when.safeParse(since).success ? { since } : []))[0];
  const periods = words.flatMap((word) => periodOf(word) ?? []);
  const [agent, ...others] = words.filter((word) => !periodOf(word));
  if (periods.length > 1 || others.length > 0) throw new StandupError("invalid", "That is too many words.");
  return { ...(periods[0] ?? (agent && { since: "24h" })), agent };
}

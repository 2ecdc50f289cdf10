import { FEED_NOTE, feedTools } from "@standup/feed/server/tools.ts";
import { IDEAS_NOTE, ideaTools } from "@standup/ideas/server/tools.ts";
import { messageOf } from "@standup/shared/model/errors.ts";
import { agentName, looseText, parseInput } from "@standup/shared/model/fields.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import * as z from "zod";

export const TOOLS = { feed: feedTools, ideas: ideaTools };
export const NOTES = { feed: FEED_NOTE, ideas: IDEAS_NOTE };

const callSchema = z.object({
  tool: z.string(),
  args: z.unknown(),
  agent: agentName,
  sessionId: looseText,
  taskId: looseText,
});

/** Answers one tool call from the Python entry. */
export function runTool(suite: Suite, json: string): object {
  try {
    const request: unknown = JSON.parse(json);
    const { tool, args, ...caller } = parseInput(callSchema, request);
    const found = [...feedTools, ...ideaTools].find(({ name }) => name === tool);
    return found ? found.run(suite, caller, args ?? {}) : { error: `There is no tool ${tool}.` };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

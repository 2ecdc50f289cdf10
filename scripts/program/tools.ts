import { FEED_NOTE, feedTools } from "@standup/feed/server/tools.ts";
import { IDEAS_NOTE, ideaTools } from "@standup/ideas/server/tools.ts";
import { messageOf } from "@standup/shared/model/errors.ts";
import { agentName, looseText, parseInput } from "@standup/shared/model/fields.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import * as z from "zod";
import { followProfiles } from "./follow-profiles.ts";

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
    if (!found) return { error: `There is no tool ${tool}.` };
    const { team } = suite;
    team.roster();
    if (team.isHidden(caller.agent))
      return { error: `${tool} is off for this profile, which the user left out. Carry on without it.` };
    followProfiles(suite);
    return found.run(suite, { ...caller, agent: team.currentName(caller.agent) }, args ?? {});
  } catch (error) {
    return { error: messageOf(error) };
  }
}

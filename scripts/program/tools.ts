import { FEED_NOTE, feedTools } from "@standup/feed/server/tools.ts";
import { IDEAS_NOTE, ideaTools } from "@standup/ideas/server/tools.ts";
import { messageOf } from "@standup/shared/model/errors.ts";
import { agentName, looseText, parseInput } from "@standup/shared/model/fields.ts";
import { loadSettings } from "@standup/shared/server/settings.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import * as z from "zod";

export const TOOLS = { feed: feedTools, ideas: ideaTools };
export const NOTES = { feed: FEED_NOTE, ideas: IDEAS_NOTE };

const noteSchema = z.object({ note: z.enum(["feed", "ideas"]) });
const callSchema = z.object({
  tool: z.string(),
  args: z.unknown(),
  agent: agentName,
  sessionId: looseText,
  taskId: looseText,
});

/** Answers one request from the Python entry: a tool call, or the note for a chat's first turn. */
export function runTool(suite: Suite, json: string): object | null {
  try {
    const request: unknown = JSON.parse(json);
    const note = noteSchema.safeParse(request).data?.note;
    if (note) return loadSettings(suite.team.context.root).agentNote ? { context: NOTES[note] } : null;
    const { tool, args, ...caller } = parseInput(callSchema, request);
    const found = [...feedTools, ...ideaTools].find(({ name }) => name === tool);
    return found ? found.run(suite, caller, args ?? {}) : { error: `There is no tool ${tool}.` };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

import { TEAM_TOOL } from "@standup/shared/model/team-question.ts";
import { createSuite, type SuiteOptions } from "@standup/shared/server/suite.ts";
import { loadSettings, settingsPath } from "@standup/shared/system/settings.ts";
import * as z from "zod";

const teamCall = z.object({
  tool: z.enum([TEAM_TOOL.name, "/standup"]),
  agent: z.string(),
  args: z.unknown().optional(),
});

/** The same whatever the cause and the question, so that a stranger learns nothing from it. */
export const REFUSAL =
  "The standup is off in this profile. Its owner can turn it on with the hermes-standup setting teamAccess.";

function hasAccess(options: SuiteOptions, profile: string): boolean {
  try {
    return createSuite(options).team.hasAccess(profile);
  } catch {
    // The settings are bad. Their error could name other profiles, and the tabs and `doctor` show it.
    return false;
  }
}

/** The call in a request, if it asks about the team. */
export function teamCallIn(json: string): z.output<typeof teamCall> | undefined {
  try {
    return teamCall.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export async function runTeamCall(options: SuiteOptions, { tool, agent, args }: z.output<typeof teamCall>) {
  if (!hasAccess(options, agent)) return { error: REFUSAL };
  // Loaded on use, so that a post to the Feed does not pay for it.
  return (await import("./team-call.ts")).answerTeamCall(options, tool, agent, args);
}

/** What install says while no profile has access. */
export function accessAdvice(root: string): string | null {
  try {
    if (loadSettings(root).teamAccess.length > 0) return null;
  } catch {
    return null;
  }
  return `/standup and the tool team_status are off, because they tell of every agent. To turn them on in profiles that only you talk to, add a line such as \`teamAccess: [default]\` to ${settingsPath(root)}`;
}

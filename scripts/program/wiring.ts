import { feedPlugin } from "@standup/feed/server/plugin.ts";
import { goalsPlugin } from "@standup/goals-page/server/plugin.ts";
import { ideasPlugin } from "@standup/ideas/server/plugin.ts";
import { createSuite, type SuiteOptions } from "@standup/shared/server/suite.ts";
import { type Core, createCore } from "@standup/shared/standup/core.ts";
import { agentSource } from "@standup/shared/standup/sources/agents.ts";
import { chatSource } from "@standup/shared/standup/sources/chats.ts";
import { cronSource } from "@standup/shared/standup/sources/cron.ts";
import { kanbanSource } from "@standup/shared/standup/sources/kanban.ts";
import { followProfiles } from "./follow-profiles.ts";

export function wire(options: SuiteOptions, where: "service" | "command"): Core {
  const suite = createSuite(options);
  followProfiles(suite);
  const plugins = [goalsPlugin(suite), feedPlugin(suite, where), ideasPlugin(suite)];
  return createCore(suite, plugins, [
    kanbanSource(suite, plugins),
    cronSource(suite),
    chatSource(suite),
    agentSource(suite),
  ]);
}

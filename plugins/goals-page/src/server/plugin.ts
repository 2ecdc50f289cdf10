import type { Suite } from "@standup/shared/server/suite.ts";
import type { ServerPlugin } from "@standup/shared/standup/plugin.ts";
import { goalHits } from "./goal-hits.ts";
import { GoalIndex } from "./goal-index.ts";
import { goalSource } from "./goal-source.ts";
import { goalsVersion } from "./goals-version.ts";

export function goalsPlugin(suite: Suite): ServerPlugin {
  const index = new GoalIndex(suite);
  const goals = () => [goalsVersion(index.current()), suite.team.problems];
  return {
    name: "goals-page",
    routes: async () => (await import("./routes.ts")).goalRoutes(suite, index, goals),
    sources: [goalSource(suite, index)],
    hits: (sought) => goalHits(index.current(), sought),
    topics: { goals },
  };
}

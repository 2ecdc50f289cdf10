import { Collector } from "@standup/feed/server/collect/collector.ts";
import { cronStreak } from "@standup/feed/server/collect/cron-job-cards.ts";
import { GoalIndex } from "@standup/goals-page/server/goal-index.ts";
import { Standup } from "@standup/goals-page/server/standup.ts";
import { unstartedIdeas } from "@standup/ideas/server/idea-rows.ts";
import { IdeaSync } from "@standup/ideas/server/idea-sync.ts";
import { createSuite, type SuiteOptions } from "@standup/shared/server/suite.ts";

/** The three plugins' server sides, sharing one cache and one store. */
export function createParts(options: SuiteOptions, where: "service" | "command") {
  const suite = createSuite(options);
  const goals = new GoalIndex(suite);
  const standup = new Standup(suite, goals, {
    cronStreak: (agent, jobId) => cronStreak(suite.store, agent, jobId),
    unstartedIdeas: () => unstartedIdeas(suite),
  });
  return { suite, goals, standup, collector: new Collector(suite, where), ideas: new IdeaSync(suite) };
}

export type Parts = ReturnType<typeof createParts>;

import { DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { MINUTE } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { ServerPlugin } from "@standup/shared/standup/plugin.ts";
import { memo } from "@standup/shared/system/memo.ts";
import { answerIdea } from "./decisions.ts";
import { handOverDue } from "./hand-over.ts";
import { ideaProblems } from "./idea-list.ts";
import { ideaOfTaskId } from "./idea-rows.ts";
import { ideaSource } from "./idea-source.ts";
import { IdeaSync } from "./idea-sync.ts";
import { openIdeaCount } from "./idea-view.ts";
import { gatewayMissing, ideaRoutes } from "./routes.ts";

export function ideasPlugin(suite: Suite): ServerPlugin {
  const { store, team, now } = suite;
  const sync = new IdeaSync(suite);
  const counted = memo<number>();
  const ideas = () => {
    const { settings, profiles } = team.roster();
    // A failed request for ideas leaves the list with time alone.
    const time = Math.floor(now() / (10 * MINUTE));
    const problems = JSON.stringify(ideaProblems(suite, sync));
    return [store.revisions().ideas, gatewayMissing(suite, sync), settings, profiles, problems, time];
  };
  return {
    name: "ideas",
    routes: () => ideaRoutes(suite, sync, ideas),
    sources: [ideaSource(suite)],
    topics: { ideas },
    counts: () => ({ openIdeas: counted([store.revisions().ideas], "", () => openIdeaCount(suite)) }),
    tick() {
      sync.follow();
      sync.handOver();
      return false;
    },
    async catchUp() {
      await handOverDue(suite);
      sync.follow();
    },
    answer(answer) {
      sync.followNow();
      const ideaId = answer.board === DEFAULT_BOARD && ideaOfTaskId(suite, answer.taskId);
      if (!ideaId) return false;
      answerIdea(suite, ideaId, answer);
      sync.handOver();
      return true;
    },
  };
}

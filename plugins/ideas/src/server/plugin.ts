import { DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { MINUTE } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { ServerPlugin } from "@standup/shared/standup/plugin.ts";
import { memo } from "@standup/shared/system/memo.ts";
import { ideaHits } from "./idea-hits.ts";
import { putOffIdeas } from "./idea-items.ts";
import { ideasForNotes, pastVersion } from "./idea-notes.ts";
import { ideaProblems } from "./idea-problems.ts";
import { ideaOfTaskId } from "./idea-rows.ts";
import { ideaSource } from "./idea-source.ts";
import { IdeaSync } from "./idea-sync.ts";
import { openIdeaCount } from "./idea-view.ts";
import { whyNothingStarts } from "./obstacles.ts";
import { answerIdea } from "./rounds.ts";

export function ideasPlugin(suite: Suite): ServerPlugin {
  const { store, team, now } = suite;
  const sync = new IdeaSync(suite);
  const counted = memo<number>();
  const ideas = () => {
    const { settings, profiles } = team.roster();
    // A failed request for ideas leaves the list with time alone.
    const time = Math.floor(now() / (10 * MINUTE));
    const problems = JSON.stringify(ideaProblems(suite, sync));
    const putOff = JSON.stringify([...putOffIdeas(suite)]);
    const obstacle = sync.open().some(({ status }) => status === "queued") && whyNothingStarts(suite);
    return [store.revisions().ideas, obstacle, settings, profiles, problems, putOff, time];
  };
  return {
    name: "ideas",
    routes: async () => (await import("./routes.ts")).ideaRoutes(suite, sync, ideas),
    sources: [ideaSource(suite)],
    hits: (sought) => ideaHits(suite, sought),
    ideas: () => ideasForNotes(suite),
    pastVersion: (before) => pastVersion(suite, before),
    topics: { ideas },
    counts: () => ({
      openIdeas: counted([store.revisions().ideas, team.settings, team.identities], "", () => openIdeaCount(suite)),
    }),
    tick() {
      sync.follow();
      sync.tidy();
      sync.handOver();
      return false;
    },
    catchUp: () => sync.catchUp(),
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

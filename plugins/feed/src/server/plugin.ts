import type { Suite } from "@standup/shared/server/suite.ts";
import type { ServerPlugin } from "@standup/shared/standup/plugin.ts";
import { memo } from "@standup/shared/system/memo.ts";
import { cardHits } from "./card-hits.ts";
import { unreadCount, visible } from "./card-reads.ts";
import { Collector } from "./collect/collector.ts";
import { workIn } from "./happened.ts";
import { openQuestions } from "./open-questions.ts";
import { pastVersion } from "./past-version.ts";

export function feedPlugin(suite: Suite, where: "service" | "command"): ServerPlugin {
  const { store, team } = suite;
  const collector = new Collector(suite, where);
  const counted = memo<number>();
  const unread = () =>
    counted([store.revisions().feed, team.settings, team.identities], "", () => unreadCount(store, visible(suite)));
  const feed = () => [
    store.revisions().feed,
    JSON.stringify([collector.problems, openQuestions(suite)]),
    team.problems,
    team.roster().profiles,
    team.settings.readOnly,
    team.settings,
  ];
  return {
    name: "feed",
    routes: async () => (await import("./routes.ts")).feedRoutes(suite, collector, feed, unread),
    sources: [],
    hits: (sought) => cardHits(suite, sought),
    pastVersion: (before) => pastVersion(store, before),
    topics: { feed },
    counts: () => ({ unread: unread() }),
    happened: (asked) => ({ work: workIn(suite, asked), problems: collector.problems }),
    tick: (budget) => collector.collect(budget),
    catchUp: () => collector.collect(),
  };
}

import { OUTCOMES, SOURCES } from "@standup/feed/model/card.ts";
import { ACTIONS, SUBJECTS } from "@standup/test/fleets.ts";
import { now } from "@standup/test/records/time.ts";
import { rareWord } from "./history.ts";
import { againstEmptyRoute, type Series } from "./requests.ts";
import type { Measure } from "./stage.ts";
import { CHINESE_WORDS, COMMON_WORDS } from "./text.ts";

const LIST_ROUTES = ["goals-page/goals", "goals-page/status", "feed/cards", "ideas/ideas"];
const LIST_TARGET = { small: 1.5, large: 2, huge: 3, aged: 2 };
const FEED_PAGE_TARGET = 2;
const FEED_SEARCH_TARGET = 10;
const WARM_UP_ROUNDS = 30;
const LIST_ROUNDS = 150;
const ROUNDS = 60;
const AN_ITEM = '"id":';

/** Never the same query twice, so that no reply comes from the service's cache. */
function unrepeated(name: string, path: string, holds: string, query: () => Record<string, string>, target?: number) {
  const asked = new Set<string>();
  const next = () => {
    for (let tries = 0; tries < 1000; tries++) {
      const route = `${path}?${new URLSearchParams(query())}`;
      if (asked.has(route)) continue;
      asked.add(route);
      return { route, holds };
    }
    throw new Error(`${name} ran out of different queries.`);
  };
  return { name, target, next } satisfies Series;
}

export const listRoutes: Measure = async ({ dashboard, fleet, rounds }) => {
  const series = LIST_ROUTES.map((route) => ({
    name: `\`${route}\``,
    target: route === "feed/cards" ? Math.min(FEED_PAGE_TARGET, LIST_TARGET[fleet]) : LIST_TARGET[fleet],
    next: () => ({ route, holds: AN_ITEM }),
  }));
  await againstEmptyRoute(dashboard, series, WARM_UP_ROUNDS);
  return againstEmptyRoute(dashboard, series, rounds(LIST_ROUNDS));
};

export const goalsAfterChange: Measure = ({ dashboard, fleet, rig, agents, dice, rounds }) => {
  const state = rig.home.state(dice.pick(agents));
  const { sessionId } = state.addGoal({ goal: "Follow the benchmark" });
  const next = (round: number) => {
    const reason = `Turn ${round} is over.`;
    state.updateGoal(sessionId, { last_turn_at: now(), last_verdict: "continue", last_reason: reason });
    return { route: "goals-page/goals", holds: reason };
  };
  const target = fleet === "large" ? 4 : undefined;
  return againstEmptyRoute(dashboard, [{ name: "Goals just after one profile changed", target, next }], rounds(ROUNDS));
};

export const feedPages: Measure = ({ dashboard, suite: { store }, agents, dice, rounds }) => {
  const positions = store.read(() => store.sql<number>("SELECT position FROM cards ORDER BY 1").pluck().all());
  const deep = () => ({ from: String(dice.pick(positions.slice(100))) });
  const filters = [
    () => ({ agent: dice.pick(agents) }),
    () => ({ source: dice.pick(SOURCES) }),
    () => ({ outcome: dice.pick(OUTCOMES) }),
    () => ({ unread: "true" }),
  ];
  const oneOrTwoFilters = () => Object.assign({}, dice.pick(filters)(), dice.pick(filters)());
  const series = [
    unrepeated("Feed, a deep page", "feed/cards", AN_ITEM, deep, FEED_PAGE_TARGET),
    unrepeated("Feed, one or two filters", "feed/cards", '"cards":', oneOrTwoFilters, FEED_PAGE_TARGET),
  ];
  return againstEmptyRoute(dashboard, series, rounds(ROUNDS));
};

export const searches: Measure = ({ dashboard, fleet, fillerCards, dice, rounds }) => {
  const inFeed = (kind: string, holds: string, words: () => string) =>
    unrepeated(`Feed search, ${kind}`, "feed/cards", holds, () => ({ q: words() }), FEED_SEARCH_TARGET);
  const chinese = () => [dice.pick(CHINESE_WORDS), dice.pick(CHINESE_WORDS)].slice(dice.below(2)).join(" ");
  const goalWords = () => ({ q: `${dice.pick(ACTIONS)} ${dice.pick(SUBJECTS)}` });
  const series = [
    inFeed("a common word", AN_ITEM, () => dice.pick(COMMON_WORDS)),
    inFeed("a rare word", AN_ITEM, () => rareWord(dice.below(fillerCards))),
    inFeed("Chinese", '"cards":', chinese),
    inFeed("an absent word", '"cards":[]', () => `absent${dice.below(1_000_000)}`),
    unrepeated("Goal search", "goals-page/goals", '"goals":', goalWords, fleet === "huge" ? 10 : undefined),
  ];
  return againstEmptyRoute(dashboard, series, rounds(ROUNDS));
};

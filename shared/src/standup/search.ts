import { firstProblems, type Problem, StandupError } from "../model/errors.ts";
import { HIT_KINDS, type Hit, hitOf, type Sought } from "../model/hit.ts";
import { describeDoing, LISTS } from "../model/status.ts";
import { searchable, wordMatcher } from "../model/text.ts";
import { iso } from "../model/time.ts";
import { oncePer } from "../system/memo.ts";
import type { Core } from "./core.ts";
import type { Finding } from "./source.ts";
import type { Overview } from "./standup.ts";

export interface Found {
  /** In the order of `HIT_KINDS`, the best of each kind first. */
  hits: Hit[];
  /** What could not be searched. */
  problems: Problem[];
}

const HITS_PER_KIND = 5;

/** A store that cannot be used hides only what lies in it. */
export function pluginHits({ plugins }: Core, sought: Sought): Found {
  const problems = new Map<string, Problem>();
  const hits = plugins.flatMap((plugin) => {
    try {
      return plugin.hits?.(sought) ?? [];
    } catch (error) {
      if (!(error instanceof StandupError)) throw error;
      problems.set(error.message, { agent: null, message: error.message });
      return [];
    }
  });
  return { hits, problems: [...problems.values()] };
}

const wordsOf = oncePer(({ id, agent, describe }: Finding) => {
  const { title, label, evidence } = describe();
  return searchable(id, agent, title, label, evidence);
});

function itemHits(overview: Overview, q: string): Hit[] {
  const hasWords = wordMatcher(q);
  const hits: Hit[] = [];
  for (const list of LISTS) {
    for (const item of overview[list]) {
      if (hits.length === HITS_PER_KIND) return hits;
      if (hasWords(wordsOf(item))) hits.push(hitOf("item", { ...item, ...item.describe(), at: iso(item.at || null) }));
    }
  }
  return hits;
}

function agentHits({ agents, lanes }: Overview, q: string): Hit[] {
  const hasWords = wordMatcher(q);
  // The shortest first, so that a name typed in full is never crowded out by longer ones that hold it.
  return [...agents, ...lanes]
    .filter(({ name }) => hasWords(searchable(name)))
    .sort((a, b) => (q ? a.name.length - b.name.length : 0))
    .slice(0, HITS_PER_KIND)
    .map((line) => {
      const { name, lastActivityAt } = line;
      return hitOf("agent", { id: name, agent: name, title: name, label: describeDoing(line), at: lastActivityAt });
    });
}

/** With no words, it offers the agents and items that are most urgent. */
export function search(core: Core, q: string): Found {
  const overview = core.standup.current();
  const found = q ? pluginHits(core, { q, limit: HITS_PER_KIND }) : { hits: [], problems: [] };
  const hits = [...agentHits(overview, q), ...itemHits(overview, q), ...found.hits];
  return {
    hits: HIT_KINDS.flatMap((kind) => hits.filter((hit) => hit.kind === kind)),
    problems: firstProblems([...found.problems, ...overview.problems]),
  };
}

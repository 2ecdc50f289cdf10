import { type Hit, hitOf, type Sought } from "@standup/shared/model/hit.ts";
import { iso } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { agentsWithCards, selectCards } from "./card-reads.ts";
import { timeOf } from "./card-rows.ts";

/** Newest first. */
export function cardHits({ store, team }: Suite, { q, agent, limit }: Sought): Hit[] {
  if (agent && team.isHidden(agent)) return [];
  const newest = (name?: string) => selectCards(store, { q, agent: name }, limit);
  const rows = store.read(() => {
    const ofAll = newest(agent);
    if (!ofAll.some((row) => team.isHidden(row.agent))) return ofAll;
    // Asking for each of the others takes the same time however many cards the excluded profile has left behind.
    const others = agentsWithCards(store).filter((name) => !team.isHidden(name));
    return others.flatMap(newest).sort((a, b) => b.position - a.position);
  });
  return rows.slice(0, limit).map((row) => hitOf("card", { ...row, at: iso(timeOf(row)) }));
}

import { type Hit, hitOf, type Sought } from "@standup/shared/model/hit.ts";
import { iso } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { selectCards, visible } from "./card-reads.ts";
import { timeOf } from "./card-rows.ts";

/** Newest first. */
export function cardHits(suite: Suite, { q, agent, limit }: Sought): Hit[] {
  const rows = suite.store.read(() => selectCards(suite.store, visible(suite, { q, agent }), limit));
  return rows.map((row) => hitOf("card", { ...row, at: iso(timeOf(row)) }));
}

import { type Hit, hitOf, type Sought } from "@standup/shared/model/hit.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { SECTION_LABELS } from "../model/idea.ts";
import { type Matched, matching, readIdea, SEARCHED } from "./idea-view.ts";

/** Open ideas first, each lot with the most recently changed first. */
export function ideaHits(suite: Suite, sought: Sought): Hit[] {
  const { store } = suite;
  const query = `SELECT id, agent, assignee ${sought.q ? `, ${SEARCHED.join()}` : ""} FROM ideas
    ORDER BY status IN ('done', 'dismissed', 'withdrawn'), updatedAt DESC, rowid DESC`;
  return store.read(() =>
    matching(suite, store.sql<Matched & { id: string }>(query).all(), sought)
      .slice(0, sought.limit)
      .map(({ id }) => {
        const idea = readIdea(suite, id, () => null);
        return hitOf("idea", { ...idea, label: SECTION_LABELS[idea.section], at: idea.updatedAt });
      }),
  );
}

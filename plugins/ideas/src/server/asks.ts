import { clip } from "@standup/shared/model/text.ts";
import { DAY, HOUR } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { Ask } from "../model/idea.ts";
import { hasEnded, isLive } from "../model/idea-state.ts";
import { requireKanban } from "./decisions.ts";
import { type Handoff, insertHandoff, openHandoffs, refuse, updateHandoff } from "./idea-rows.ts";
import { causeOf } from "./idea-view.ts";
import type { Obstacle } from "./obstacles.ts";
import { openOffers } from "./offers.ts";
import { retire } from "./retirements.ts";

const CAUSE_LENGTH = 300;

const asksOf = (open: Handoff[], agent: string) =>
  open.filter(({ purpose, assignee }) => purpose === "suggest" && assignee === agent);

export function whyCannotAsk(suite: Suite, name: string, open = openHandoffs(suite)): string | null {
  const { agents, settings } = suite.team.roster();
  const agent = agents.find((candidate) => candidate.name === name);
  if (!agent) return "is not one of the agents";
  if (!agent.plugins.current().value?.includes("ideas")) return "lacks the Ideas plugin";
  if (openOffers(suite, name) >= settings.ideas.maxOpenOffers) return "has no room for more offers";
  return asksOf(open, name).some(isLive) ? "is already looking for ideas" : null;
}

export function askForIdeas(suite: Suite, agent: string): void {
  requireKanban(suite);
  suite.store.write(() => {
    const open = openHandoffs(suite);
    const whyNot = whyCannotAsk(suite, agent, open);
    if (whyNot) throw refuse(`${agent} ${whyNot}.`);
    const unsent = asksOf(open, agent).find(({ error }) => error);
    for (const stuck of asksOf(open, agent).filter(({ taskId }) => taskId)) retire(suite, stuck, 0);
    // The same key again, in case Hermes made the task after all.
    if (unsent) updateHandoff(suite, unsent.round, { error: null, startAt: suite.now() });
    else insertHandoff(suite, { ideaId: null, purpose: "suggest", assignee: agent, startAt: suite.now() });
  });
}

/** Each agent's latest request for ideas, while it runs, for an hour if it failed, and for a day if it yielded none. */
export function readAsks({ store, team, now }: Suite, obstacle: Obstacle): Ask[] {
  const query = "SELECT *, max(round) FROM handoffs WHERE ideaId IS NULL GROUP BY assignee";
  const latest = store.read(() => store.sql<Handoff>(query).all());
  return latest.flatMap((ask) => {
    if (team.isHidden(ask.assignee)) return [];
    const status = ask.error ? "failed" : (ask.status ?? "queued");
    const shownUntil = status === "done" ? (ask.completedAt ?? 0) + DAY : ask.startAt + HOUR;
    if ((status === "done" || hasEnded(status)) && now() >= shownUntil) return [];
    const none = `found nothing new to offer.${ask.detail ? ` It said: ${ask.detail}` : ""}`;
    const cause = ask.error ?? (status === "done" ? none : causeOf(ask, obstacle));
    return { agent: ask.assignee, status, cause: cause && clip(cause, CAUSE_LENGTH) };
  });
}

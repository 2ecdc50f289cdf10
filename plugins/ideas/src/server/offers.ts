import { StandupError } from "@standup/shared/model/errors.ts";
import { titleKey } from "@standup/shared/model/idea-key.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { Caller } from "@standup/shared/server/tool.ts";
import { loadSettings } from "@standup/shared/system/settings.ts";
import { isLive } from "../model/idea-state.ts";
import type { Offer, Update } from "../model/inputs.ts";
import {
  currentHandoff,
  findIdea,
  getIdea,
  hasOpenChildren,
  type IdeaRow,
  insertIdea,
  refuse,
  updateIdea,
} from "./idea-rows.ts";
import { retire } from "./retirements.ts";

const WORDING = ["title", "reason", "needs", "plan", "icon"] as const;

function dismissedError({ dismissReason }: IdeaRow): StandupError {
  return refuse(
    `The user dismissed this idea${dismissReason ? `, saying: "${dismissReason}"` : ""}. Do not offer it again.`,
  );
}

export function openOffers({ store }: Suite, agent: string): number {
  const count = "SELECT count(*) FROM ideas WHERE agent = ? AND author = 'agent' AND status = 'proposed'";
  return store.read(() => store.sql<number>(count).pluck().get(agent) ?? 0);
}

/** The agent's standing idea with this title. A finished or withdrawn one may be offered afresh. */
function sameIdea({ store }: Suite, agent: string | null, title: string): IdeaRow | undefined {
  const query = `SELECT * FROM ideas WHERE agent = ? AND titleKey = ? AND author = 'agent'
    AND status IN ('proposed', 'shaping', 'accepted', 'dismissed') ORDER BY status = 'dismissed' DESC`;
  return store.sql<IdeaRow>(query).get(agent, titleKey(title));
}

function reword(
  suite: Suite,
  idea: IdeaRow,
  wording: Partial<Record<(typeof WORDING)[number], string | null | undefined>>,
): void {
  const changed = WORDING.filter((field) => wording[field] != null && wording[field] !== idea[field]);
  if (changed.length === 0) return;
  const changes = Object.fromEntries(changed.map((field) => [field, wording[field]]));
  updateIdea(suite, idea.id, {
    ...changes,
    titleKey: titleKey(wording.title ?? idea.title),
    revision: idea.revision + 1,
  });
}

export function propose(
  suite: Suite,
  { agent, sessionId }: Omit<Caller, "taskId">,
  offer: Offer,
): { idea: IdeaRow; isNew: boolean } {
  const { maxOpenOffers } = loadSettings(suite.team.context.root).ideas;
  return suite.store.write(() => {
    const same = sameIdea(suite, agent, offer.title);
    if (same?.status === "dismissed") throw dismissedError(same);
    if (same?.status === "accepted")
      throw refuse(`The user already accepted this idea (${same.id}). See ideas_read for its progress.`);
    if (same) {
      reword(suite, same, offer);
      if (sessionId && sessionId !== same.sessionId) updateIdea(suite, same.id, { sessionId });
      return { idea: getIdea(suite, same.id), isNew: false };
    }
    if (openOffers(suite, agent) >= maxOpenOffers) {
      throw new StandupError(
        "limit",
        `${agent} already has ${maxOpenOffers} open offers, which is the limit. Withdraw one with idea_update, or wait for the user's answer.`,
      );
    }
    const wording = { ...offer, plan: offer.plan || null, icon: offer.icon || null };
    return {
      idea: insertIdea(suite, { ...wording, author: "agent", status: "proposed", agent, sessionId }),
      isNew: true,
    };
  });
}

/** The idea that the calling worker's task belongs to, while that task is the idea's current one. */
export function ideaOfWorker({ store }: Suite, { agent, taskId }: Caller): string | undefined {
  const query =
    "SELECT ideaId FROM handoffs WHERE open = 1 AND answer IS NULL AND taskId = ? AND assignee = ? AND ideaId IS NOT NULL";
  return store.read(() => store.sql<string>(query).pluck().get(taskId, agent));
}

function revise(suite: Suite, idea: IdeaRow, update: Update): void {
  if (idea.status !== "proposed" && idea.status !== "shaping")
    throw refuse(`This idea is ${idea.status}, so it can no longer be reworded.`);
  if (WORDING.every((field) => update[field] == null))
    throw new StandupError("invalid", `Give at least one of ${WORDING.join(", ")}.`);
  const same = update.title && idea.author === "agent" ? sameIdea(suite, idea.agent, update.title) : undefined;
  if (same?.status === "dismissed") throw dismissedError(same);
  if (same && same.id !== idea.id) throw refuse(`You already have an idea with this title (${same.id}).`);
  reword(suite, idea, update);
}

function withdraw(suite: Suite, idea: IdeaRow): void {
  if (idea.status !== "proposed") throw refuse(`Only an open offer can be withdrawn; this idea is ${idea.status}.`);
  updateIdea(suite, idea.id, { status: "withdrawn" });
}

function finish(suite: Suite, idea: IdeaRow, { result }: Update, isWorker: boolean): void {
  if (idea.status !== "accepted") throw refuse(`Only an accepted idea can be finished; this one is ${idea.status}.`);
  const current = currentHandoff(suite, idea);
  if (current && hasOpenChildren(current))
    throw refuse("Its child tasks are still open. It is finished when they are.");
  if (!isWorker && isLive(current)) throw refuse("A kanban task is doing this idea, and will finish it.");
  if (!isWorker) retire(suite, current, 0);
  updateIdea(suite, idea.id, { status: "done", previousStatus: null, result: result || null });
}

export function updateOwn(suite: Suite, caller: Caller, update: Update): IdeaRow {
  return suite.store.write(() => {
    const idea = findIdea(suite, update.id);
    const isWorker = ideaOfWorker(suite, caller) === update.id;
    const isOwner = idea?.author === "agent" && idea.agent === caller.agent;
    // The same words for another's idea as for none, so that ids cannot be probed.
    if (!idea || !(isOwner || isWorker))
      throw new StandupError("not-found", "You have no idea with this id. Call ideas_read to list yours.");
    if (idea.status === "dismissed") throw dismissedError(idea);
    if (update.action === "revise") revise(suite, idea, update);
    else if (update.action === "withdraw") withdraw(suite, idea);
    else finish(suite, idea, update, isWorker);
    return getIdea(suite, idea.id);
  });
}

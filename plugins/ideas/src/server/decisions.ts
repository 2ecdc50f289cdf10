import { StandupError } from "@standup/shared/model/errors.ts";
import { clip } from "@standup/shared/model/text.ts";
import { SECOND } from "@standup/shared/model/time.ts";
import { type Answer, questionIsGone } from "@standup/shared/server/questions.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { LIMITS } from "../model/idea.ts";
import type { Acceptance } from "../model/inputs.ts";
import {
  getIdea,
  type Handoff,
  handoffsOf,
  type IdeaRow,
  insertHandoff,
  insertIdea,
  isLive,
  openHandoffs,
  updateHandoff,
  updateIdea,
} from "./idea-rows.ts";
import { openOffers } from "./offers.ts";

export const UNDO_WINDOW = 5 * SECOND;

const refuse = (message: string) => new StandupError("conflict", message);

function requireKanban({ team }: Suite): void {
  if (team.roster().settings.ideas.handoff === "none")
    throw refuse("ideas.handoff is none, so no kanban task is created.");
}

function decide(suite: Suite, id: string, decision: (idea: IdeaRow, latest: Handoff | undefined) => void): void {
  suite.store.write(() => decision(getIdea(suite, id), handoffsOf(suite, id).at(-1)));
}

export function park(suite: Suite, text: string): IdeaRow {
  const title = clip(text.split("\n", 1)[0]?.trim() ?? text, LIMITS.title);
  const idea = { title, reason: title === text ? "" : text, needs: "", thought: text };
  return suite.store.write(() => insertIdea(suite, { ...idea, author: "user", status: "parked" }));
}

/** Records the decision. The task is created after `delay`, by whichever process is running then. */
export function accept(suite: Suite, id: string, { revision, agent, answer }: Acceptance, delay: number): void {
  const { handoff } = suite.team.roster().settings.ideas;
  decide(suite, id, (idea, latest) => {
    if (revision !== undefined && revision !== idea.revision)
      throw refuse("The agent revised this idea after you saw it. Read it again before you accept.");
    if (idea.status === "accepted" || (idea.status === "done" && latest)) {
      // A second click or browser changes nothing, unless it asks for something else.
      const differs = (agent && agent !== idea.assignee) || (answer && answer !== idea.answer);
      if (differs) throw refuse(`This idea was already accepted for ${idea.assignee}, and your answer was not added.`);
      if (latest?.error) updateHandoff(suite, latest.round, { error: null });
      return;
    }
    if (idea.status !== "proposed" && idea.status !== "parked")
      throw refuse(`This idea is ${idea.status}, so it cannot be accepted.`);
    const assignee = agent ?? idea.agent ?? "default";
    updateIdea(suite, id, { status: "accepted", previousStatus: idea.status, assignee, answer: answer || null });
    if (handoff === "kanban")
      insertHandoff(suite, { ideaId: id, purpose: "work", assignee, startAt: suite.now() + delay });
  });
}

export function shape(suite: Suite, id: string, agent: string): void {
  requireKanban(suite);
  decide(suite, id, (idea) => {
    if (idea.status === "shaping" && idea.agent === agent) return;
    if (idea.status !== "parked") throw refuse(`Only a parked idea can be shaped; this one is ${idea.status}.`);
    updateIdea(suite, id, { status: "shaping", agent });
    insertHandoff(suite, { ideaId: id, purpose: "plan", assignee: agent, startAt: suite.now() });
  });
}

export function dismiss(suite: Suite, id: string, reason: string): void {
  decide(suite, id, (idea, latest) => {
    if (idea.status === "done" || idea.status === "withdrawn") throw refuse(`This idea is already ${idea.status}.`);
    if (isLive(latest) && latest?.status !== "needs-you")
      throw refuse("Its task is under way. Stop it on the Kanban board first.");
    if (idea.status === "dismissed") return updateIdea(suite, id, { dismissReason: reason || idea.dismissReason });
    // A stopped task is archived once the chance to undo has passed, so that it stops asking.
    if (latest?.open) updateHandoff(suite, latest.round, { startAt: suite.now() + UNDO_WINDOW });
    updateIdea(suite, id, { status: "dismissed", previousStatus: idea.status, dismissReason: reason || null });
  });
}

/** Takes back a dismissal, or an acceptance that Hermes has not been told of. */
export function undo(suite: Suite, id: string): void {
  decide(suite, id, (idea) => {
    if (idea.status === "dismissed")
      return updateIdea(suite, id, {
        status: idea.previousStatus ?? "proposed",
        previousStatus: null,
        dismissReason: null,
      });
    if (idea.status !== "accepted") throw refuse(`There is nothing to undo: this idea is ${idea.status}.`);
    if (handoffsOf(suite, id).some(({ purpose, attempted }) => purpose === "work" && attempted)) {
      throw refuse("Too late to undo: the task was handed to Hermes. Stop it on the Kanban board.");
    }
    suite.store.sql("DELETE FROM handoffs WHERE ideaId = ? AND purpose = 'work'").run(id);
    updateIdea(suite, id, {
      status: idea.previousStatus ?? "proposed",
      previousStatus: null,
      assignee: null,
      answer: null,
    });
  });
}

export function markDone(suite: Suite, id: string): void {
  decide(suite, id, (idea, latest) => {
    if (idea.status !== "accepted" || isLive(latest))
      throw refuse("Only an accepted idea with no task under way can be marked done.");
    updateIdea(suite, id, { status: "done" });
  });
}

/** A task's second block would go to triage and be rerun unanswered, so every answer starts a new task. */
function continueWith(suite: Suite, { round, ideaId, purpose, assignee }: Handoff, answer: string): void {
  updateHandoff(suite, round, { answer, open: 0 });
  insertHandoff(suite, { ideaId, purpose, assignee, startAt: suite.now() });
}

export function answerIdea(suite: Suite, id: string, { taskId, eventId, answer }: Omit<Answer, "board">): void {
  decide(suite, id, (idea, latest) => {
    const asker = handoffsOf(suite, id).find((handoff) => handoff.taskId === taskId);
    if (asker?.answer === answer) return;
    const isOpen = latest?.taskId === taskId && latest.status === "needs-you" && latest.eventId === eventId;
    if (!isOpen || idea.status === "dismissed") throw questionIsGone();
    continueWith(suite, latest, answer);
  });
}

/** Repeats a hand-over that failed, or goes on from a task that did. */
export function retry(suite: Suite, id: string, answer: string): void {
  decide(suite, id, (idea, latest) => {
    if (!latest || (idea.status !== "accepted" && idea.status !== "shaping"))
      throw refuse(`There is nothing to retry: this idea is ${idea.status}.`);
    if (latest.error) updateHandoff(suite, latest.round, { error: null });
    else if (latest.status === "failed") continueWith(suite, latest, answer);
  });
}

export function whyCannotAsk(suite: Suite, name: string, asked = openHandoffs(suite)): string | null {
  const { agents, settings } = suite.team.roster();
  const plugins = agents.find((agent) => agent.name === name)?.plugins.current().value;
  if (!plugins?.includes("ideas")) return "lacks the Ideas plugin";
  if (openOffers(suite, name) >= settings.ideas.maxOpenOffers) return "has no room for more offers";
  return asked.some((ask) => ask.purpose === "suggest" && ask.assignee === name && isLive(ask))
    ? "is already looking for ideas"
    : null;
}

export function askForIdeas(suite: Suite, agent: string): void {
  requireKanban(suite);
  suite.store.write(() => {
    const whyNot = whyCannotAsk(suite, agent);
    if (whyNot) throw refuse(`${agent} ${whyNot}.`);
    const unsent = openHandoffs(suite).find(
      ({ purpose, assignee, error }) => purpose === "suggest" && assignee === agent && error,
    );
    // The same key again, in case Hermes made the task after all.
    if (unsent) updateHandoff(suite, unsent.round, { error: null, startAt: suite.now() });
    else insertHandoff(suite, { ideaId: null, purpose: "suggest", assignee: agent, startAt: suite.now() });
  });
}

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
  refuse,
  updateHandoff,
  updateIdea,
} from "./idea-rows.ts";

export const UNDO_WINDOW = 5 * SECOND;

export function requireKanban({ team }: Suite): void {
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

/** Hands over again what failed, under the same key, in case Hermes made the task after all. */
function rearm(suite: Suite, idea: IdeaRow, latest: Handoff | undefined): void {
  if (latest?.error && idea.status !== "done") updateHandoff(suite, latest.round, { error: null });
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
      return rearm(suite, idea, latest);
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

const mayHaveStarted = (suite: Suite, id: string) =>
  handoffsOf(suite, id).some(({ purpose, attempted }) => purpose === "work" && attempted);

function unaccept(suite: Suite, { id, author, plan, previousStatus }: IdeaRow): void {
  suite.store.sql("DELETE FROM handoffs WHERE ideaId = ? AND purpose = 'work'").run(id);
  const status = previousStatus ?? (author === "user" && !plan ? "parked" : "proposed");
  updateIdea(suite, id, { status, previousStatus: null, assignee: null, answer: null });
}

/** Has a stopped task archived after `delay`, so that it stops asking for the user. */
function retire(suite: Suite, latest: Handoff | undefined, delay: number): void {
  if (latest?.open && latest.status !== null)
    updateHandoff(suite, latest.round, { startAt: suite.now() + delay, error: null });
}

export function dismiss(suite: Suite, id: string, reason: string, delay: number): void {
  decide(suite, id, (idea, latest) => {
    if (idea.status === "done" || idea.status === "withdrawn") throw refuse(`This idea is already ${idea.status}.`);
    retire(suite, latest, delay);
    if (idea.status === "dismissed") return updateIdea(suite, id, { dismissReason: reason || idea.dismissReason });
    if (latest?.purpose === "work" && !mayHaveStarted(suite, id)) unaccept(suite, idea);
    else if (isLive(latest) && latest?.status !== "needs-you")
      throw refuse("Its task is under way. Stop it on the Kanban board first.");
    const previousStatus = getIdea(suite, id).status;
    updateIdea(suite, id, { status: "dismissed", previousStatus, dismissReason: reason || null });
  });
}

function undismiss(suite: Suite, { id, previousStatus }: IdeaRow, latest: Handoff | undefined): void {
  // A failure to archive its task no longer matters.
  if (latest?.error && latest.status !== null) updateHandoff(suite, latest.round, { error: null });
  updateIdea(suite, id, { status: previousStatus ?? "proposed", previousStatus: null, dismissReason: null });
}

function unshape(suite: Suite, { id }: IdeaRow, latest: Handoff | undefined): void {
  if (isLive(latest)) throw refuse("Its task is under way. Stop it on the Kanban board first.");
  if (latest) updateHandoff(suite, latest.round, { open: 0, error: null });
  updateIdea(suite, id, { status: "parked", agent: null });
}

/** Takes back a dismissal, a shaping that failed, or an acceptance that Hermes has not been told of. */
export function undo(suite: Suite, id: string): void {
  decide(suite, id, (idea, latest) => {
    if (idea.status === "dismissed") return undismiss(suite, idea, latest);
    if (idea.status === "shaping") return unshape(suite, idea, latest);
    if (idea.status !== "accepted") throw refuse(`There is nothing to undo: this idea is ${idea.status}.`);
    if (!mayHaveStarted(suite, id)) return unaccept(suite, idea);
    throw refuse(
      isLive(latest)
        ? "Too late to undo: the task was handed to Hermes. Stop it on the Kanban board."
        : "Too late to undo. Retry the idea, or dismiss it.",
    );
  });
}

export function markDone(suite: Suite, id: string): void {
  decide(suite, id, (idea, latest) => {
    if (idea.status !== "accepted" || isLive(latest))
      throw refuse("Only an accepted idea with no task under way can be marked done.");
    retire(suite, latest, 0);
    updateIdea(suite, id, { status: "done", previousStatus: idea.status });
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
    if (asker?.answer === answer && idea.status !== "dismissed") return rearm(suite, idea, latest);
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
    if (latest.status === "failed") return continueWith(suite, latest, answer);
    const isRepeat = handoffsOf(suite, id).at(-2)?.answer === answer;
    if (answer && !isRepeat) throw refuse("A note can only follow a task that failed, so yours was not added.");
    rearm(suite, idea, latest);
  });
}

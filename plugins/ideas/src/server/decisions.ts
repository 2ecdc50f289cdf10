import { refuseIfReadOnly } from "@standup/shared/hermes/command.ts";
import { SECOND } from "@standup/shared/model/time.ts";
import { erase } from "@standup/shared/server/erase.ts";
import { refuseIfLeftOut } from "@standup/shared/server/left-out.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { IdeaAction } from "../model/idea.ts";
import { isUnderWay, isUntold } from "../model/idea-state.ts";
import type { Acceptance, Request } from "../model/inputs.ts";
import {
  currentHandoff,
  getVisibleIdea,
  type Handoff,
  type IdeaRow,
  insertHandoff,
  refuse,
  updateHandoff,
  updateIdea,
} from "./idea-rows.ts";
import { allowedActions } from "./idea-view.ts";
import { keepOriginal, originalOf } from "./originals.ts";
import { retire } from "./retirements.ts";
import { removeSpentFiles } from "./task-files.ts";

export const UNDO_WINDOW = 5 * SECOND;

export function requireKanban({ team }: Suite): void {
  refuseIfReadOnly(team.context.root);
  if (team.roster().settings.ideas.handoff === "none")
    throw refuse("ideas.handoff is none, so no kanban task is created.");
}

export function decide<T>(suite: Suite, id: string, decision: (idea: IdeaRow, current: Handoff | undefined) => T): T {
  return suite.store.write(() => {
    const idea = getVisibleIdea(suite, id);
    return decision(idea, currentHandoff(suite, idea));
  });
}

/** Refuses what the card does not offer. `done` ends the sentence "it cannot be …". */
export function requireAction(suite: Suite, idea: IdeaRow, action: IdeaAction, done: string): void {
  const current = currentHandoff(suite, idea);
  const allowed = allowedActions(suite, idea, current);
  if (allowed.includes(action)) return;
  if (!isUnderWay(idea.status) || !current) throw refuse(`This idea is ${idea.status}, so it cannot be ${done}.`);
  const first = allowed.includes("answer")
    ? "Answer its question"
    : allowed.includes("cancel")
      ? "Cancel it"
      : "Stop it on the Kanban board";
  throw refuse(`Its task is under way, so this idea cannot be ${done}. ${first} first.`);
}

/** Hands over again what failed, under the same key, in case Hermes made the task after all. */
export function rearm(suite: Suite, idea: IdeaRow, current: Handoff | undefined): void {
  if (!current?.error || (idea.status === "done" && idea.previousStatus === "accepted")) return;
  updateHandoff(suite, current.round, { error: null });
  suite.store.sql("UPDATE retirements SET dueAt = 0 WHERE ideaId = ?").run(idea.id);
}

/** Records the decision. The task is created after `delay`, by whichever process is running then. */
export function accept(suite: Suite, id: string, { revision, agent, answer }: Acceptance, delay: number): void {
  const { handoff } = suite.team.roster().settings.ideas;
  if (handoff === "kanban") requireKanban(suite);
  decide(suite, id, (idea, current) => {
    if (revision !== undefined && revision !== idea.revision)
      throw refuse("The agent revised this idea after you saw it. Read it again before you accept.");
    if (idea.status === "accepted" || (idea.status === "done" && current)) {
      // A second click or browser changes nothing, unless it asks for something else.
      const differs =
        (agent && agent !== idea.assignee) || (answer && answer !== originalOf(suite, id, "answer", idea.answer));
      if (differs) throw refuse(`This idea was already accepted for ${idea.assignee}, and your answer was not added.`);
      return rearm(suite, idea, current);
    }
    requireAction(suite, idea, "accept", "accepted");
    const assignee = agent ?? idea.agent ?? "default";
    refuseIfLeftOut(suite, assignee);
    const masked = keepOriginal(suite, id, "answer", answer);
    updateIdea(suite, id, { status: "accepted", previousStatus: idea.status, assignee, answer: masked || null });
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

/** Asks for another plan. The card comes back to Proposed, and nothing runs until it is accepted. */
export function sendBack(suite: Suite, id: string, { text, agent }: Request): void {
  requireKanban(suite);
  decide(suite, id, (idea) => {
    if (idea.status === "shaping" && text === originalOf(suite, id, "changes", idea.changes)) return;
    requireAction(suite, idea, "send-back", "sent back");
    const changes = keepOriginal(suite, id, "changes", text);
    updateIdea(suite, id, { status: "shaping", changes, changesRevision: idea.revision });
    insertHandoff(suite, {
      ideaId: id,
      purpose: "plan",
      assignee: agent ?? idea.agent ?? "default",
      startAt: suite.now(),
    });
  });
}

/** Puts an accepted or shaping idea back where it was, and has its task stopped and archived. */
function takeBack(suite: Suite, idea: IdeaRow, current: Handoff | undefined): void {
  const { id, author, plan, previousStatus } = idea;
  retire(suite, current, 0);
  if (current) suite.store.sql("DELETE FROM handoffs WHERE round = ?").run(current.round);
  keepOriginal(suite, id, idea.status === "shaping" ? "changes" : "answer", "");
  if (idea.status === "shaping") {
    const back =
      idea.changes === null ? ({ status: "parked", agent: null } as const) : ({ status: "proposed" } as const);
    updateIdea(suite, id, { ...back, changes: null, changesRevision: null });
    return;
  }
  const status = previousStatus ?? (author === "user" && !plan ? "parked" : "proposed");
  updateIdea(suite, id, { status, previousStatus: null, assignee: null, answer: null });
}

export function cancel(suite: Suite, id: string): void {
  decide(suite, id, (idea, current) => {
    requireAction(suite, idea, "cancel", "cancelled");
    takeBack(suite, idea, current);
  });
}

export function dismiss(suite: Suite, id: string, reason: string, delay: number): void {
  decide(suite, id, (idea, current) => {
    if (idea.status !== "dismissed") requireAction(suite, idea, "dismiss", "dismissed");
    retire(suite, current, delay);
    if (idea.status === "dismissed") return updateIdea(suite, id, { dismissReason: reason || idea.dismissReason });
    if (idea.status === "accepted" && current && isUntold(current)) takeBack(suite, idea, current);
    const previousStatus = getVisibleIdea(suite, id).status;
    updateIdea(suite, id, { status: "dismissed", previousStatus, dismissReason: reason || null });
  });
}

function undismiss(suite: Suite, { id, previousStatus }: IdeaRow, current: Handoff | undefined): void {
  // A task that was cancelled before the dismissal is still to be archived.
  if (current) suite.store.sql("DELETE FROM retirements WHERE round IN (?, ?)").run(current.round, current.follows);
  updateIdea(suite, id, { status: previousStatus ?? "proposed", previousStatus: null, dismissReason: null });
}

/** Takes back a dismissal, a shaping that is stuck, or an acceptance that Hermes has not been told of. */
export function undo(suite: Suite, id: string): void {
  decide(suite, id, (idea, current) => {
    if (idea.status === "dismissed") return undismiss(suite, idea, current);
    if (!isUnderWay(idea.status)) throw refuse(`There is nothing to undo: this idea is ${idea.status}.`);
    const allowed = allowedActions(suite, idea, current);
    if (allowed.includes("undo")) return takeBack(suite, idea, current);
    const instead = allowed.includes("cancel") ? "Cancel it instead." : "Stop it on the Kanban board.";
    throw refuse(`Too late to undo: the task was handed to Hermes. ${instead}`);
  });
}

export function markDone(suite: Suite, id: string): void {
  decide(suite, id, (idea, current) => {
    requireAction(suite, idea, "done", "marked done");
    retire(suite, current, 0);
    const result = current?.completedAt ? current.detail : idea.result;
    updateIdea(suite, id, { status: "done", previousStatus: idea.status, result });
  });
}

/** For good, with its hand-offs and files, and by a trigger its cards. A task that is still open is archived. */
export function deleteIdea(suite: Suite, id: string): void {
  const { store } = suite;
  try {
    erase(store, () =>
      decide(suite, id, (idea, current) => {
        requireAction(suite, idea, "delete", "deleted");
        retire(suite, current, 0);
        for (const table of ["handoffs", "originals"]) store.sql(`DELETE FROM ${table} WHERE ideaId = ?`).run(id);
        store.sql("DELETE FROM ideas WHERE id = ?").run(id);
      }),
    );
  } finally {
    removeSpentFiles(suite);
  }
}

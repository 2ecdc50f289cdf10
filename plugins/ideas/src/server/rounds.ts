import { refuseIfReadOnly } from "@standup/shared/hermes/command.ts";
import { exclusively } from "@standup/shared/server/lease.ts";
import { type Answer, questionIsGone } from "@standup/shared/server/questions.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { hasEnded, isStuck, isUnderWay } from "../model/idea-state.ts";
import type { Retry } from "../model/inputs.ts";
import { decide, rearm, requireAction } from "./decisions.ts";
import { followTasks } from "./follow.ts";
import { actionsFor } from "./hand-over.ts";
import {
  findHandoff,
  type Handoff,
  handoffsOf,
  type IdeaRow,
  insertHandoff,
  openHandoffs,
  refuse,
  updateHandoff,
  updateIdea,
} from "./idea-rows.ts";
import { requireProfile } from "./new-work.ts";
import { keepOriginal, originalOf } from "./originals.ts";

const answerTo = (suite: Suite, id: string, asker: Handoff | undefined) =>
  asker && originalOf(suite, id, `answer:${asker.round}`, asker.answer);

function giveTo(suite: Suite, { id, author }: IdeaRow, { purpose }: Handoff, agent: string): void {
  if (purpose === "work") updateIdea(suite, id, { assignee: agent });
  else if (author === "user") updateIdea(suite, id, { agent });
}

/** A task's second block would go to triage and be rerun unanswered, so every answer starts a new task. */
function continueWith(suite: Suite, id: string, { round, purpose }: Handoff, answer: string, assignee: string): void {
  updateHandoff(suite, round, { answer: keepOriginal(suite, id, `answer:${round}`, answer), open: 0 });
  insertHandoff(suite, { ideaId: id, purpose, assignee, follows: round, startAt: suite.now() });
}

export function answerIdea(suite: Suite, id: string, { taskId, eventId, answer }: Omit<Answer, "board">): void {
  refuseIfReadOnly(suite.team.context.root);
  decide(suite, id, (idea, current) => {
    if (idea.status === "dismissed") throw questionIsGone();
    const asker = handoffsOf(suite, id).find((handoff) => handoff.taskId === taskId);
    if (current && answerTo(suite, id, asker) === answer) return rearm(suite, idea, current);
    if (current?.taskId !== taskId || current.status !== "needs-you" || current.eventId !== eventId)
      throw questionIsGone();
    continueWith(suite, id, current, answer, current.assignee);
  });
}

/** Repeats a hand-over that failed, or goes on in a new task from one that is stuck. */
export function retry(suite: Suite, id: string, { answer, agent }: Retry): void {
  refuseIfReadOnly(suite.team.context.root);
  if (agent) requireProfile(suite, agent);
  decide(suite, id, (idea, current) => {
    if (!current || !isUnderWay(idea.status)) throw refuse(`There is nothing to retry: this idea is ${idea.status}.`);
    const { round, follows, retryNote } = current;
    const note = originalOf(suite, id, `note:${round}`, retryNote) ?? "";
    const isNoted =
      !answer ||
      `\n\n${note}`.endsWith(`\n\n${answer}`) ||
      answerTo(suite, id, findHandoff(suite, follows ?? 0)) === answer;
    const assignee = agent ?? current.assignee;
    if (!isStuck(idea.status, current)) {
      // A second click changes nothing.
      if (isNoted && assignee === current.assignee) return;
      throw refuse("This idea is not stuck, so it was not retried and your note was not added.");
    }
    if (agent) giveTo(suite, idea, current, agent);
    if (current.taskId) return continueWith(suite, id, current, answer, assignee);
    const notes = isNoted ? note : `${note}\n\n${answer}`.trim();
    updateHandoff(suite, round, { assignee, retryNote: keepOriginal(suite, id, `note:${round}`, notes) || null });
    rearm(suite, idea, current);
  });
}

/** A task that has not stopped changes hands on the board. Otherwise the new agent gets the next task. */
export async function reassign(suite: Suite, id: string, agent: string): Promise<void> {
  refuseIfReadOnly(suite.team.context.root);
  requireProfile(suite, agent);
  const onBoard = decide(suite, id, (idea, current) => {
    requireAction(suite, idea, "reassign", "reassigned");
    if (!current) return undefined;
    if (current.error !== null || hasEnded(current.status)) return void retry(suite, id, { answer: "", agent });
    if (current.assignee === agent) return undefined;
    if (current.taskId) return { ...current, taskId: current.taskId };
    if (current.attempted) throw refuse("Its task is being created just now. Try again in a moment.");
    updateHandoff(suite, current.round, { assignee: agent });
    return void giveTo(suite, idea, current, agent);
  });
  if (!onBoard) return;
  const ran = await exclusively(suite, `reassign:${id}`, (onSpawn) =>
    actionsFor(suite, onBoard, onSpawn).reassign(onBoard.taskId, agent, {
      stopWorker: onBoard.purpose === "plan" || onBoard.stalled === 1,
    }),
  );
  if (!ran) throw refuse("This idea is being reassigned just now.");
  decide(suite, id, (idea, current) => current?.round === onBoard.round && giveTo(suite, idea, current, agent));
  followTasks(suite, openHandoffs(suite));
}

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { boardActions } from "@standup/shared/hermes/kanban-actions.ts";
import { DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { messageOf } from "@standup/shared/model/errors.ts";
import { maskSecrets } from "@standup/shared/model/secrets.ts";
import { MINUTE } from "@standup/shared/model/time.ts";
import { exclusively } from "@standup/shared/server/lease.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { ideaBody, suggestTask } from "../model/task-text.ts";
import { followTasks, ownBoard } from "./follow.ts";
import {
  findHandoff,
  findIdea,
  getIdea,
  type Handoff,
  handoffsOf,
  openHandoffs,
  refuse,
  updateHandoff,
} from "./idea-rows.ts";
import { openOffers } from "./offers.ts";
import { originalOf, type Slot } from "./originals.ts";
import { type Retirement, readRetirements, waitsToRetire } from "./retirements.ts";
import { fitted } from "./task-files.ts";

type OnSpawn = (pid: number) => void;

/** Something that Hermes is still to be asked to do. */
export interface Errand {
  key: string;
  ideaId: string | null;
  dueAt: number;
  run(onSpawn: OnSpawn): Promise<void>;
}

const failureOf = (error: unknown) => maskSecrets(messageOf(error));

/** The body has the user's words as typed. The title, which shows all over Hermes, stays masked. */
function taskText(suite: Suite, { ideaId, purpose, assignee }: Handoff, rounds: Handoff[]) {
  if (!ideaId || purpose === "suggest")
    return suggestTask(Math.max(1, suite.team.settings.ideas.maxOpenOffers - openOffers(suite, assignee)));
  const idea = getIdea(suite, ideaId);
  const typed = (slot: Slot, masked: string | null) => originalOf(suite, ideaId, slot, masked);
  const thought = typed("thought", idea.thought);
  const orThought = (text: string) => (thought && text === idea.thought ? thought : text);
  const brief = {
    ...idea,
    thought,
    title: orThought(idea.title),
    reason: orThought(idea.reason),
    answer: typed("answer", idea.answer),
    changes: typed("changes", idea.changes),
  };
  const earlier = rounds
    .filter(({ answer }) => answer !== null)
    .map((round) => ({ ...round, answer: typed(`answer:${round.round}`, round.answer) }));
  const notes = rounds.flatMap(({ round, retryNote }) => typed(`note:${round}`, retryNote) ?? []);
  return {
    title: purpose === "plan" ? `Plan only: ${idea.title}` : idea.title,
    body: ideaBody(brief, purpose, earlier, notes),
  };
}

function waitsToStart(suite: Suite, { open, error, status, ideaId }: Handoff): boolean {
  if (!open || error !== null || status !== null) return false;
  const idea = ideaId === null ? undefined : findIdea(suite, ideaId);
  return !(idea?.status === "dismissed" || (idea?.status === "done" && idea.previousStatus === "accepted"));
}

/** One step with its check, so an undo either comes first or is refused. */
function claim(suite: Suite, round: number): Handoff | undefined {
  return suite.store.write(() => {
    const found = findHandoff(suite, round);
    if (!found || found.startAt > suite.now() || !waitsToStart(suite, found)) return undefined;
    // A board that never came to exist holds no task, and its setting may have been corrected since.
    const isBound = found.board !== null && (found.taskId || existsSync(resolve(suite.team.context.root, found.board)));
    updateHandoff(suite, round, { attempted: 1, board: isBound ? found.board : ownBoard(suite) });
    return findHandoff(suite, round);
  });
}

/** A second attempt must look for the task where the first may have made it. */
export function actionsFor(suite: Suite, { board }: Pick<Handoff, "board">, onSpawn: OnSpawn) {
  const { root, env } = suite.team.context;
  const isElsewhere = board !== null && board !== ownBoard(suite);
  const pin = isElsewhere && { HERMES_KANBAN_DB: resolve(root, board), HERMES_KANBAN_TASK: undefined };
  return boardActions({ root, env: { ...env, ...pin } }, DEFAULT_BOARD, onSpawn);
}

async function startTask(suite: Suite, handoff: Handoff, onSpawn: OnSpawn): Promise<Partial<Handoff>> {
  const { ideaId, purpose, key, assignee, follows } = handoff;
  const cancelled = readRetirements(suite).find((old) => ideaId && old.ideaId === ideaId && old.error);
  if (cancelled) throw refuse(`Its earlier task could not be stopped. ${cancelled.error}`);
  const rounds = ideaId ? handoffsOf(suite, ideaId) : [];
  const workspace = rounds.findLast((other) => other.purpose === purpose && other.workspace)?.workspace ?? null;
  const { title, body } = taskText(suite, handoff, rounds);
  const task = { key, title, body: fitted(suite, handoff, body), assignee, workspace };
  const actions = actionsFor(suite, handoff, onSpawn);
  const previous = rounds.find(({ round }) => round === follows);
  if (previous?.taskId) {
    const { taskId, board, stalled } = previous;
    const old = actionsFor(suite, previous, onSpawn);
    // Completed on the board since it was answered: its result is followed, rather than the work done again.
    const isComplete = await old.read((reader) => typeof reader.task(taskId)?.summary === "string");
    if (isComplete) return { taskId, board, status: "queued" };
    if (stalled) await old.stopWorker(taskId);
    if (board === handoff.board) return { taskId: await actions.replace(taskId, task), status: "queued" };
    await old.archive(taskId);
  }
  return { taskId: await actions.create(task), status: "queued" };
}

async function handOver(suite: Suite, seen: Handoff, onSpawn: OnSpawn): Promise<void> {
  // A crashed attempt may have made its task since the last look.
  followTasks(suite, [seen]);
  const handoff = claim(suite, seen.round);
  if (!handoff) return;
  const outcome = await startTask(suite, handoff, onSpawn).catch((error) => ({ error: failureOf(error) }));
  suite.store.write(() => {
    // A follower may have found the new task first, and knows more of it.
    if (findHandoff(suite, handoff.round)?.status === null) updateHandoff(suite, handoff.round, outcome);
  });
}

/** The hand-off keeps its question or cause, so that an undo at any later time brings the card back as it was. */
async function retireTask(suite: Suite, retirement: Retirement, onSpawn: OnSpawn): Promise<void> {
  const { store, now } = suite;
  const { round, key } = retirement;
  followTasks(
    suite,
    openHandoffs(suite).filter((open) => open.round === round),
  );
  const claimed = store.write(() => {
    const isDue = readRetirements(suite).some((found) => found.round === round && found.dueAt <= now());
    if (!isDue || !waitsToRetire(suite, retirement)) return undefined;
    const handoff = findHandoff(suite, round);
    // Closed first, or a follower would take the archiving for a failure.
    if (handoff?.open && handoff.taskId) updateHandoff(suite, round, { open: 0 });
    return { handoff };
  });
  if (!claimed) return;
  const { handoff } = claimed;
  try {
    const actions = actionsFor(suite, retirement, onSpawn);
    const task = await actions.read((reader) => reader.task(retirement.taskId ?? reader.taskIdByKey(key) ?? ""));
    if (task?.summary === null) {
      // With no hand-off left, the user cancelled it, and a worker may have taken it since.
      if (!handoff || handoff.stalled) await actions.stopWorker(task.id);
      await actions.archive(task.id);
      if (handoff?.stalled) updateHandoff(suite, round, { status: "failed" });
    }
    store.write(() => store.sql("DELETE FROM retirements WHERE round = ?").run(round));
  } catch (error) {
    store.write(() => {
      if (handoff?.open && findHandoff(suite, round)?.answer === null) updateHandoff(suite, round, { open: 1 });
      store
        .sql("UPDATE retirements SET error = ?, dueAt = ? WHERE round = ?")
        .run(failureOf(error), now() + MINUTE, round);
    });
  }
}

/** Archiving comes first, so that a cancelled task and its successor never run at once. */
export const errands = (suite: Suite, open = openHandoffs(suite), retirements = readRetirements(suite)): Errand[] => [
  ...retirements
    .filter((retirement) => waitsToRetire(suite, retirement))
    .map((retirement) => ({ ...retirement, run: (onSpawn: OnSpawn) => retireTask(suite, retirement, onSpawn) })),
  ...open
    .filter((handoff) => waitsToStart(suite, handoff))
    .map((handoff) => ({
      ...handoff,
      dueAt: handoff.startAt,
      run: (onSpawn: OnSpawn) => handOver(suite, handoff, onSpawn),
    })),
];

export const dueErrands = (suite: Suite, all = errands(suite)) => all.filter(({ dueAt }) => dueAt <= suite.now());

/** One at a time and each once, however many processes try. */
export async function runErrands(suite: Suite, due = dueErrands(suite)): Promise<void> {
  const busy = new Set<string>();
  for (const { key, ideaId, run } of due) {
    // While another process is at an idea's earlier errand, its later ones wait.
    if (!busy.has(ideaId ?? key) && !(await exclusively(suite, key, run))) busy.add(ideaId ?? key);
  }
}

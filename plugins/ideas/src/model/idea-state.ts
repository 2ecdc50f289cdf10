import type { IdeaAction, IdeaStatus, Purpose, Section, TaskStatus } from "./idea.ts";

/** What the rules need of a hand-off: one kanban task that we mean to create, or follow. */
export interface Round {
  purpose: Purpose;
  /** Null until Hermes has the task. */
  status: TaskStatus | null;
  /** Why Hermes could not be given the task. */
  error: string | null;
  /** 1 when the task has not stopped, yet its state says that it needs attention. */
  stalled: number;
  /** Set once the user has answered or retried, so that a later round takes over. */
  answer: string | null;
  /** 1 once Hermes may have been asked. */
  attempted: number;
  /** The round that this one takes over from. */
  follows: number | null;
}

interface Decided {
  status: IdeaStatus;
  /** The status before the user's last decision. */
  previousStatus: IdeaStatus | null;
}

const PURPOSES: Partial<Record<IdeaStatus, Purpose>> = { shaping: "plan", accepted: "work", done: "work" };

/** An idea's last round, unless that belongs to a plan that is finished or to work that was taken back. */
export function currentRound<R extends Round>({ status, previousStatus }: Decided, last: R | undefined): R | undefined {
  const stage = status === "dismissed" ? previousStatus : status;
  return last && stage && last.answer === null && last.purpose === PURPOSES[stage] ? last : undefined;
}

/** Whether its task ended with no result. */
export const hasEnded = (status: TaskStatus | null) => status === "failed" || status === "unknown";

const standsStill = ({ status, error, stalled }: Round) => hasEnded(status) || stalled === 1 || error !== null;

export const isUnderWay = (status: IdeaStatus) => status === "accepted" || status === "shaping";

/** The one rule for whether an idea is stuck. */
export const isStuck = (status: IdeaStatus, round: Round | undefined) =>
  isUnderWay(status) && round !== undefined && standsStill(round);

/** Whether its task is on its way or goes on by itself. */
export const isMoving = (round: Round | undefined) =>
  round !== undefined && !standsStill(round) && round.status !== "needs-you" && round.status !== "done";

/** Whether a task is moving or only waits for an answer, rather than stopped for good. */
export const isLive = (round: Round | undefined) => isMoving(round) || round?.status === "needs-you";

/** Whether Hermes has heard nothing of this acceptance yet. */
export const isUntold = (round: Round | undefined) => !round || (!round.attempted && round.follows === null);

/** `isPutOff` is only asked of an idea that waits for the user. */
export function sectionOf(status: IdeaStatus, round: Round | undefined, isPutOff: () => boolean): Section {
  if (status === "dismissed" || status === "withdrawn") return "dismissed";
  if (status === "parked" || status === "proposed") return status;
  const asks = round?.status === "needs-you";
  if (asks || isStuck(status, round)) return isPutOff() ? "putOff" : asks ? "questions" : "stuck";
  return status === "done" ? "done" : "inProgress";
}

interface Means {
  /** False when the settings allow no kanban task. */
  kanban: boolean;
  /** Whether the idea's own task is complete, and only its child tasks are left. */
  onlyChildren: boolean;
}

/** Whether it has Hermes create, change or archive a task. */
export function changesHermes(action: IdeaAction, round: Round | undefined, kanban: boolean): boolean {
  if (action === "accept") return kanban;
  if (["dismiss", "done", "delete"].includes(action)) return !isUntold(round) && round?.status !== "done";
  return action === "undo" ? round?.purpose === "plan" : action !== "edit";
}

/** All that the user may do with an idea now, the likeliest first. */
export function actionsOf(status: IdeaStatus, round: Round | undefined, { kanban, onlyChildren }: Means): IdeaAction[] {
  const stuck = isStuck(status, round);
  const asks = round?.status === "needs-you" && status !== "dismissed";
  const isAtWork = isMoving(round) && round?.status === "working" && round.purpose === "work" && !onlyChildren;
  const isStoppable = isUnderWay(status) && round !== undefined && !isAtWork && !onlyChildren;
  const mayClose = !isMoving(round) || onlyChildren;
  const allowed: Record<IdeaAction, boolean> = {
    accept: status === "proposed" || status === "parked",
    answer: asks,
    retry: stuck,
    shape: status === "parked" && kanban,
    "send-back": status === "proposed" && kanban,
    edit: status === "parked",
    "follow-up": status === "done" && kanban,
    undo: status === "dismissed" || (status === "accepted" && isUntold(round)) || (status === "shaping" && stuck),
    reassign: isStoppable && !asks,
    cancel: isStoppable,
    done: status === "accepted" && mayClose && !asks,
    dismiss:
      !["done", "dismissed", "withdrawn"].includes(status) && (mayClose || (status === "accepted" && isUntold(round))),
    delete: !isAtWork,
  };
  return (Object.keys(allowed) as IdeaAction[]).filter((action) => allowed[action]);
}

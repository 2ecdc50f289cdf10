import type { Papers } from "@standup/shared/model/details.ts";
import type { Problem } from "@standup/shared/model/errors.ts";
import type { MarkdownNode } from "@standup/shared/model/markdown-tree.ts";
import type { OpenQuestion } from "@standup/shared/model/wire.ts";

export type IdeaStatus = "parked" | "shaping" | "proposed" | "accepted" | "done" | "dismissed" | "withdrawn";
/** `unknown` when the task was deleted before a result was seen: Hermes keeps nothing of it. */
export type TaskStatus = "queued" | "working" | "needs-you" | "failed" | "done" | "unknown";

/** What a kanban task is asked for: the work itself, a plan for it, or new ideas. */
export type Purpose = "work" | "plan" | "suggest";

export const SECTIONS = [
  "questions",
  "stuck",
  "proposed",
  "parked",
  "inProgress",
  "putOff",
  "done",
  "dismissed",
] as const;
export type Section = (typeof SECTIONS)[number];

// None is the name of a list in Goals, which counts more than ideas.
export const SECTION_LABELS: Record<Section, string> = {
  questions: "Questions",
  stuck: "Stuck",
  proposed: "Proposed",
  parked: "Parked",
  inProgress: "In progress",
  putOff: "Put off",
  done: "Done",
  dismissed: "Dismissed",
};

/** What the user may do with an idea. Each is a route under `ideas/:id/`, but `answer`, which all tabs share. */
export type IdeaAction =
  | "accept"
  | "shape"
  | "send-back"
  | "edit"
  | "answer"
  | "retry"
  | "reassign"
  | "cancel"
  | "done"
  | "dismiss"
  | "undo"
  | "follow-up"
  | "delete";

/** A task that an idea's task was split into. */
export interface ChildTask {
  id: string;
  title: string;
  assignee: string;
  /** `dropped` when it was archived unfinished, so that nothing waits for it. */
  status: TaskStatus | "dropped";
  /** Its summary, question or cause. */
  detail: string | null;
}

export interface IdeaTask {
  id: string;
  status: TaskStatus;
  summary: string | null;
  question: string | null;
  /** Why it failed, or why it is still queued and what to do about it. */
  cause: string | null;
  assignee: string;
  purpose: Purpose;
  sessionId: string | null;
  children: ChildTask[];
}

export interface Exchange {
  question: string;
  answer: string;
}

export interface Idea {
  id: string;
  /** The proposer; for the user's own idea, the agent asked to shape or do it, or null. */
  agent: string | null;
  author: "agent" | "user";
  title: string;
  reason: string;
  needs: string;
  plan: string | null;
  icon: string | null;
  status: IdeaStatus;
  section: Section;
  actions: IdeaAction[];
  /** Its task or its hand-over will get no further by itself. */
  stuck: boolean;
  /** Set while its question or failure is marked handled (`until` null) or snoozed. */
  putOff: { until: string | null } | null;
  /** Goes up with each rewording. Accepting names the revision that the user saw. */
  revision: number;
  sessionId: string | null;
  /** The user's own first words, once an agent has reworded them. */
  thought: string | null;
  /** What led to it, when it follows up on something. */
  context: string | null;
  /** What the user asked for when they last sent its plan back. */
  changes: string | null;
  assignee: string | null;
  answer: string | null;
  result: string | null;
  dismissReason: string | null;
  task: IdeaTask | null;
  /** Set until Hermes has the task. */
  handoff: { undoUntil: string | null; error: string | null } | null;
  exchanges: Exchange[];
  createdAt: string;
  updatedAt: string;
}

/** An idea as the tab gets it. */
export interface ShownIdea extends Idea {
  trees: Partial<Record<"reason" | "plan" | "result" | "question", MarkdownNode[]>>;
  /** Whether long text was cut; `ideas/:id` has the whole of it. */
  cut: boolean;
  openQuestion: OpenQuestion | null;
  papers: Papers | null;
  /** Milliseconds left to undo, by the server's clock. */
  undoFor: number;
}

export interface IdeaAgent {
  name: string;
  /** Why it cannot be asked for ideas now, or null. */
  cannotAsk: string | null;
}

/** A request for ideas that is open, or that lately failed or yielded none. */
export interface Ask {
  agent: string;
  status: TaskStatus;
  cause: string | null;
}

export interface IdeaList {
  ideas: ShownIdea[];
  counts: Record<Section, number>;
  asks: Ask[];
  handoff: "kanban" | "none";
  readOnly: boolean;
  problems: Problem[];
}

export const LIMITS = {
  title: 200,
  reason: 4000,
  needs: 2000,
  plan: 8000,
  result: 8000,
  thought: 4000,
  context: 40_000,
  dismissReason: 1000,
};

/** The user's first words, unless the card still shows them. */
export const rewordedThought = ({ thought, title, reason }: Pick<Idea, "thought" | "title" | "reason">) =>
  thought === title || thought === reason ? null : thought;

/** Whether it waits for the user to accept or dismiss it. */
export const isOffer = ({ status }: Pick<Idea, "status">) => status === "proposed" || status === "parked";

/** Whether the records show that the work was done. The user can also mark done what failed or never started. */
export const hasSucceeded = ({ status, task, result }: Pick<Idea, "status" | "task" | "result">) =>
  status === "done" && (task?.status === "done" || (result !== null && task?.status !== "failed"));

export const notAProfile = (name: string) =>
  `${name} is not a Hermes profile. The task waits until an outside worker claims it.`;

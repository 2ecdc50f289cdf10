import type { Problem } from "@standup/shared/model/errors.ts";
import type { MarkdownNode } from "@standup/shared/model/markdown-tree.ts";
import type { OpenQuestion } from "@standup/shared/model/wire.ts";

export type IdeaStatus = "parked" | "shaping" | "proposed" | "accepted" | "done" | "dismissed" | "withdrawn";
export type TaskStatus = "queued" | "working" | "needs-you" | "failed" | "done";

/** What a kanban task is asked for: the work itself, a plan for it, or new ideas. */
export type Purpose = "work" | "plan" | "suggest";

export const SECTIONS = ["needsYou", "proposed", "parked", "inProgress", "done", "dismissed"] as const;
export type Section = (typeof SECTIONS)[number];

export const SECTION_LABELS: Record<Section, string> = {
  needsYou: "Needs you",
  proposed: "Proposed",
  parked: "Parked",
  inProgress: "In progress",
  done: "Done",
  dismissed: "Dismissed",
};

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
  /** Goes up with each rewording. Accepting names the revision that the user saw. */
  revision: number;
  sessionId: string | null;
  /** The user's own first words, once an agent has reworded them. */
  thought: string | null;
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
  /** Milliseconds left to undo, by the server's clock. */
  undoFor: number;
}

export interface IdeaAgent {
  name: string;
  /** Why it cannot be asked for ideas now, or null. */
  cannotAsk: string | null;
}

/** An open or lately ended request for ideas. */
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
  problems: Problem[];
}

export const LIMITS = {
  title: 200,
  reason: 4000,
  needs: 2000,
  plan: 8000,
  result: 8000,
  thought: 4000,
  dismissReason: 1000,
};

/** Equal for titles that differ only in case, spacing or punctuation. */
export function titleKey(title: string): string {
  // Upper case last, because the lower case of a Greek sigma depends on the space after it.
  const folded = title.normalize("NFKC").toLowerCase().toUpperCase();
  return folded.replace(/[^\p{L}\p{N}\p{M}]|\ufe0f/gu, "") || folded;
}

/** The user's first words, unless the card still shows them. */
export const rewordedThought = ({ thought, title, reason }: Pick<Idea, "thought" | "title" | "reason">) =>
  thought === title || thought === reason ? null : thought;

export function sectionOf(status: IdeaStatus, task: TaskStatus | null, handoffFailed: boolean): Section {
  if (status === "dismissed" || status === "withdrawn") return "dismissed";
  if (status === "parked" || status === "proposed") return status;
  if (task === "needs-you") return "needsYou";
  if (status === "done") return "done";
  return handoffFailed || task === "failed" ? "needsYou" : "inProgress";
}

/** Whether it waits for the user to accept or dismiss it. */
export const isOffer = ({ status }: Pick<Idea, "status">) => status === "proposed" || status === "parked";

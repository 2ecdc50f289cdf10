import type { Papers } from "@standup/shared/model/details.ts";
import type { Problem } from "@standup/shared/model/errors.ts";
import type { MarkdownNode } from "@standup/shared/model/markdown-tree.ts";
import type { OpenQuestion } from "@standup/shared/model/wire.ts";

export const SOURCES = ["goal", "kanban", "cron", "agent", "idea"] as const;
export const OUTCOMES = ["success", "failure", "needs-you", "info"] as const;

export type Source = (typeof SOURCES)[number];
export type Outcome = (typeof OUTCOMES)[number];
export type Reaction = "up" | "down" | null;

export interface Link {
  url: string;
  title: string | null;
  subtitle: string | null;
  status: string | null;
}

/** What a source says happened. Its id is the same whichever process finds it. */
export interface Draft {
  id: string;
  source: Source;
  outcome: Outcome;
  agent: string;
  /** What happened, in a few words. */
  label: string;
  title: string;
  body: string;
  at: number;
  /** What happened, for rules to compare. The label is only shown. */
  code?: string | null;
  /** The body is a script's output, not Markdown. */
  verbatim?: boolean;
  note?: string | null;
  icon?: string | null;
  link?: Link | null;
  sessionId?: string | null;
  jobId?: string | null;
  board?: string | null;
  taskId?: string | null;
  eventId?: number | null;
  ideaId?: string | null;
}

export interface Card extends Pick<Draft, "id" | "source" | "outcome" | "agent" | "label" | "title" | "body"> {
  at: string;
  reaction: Reaction;
  unread: boolean;
  sessionId: string | null;
  link: Link | null;
  icon: string | null;
  note: string | null;
  /** How many runs in a row gave this result, and when the first of them ended. */
  count: number;
  firstAt: string;
  jobId: string | null;
  taskId: string | null;
  ideaId: string | null;
}

/** A card as the tab gets it. */
export interface ShownCard extends Card {
  tree?: MarkdownNode[];
  /** Whether `body` is only the start; `cards/:id` has the rest. */
  cut: boolean;
  /** False for an outside worker lane or a deleted profile, and under `readOnly`. */
  canChat: boolean;
  papers: Papers | null;
  /** Whether its question is still open, even where it cannot be answered from here. */
  isOpen: boolean;
  question: OpenQuestion | null;
  arrival: number;
}

export interface Mute {
  agent: string;
  jobId: string;
  name: string;
}

export interface CardPage {
  cards: ShownCard[];
  next: string | null;
  unread: number;
  /** Cards whose `arrival` is above this came after the page was made. */
  revision: number;
  problems: Problem[];
}

export const TITLE_LIMIT = 200;
export const BODY_LIMIT = 32_000;

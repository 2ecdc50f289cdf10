import type { MarkdownNode } from "./markdown-tree.ts";

/** A message in a chat, or a comment on a task. */
export interface Said {
  by: "user" | "agent";
  author: string;
  text: string;
  at: string | null;
  tree?: MarkdownNode[];
}

export interface TaskFile {
  /** Its place among the task's files, by which it is fetched. */
  index: number;
  name: string;
  /** Null when it is gone, or lies outside the task's own folders. */
  size: number | null;
}

/** What a task holds besides its result, for a card to name. */
export interface Papers {
  /** The task's item, which has them. */
  id: string;
  files: string[];
  comments: number;
}

export type FilePreview =
  { kind: "text"; text: string; cut: boolean } | { kind: "image"; url: string } | { kind: "none"; why: string };

/** What the user needs in order to decide. */
export interface Details {
  /** Oldest first. */
  said: Said[];
  facts: [label: string, value: string][];
  files: TaskFile[];
  /** A job's last runs, newest first. */
  runs: { at: string; failed: boolean; text: string }[];
}

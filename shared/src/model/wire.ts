import type { PluginName } from "./plugin-names.ts";

/** One page of a list. `next` is what to send as `from` for the page after it. */
export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export type Topic = "goals" | "status" | "feed" | "ideas";

/** The reply to the long-poll that every tab and the chip share. A count is null when it cannot be known. */
export interface Pulse {
  token: string;
  /** Milliseconds since anything here changed. */
  quietFor: number;
  versions: Record<Topic, string>;
  needsYou: number | null;
  attention: number | null;
  unread: number | null;
  openIdeas: number | null;
  /** Whether something could not be read, so that the counts may be too low. */
  incomplete: boolean;
}

export interface Setup {
  label: string | null;
  /** How to run our command on this machine, where it may not be on PATH. */
  command: string;
  /** Profiles whose agents cannot use a plugin, by plugin. */
  lacking: Record<PluginName, string[]>;
  /** Whether the settings let Ideas hand work to an agent. */
  startsWork: boolean;
}

/** A worker's question that is open right now. */
export interface OpenQuestion {
  board: string;
  taskId: string;
  eventId: number;
  /** It asks for an approval, not for words. */
  isReview?: boolean;
}

/** A chat in the form that Hermes's dashboard imports. */
export interface NewChat {
  id: string;
  source: string;
  title: string;
  messages: { role: "user" | "assistant"; content: string; timestamp: number }[];
}

export const ANSWER_LIMIT = 8000;

import type { Problem } from "@standup/shared/model/errors.ts";
import type { Store } from "@standup/shared/server/store.ts";

/** What one round of collecting hands to a source. */
export interface Round {
  store: Store;
  now: number;
  /** Whether something that happened at this time is news, rather than history. */
  isNews(at: number): boolean;
  write<T>(work: () => T): T;
}

/** Somewhere that cards come from. Any number of processes may collect it at once. */
export interface Source {
  name: string;
  /** Copies one small batch. Cheap when nothing changed. */
  collect(round: Round): "more" | "caught-up" | "unreadable";
  problems(): Problem[];
}

import type { Problem } from "./errors.ts";
import type { Hit } from "./hit.ts";
import type { TeamLine } from "./status.ts";

/** An open task or a job. `show` and `act` take its id. */
export interface Duty extends Hit {
  group: "working" | "queued" | "job";
  /** Whether something is wrong with it, which `label` names. */
  troubled: boolean;
  /** When a job runs next. `at` is its last run. */
  dueAt: string | null;
}

/** The rest of an agent's page comes from `items?agent=` and `report?agent=`. */
export interface AgentPage {
  /** Its health, and what it is doing. */
  line: TeamLine;
  /** False for an outside worker lane. */
  isProfile: boolean;
  /** Tasks that a worker is at. One that has stopped is among the agent's items. */
  working: Duty[];
  /** Tasks that wait their turn, the oldest first. */
  queued: Duty[];
  /** Those in trouble first, then the next to run. */
  jobs: Duty[];
  /** How many there are in all, of which the lists hold the first. */
  counts: Record<"working" | "queued" | "jobs", number>;
  /** The open ones first. */
  goals: Hit[];
  cards: Hit[];
  ideas: Hit[];
  problems: Problem[];
}

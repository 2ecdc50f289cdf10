import type { Hono } from "hono";
import type { Problem } from "../model/errors.ts";
import type { Hit, Sought } from "../model/hit.ts";
import type { FinishedIdea } from "../model/notes/pages.ts";
import type { Period } from "../model/period.ts";
import type { PluginName } from "../model/plugin-names.ts";
import type { Work } from "../model/report.ts";
import type { Pulse, Topic } from "../model/wire.ts";
import type { Answer } from "../server/questions.ts";
import type { ItemSource } from "./source.ts";

/** All that a view is made from. Its route's cache and the pulse both go by whether these stay identical. */
export type Inputs = () => readonly unknown[];

/** What a report asks of each plugin. */
export interface Asked {
  period: Period;
  /** The most entries in a list. */
  limit: number;
  wanted(agent: string): boolean;
}

/** A plugin's server side, as the core sees it. */
export interface ServerPlugin {
  name: PluginName;
  /** Imported on demand, because a command needs none of their code. */
  routes(): Promise<Hono>;
  sources: ItemSource[];
  topics: Partial<Record<Topic, Inputs>>;
  /** Its share of the chip. */
  counts?(): Partial<Pick<Pulse, "unread" | "openIdeas">>;
  /** Its share of a report, by agent, and why that may be incomplete. Called inside a read of the store. */
  happened?(asked: Asked): { work: Map<string, Work>; problems: Problem[] };
  /** Differs once anything that it tells of the time before this was added or removed. Called inside a read. */
  pastVersion?(before: number): string;
  /** For the user's notes: every idea by its id, with null for one that gets no note. */
  ideas?(): [string, FinishedIdea | null][];
  /** Background work for about `budget` milliseconds. Returns whether more is left. */
  tick?(budget: number): boolean;
  /** Does for a command, to the end, what the ticks do in the service. */
  catchUp?(): unknown;
  /** Its share of a search, or of an agent's page. Nothing of a profile that the settings leave out. */
  hits?(sought: Sought): Hit[];
  /** Takes the answer if the task is one of its own, and says whether it did. */
  answer?(answer: Answer): boolean;
}

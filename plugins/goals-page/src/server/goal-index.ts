import type { Reading } from "@standup/shared/hermes/cached-read.ts";
import {
  checkedInAt,
  type GoalTable,
  NO_GOALS,
  newestFirst,
  type StoredGoal,
} from "@standup/shared/hermes/goal-table.ts";
import type { StateSnapshot } from "@standup/shared/hermes/state-db.ts";
import { type Agent, stateProblems } from "@standup/shared/hermes/team.ts";
import { QUIET_WORK } from "@standup/shared/model/agent-condition.ts";
import type { Problem } from "@standup/shared/model/errors.ts";
import { MINUTE } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { oncePer, sameItems } from "@standup/shared/system/memo.ts";
import { haltOf, lastActivityOf, recordFlags, timedFlag } from "../model/attention.ts";
import { type Flag, SECTIONS, type Section } from "../model/goal.ts";
import { judgedClosed } from "./closed-goals.ts";
import type { JudgedGoal } from "./goal-view.ts";
import { versionAfter } from "./goals-version.ts";
import { keptReplies } from "./kept-replies.ts";
import { withResumeTimes } from "./resume-times.ts";

/** One agent's goals, judged and ordered. It keeps its identity until its records or the clock change it. */
export interface AgentGoals {
  name: string;
  reading: Reading<StateSnapshot>;
  table: GoalTable;
  /** By section, newest first, without the closed goals of `table`. */
  open: Record<Section, JudgedGoal[]>;
  flagged: JudgedGoal[];
  problems: Problem[];
  stallAfter: number;
  /** When the clock next raises a flag. */
  validUntil: number;
  /** Differs whenever a page would. */
  version: number;
}

const doneGoals = oncePer(({ open, table }: AgentGoals) =>
  [...open.done, ...judgedClosed.done(table.done)].sort(newestFirst),
);

/** All of a section, newest first. */
export function goalsIn(agent: AgentGoals, section: Section): JudgedGoal[] {
  if (section === "cleared") return judgedClosed.cleared(agent.table.cleared);
  return section === "done" ? doneGoals(agent) : agent.open[section];
}

export const sizeOf = ({ open, table }: AgentGoals, section: Section) =>
  open[section].length + (section === "done" || section === "cleared" ? table[section].summary.size : 0);

/** By its id or its chat's. */
export function goalNamed(agent: AgentGoals, id: string): JudgedGoal | undefined {
  const closed = (section: "done" | "cleared") => {
    const index = agent.table[section].indexOf(id);
    return index < 0 ? undefined : judgedClosed[section](agent.table[section])[index];
  };
  const open = Object.values(agent.open).flat();
  return open.find((goal) => goal.id === id || goal.stored.sessionId === id) ?? closed("done") ?? closed("cleared");
}

export function goalWithId(all: AgentGoals[], id: string): JudgedGoal | undefined {
  return all.flatMap((agent) => goalNamed(agent, id) ?? []).find((goal) => goal.id === id);
}

function sectionOf({ group, repliedAt }: StoredGoal, flags: Flag[]): Section {
  if (group === "waiting" && repliedAt !== null) return "replied";
  return flags.some(({ code }) => code === "stalled") ? "stalled" : (group ?? "cleared");
}

function judgeAgent(
  name: string,
  reading: Reading<StateSnapshot>,
  table: GoalTable,
  stallAfter: number,
  now: number,
  earlier: AgentGoals | undefined,
): AgentGoals {
  const open = Object.fromEntries(SECTIONS.map((section) => [section, [] as JudgedGoal[]])) as AgentGoals["open"];
  const problems = stateProblems(name, reading);
  const judged: Omit<AgentGoals, "version"> = {
    name,
    reading,
    table,
    open,
    flagged: [],
    problems,
    stallAfter,
    validUntil: Infinity,
  };
  for (const stored of table.open) {
    const flags = recordFlags(stored);
    const timed = timedFlag(stored, stallAfter);
    if (timed && timed.from <= now) flags.push(timed);
    else if (timed) judged.validUntil = Math.min(judged.validUntil, timed.from);
    // On the minute, so that a large team's goals come to rest together, and pages refetch once.
    const restsAt = Math.floor(((lastActivityOf(stored) ?? 0) + QUIET_WORK.unproven) / MINUTE) * MINUTE;
    if (stored.group === "active" && now < restsAt) judged.validUntil = Math.min(judged.validUntil, restsAt);
    const goal = {
      id: stored.id,
      achieved: false,
      words: undefined,
      halted: haltOf(stored, now >= restsAt),
      stored,
      flags,
      section: sectionOf(stored, flags),
      at: checkedInAt(stored),
    };
    open[goal.section].push(goal);
    if (flags.length > 0) judged.flagged.push(goal);
  }
  for (const section of Object.values(open)) section.sort(newestFirst);
  return { ...judged, version: versionAfter(earlier, judged) };
}

export class GoalIndex {
  readonly #suite: Suite;
  readonly #withKeptReplies: ReturnType<typeof keptReplies>;
  #judged = new WeakMap<Agent, AgentGoals>();
  #all: AgentGoals[] = [];

  constructor(suite: Suite) {
    this.#suite = suite;
    this.#withKeptReplies = keptReplies(suite.store);
  }

  /** Every agent's goals as of now. The same array for as long as nothing changed. */
  current(): AgentGoals[] {
    const { agents, settings } = this.#suite.team.roster();
    const stallAfter = settings.stallAfterMinutes * MINUTE;
    const now = this.#suite.now();
    const all = agents.map((agent) => {
      const reading = agent.state.current();
      const known = this.#judged.get(agent);
      if (known?.reading === reading && known.stallAfter === stallAfter && now < known.validUntil) return known;
      const stored = reading.value?.goals ?? NO_GOALS;
      const table = { ...stored, open: withResumeTimes(this.#suite, agent, this.#withKeptReplies(stored.open)) };
      const judged = judgeAgent(agent.name, reading, table, stallAfter, now, known);
      this.#judged.set(agent, judged);
      return judged;
    });
    if (!sameItems(all, this.#all)) this.#all = all;
    return this.#all;
  }
}

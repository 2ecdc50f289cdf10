import type { Reading } from "@standup/shared/hermes/cached-read.ts";
import { distinctGoals, type StateSnapshot, type StoredGoal } from "@standup/shared/hermes/state-db.ts";
import { type Agent, stateProblems } from "@standup/shared/hermes/team.ts";
import { QUIET_WORK } from "@standup/shared/model/agent-condition.ts";
import type { Problem } from "@standup/shared/model/errors.ts";
import { MINUTE } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { sameItems } from "@standup/shared/system/memo.ts";
import { haltOf, lastActivityOf, recordFlags, timedFlag } from "../model/attention.ts";
import { type Flag, SECTIONS, type Section } from "../model/goal.ts";
import type { JudgedGoal } from "./goal-view.ts";
import { versionAfter } from "./goals-version.ts";
import { keptReplies } from "./kept-replies.ts";
import { withResumeTimes } from "./resume-times.ts";

/** One agent's goals, judged and ordered. It keeps its identity until its records or the clock change it. */
export interface AgentGoals {
  name: string;
  reading: Reading<StateSnapshot>;
  sections: Record<Section, JudgedGoal[]>;
  flagged: JudgedGoal[];
  achieved: number;
  problems: Problem[];
  stallAfter: number;
  /** When the clock next raises a flag. */
  validUntil: number;
  /** Differs whenever a page would. */
  version: number;
}

export const newestFirst = (a: JudgedGoal, b: JudgedGoal) => b.at - a.at || (a.stored.id < b.stored.id ? -1 : 1);

function sectionOf({ group, repliedAt }: StoredGoal, flags: Flag[]): Section {
  if (group === "waiting" && repliedAt !== null) return "replied";
  return flags.some(({ code }) => code === "stalled") ? "stalled" : (group ?? "cleared");
}

function judgeAgent(
  name: string,
  reading: Reading<StateSnapshot>,
  goals: StoredGoal[],
  stallAfter: number,
  now: number,
  earlier: AgentGoals | undefined,
): AgentGoals {
  const sections = Object.fromEntries(
    SECTIONS.map((section) => [section, [] as JudgedGoal[]]),
  ) as AgentGoals["sections"];
  const problems = stateProblems(name, reading);
  const judged: Omit<AgentGoals, "version"> = {
    name,
    reading,
    sections,
    flagged: [],
    achieved: 0,
    problems,
    stallAfter,
    validUntil: Infinity,
  };
  for (const stored of goals) {
    const flags = recordFlags(stored);
    const timed = timedFlag(stored, stallAfter);
    if (timed && timed.from <= now) flags.push(timed);
    else if (timed) judged.validUntil = Math.min(judged.validUntil, timed.from);
    const restsAt = (lastActivityOf(stored) ?? 0) + QUIET_WORK.unproven;
    if (stored.group === "active" && now < restsAt) judged.validUntil = Math.min(judged.validUntil, restsAt);
    const goal = {
      halted: haltOf(stored, now >= restsAt),
      stored,
      flags,
      section: sectionOf(stored, flags),
      at: stored.record.last_turn_at ?? stored.record.created_at ?? 0,
    };
    sections[goal.section].push(goal);
    if (flags.length > 0) judged.flagged.push(goal);
    if (stored.stop === "achieved") judged.achieved++;
  }
  for (const section of Object.values(sections)) section.sort(newestFirst);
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
      const goals = withResumeTimes(this.#suite, agent, this.#withKeptReplies(distinctGoals(reading.value)));
      const judged = judgeAgent(agent.name, reading, goals, stallAfter, now, known);
      this.#judged.set(agent, judged);
      return judged;
    });
    if (!sameItems(all, this.#all)) this.#all = all;
    return this.#all;
  }
}

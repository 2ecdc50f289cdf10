import { newestFirst } from "@standup/shared/hermes/goal-table.ts";
import { firstProblems, type Problem } from "@standup/shared/model/errors.ts";
import type { AgentState } from "@standup/shared/model/status.ts";
import { searchable, wordMatcher } from "@standup/shared/model/text.ts";
import type { Page } from "@standup/shared/model/wire.ts";
import { inTurn, searchText, withinBytes } from "@standup/shared/server/http.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import * as z from "zod";
import { FLAG_CODES, type Goal, SECTIONS, type Section } from "../model/goal.ts";
import { type AgentGoals, goalsIn, sizeOf } from "./goal-index.ts";
import { CARD_TEXT, FULL_TEXT, type JudgedGoal, toGoal } from "./goal-view.ts";

export const filterSchema = z.object({
  agent: z.string().optional(),
  attention: z.enum(["any", ...FLAG_CODES]).optional(),
  q: searchText,
  cleared: z.stringbool().default(false),
});

export type GoalFilter = z.output<typeof filterSchema>;

export interface GoalList {
  goals: Goal[];
  counts: Record<"waiting" | "active" | "paused" | "done" | "achieved" | "attention", number>;
  /** How many goals each section holds in all. */
  sections: Record<Section, number>;
  agents: AgentState[];
  problems: Problem[];
}

const FIRST_SCREEN_BYTES = 24_000;
const FIRST_SCREEN_PER_SECTION = 20;
const PAGE_SIZE = 50;

/** What a filter leaves of one agent's goals. */
interface Selection {
  goals(section: Section): JudgedGoal[];
  size(section: Section): number;
  flagged: number;
  achieved: number;
}

export function wordsOf(goal: JudgedGoal): string {
  if (goal.words !== undefined) return goal.words;
  const { agent, record, reason, chat } = goal.stored;
  goal.words = searchable(agent, record.goal, reason, chat?.title, record.contract?.outcome, ...record.subgoals);
  return goal.words;
}

const whole = (agent: AgentGoals): Selection => ({
  goals: (section) => goalsIn(agent, section),
  size: (section) => sizeOf(agent, section),
  flagged: agent.flagged.length,
  achieved: agent.table.done.summary.achieved,
});

function select(all: AgentGoals[], { agent, attention, q, cleared }: GoalFilter): Selection[] {
  const chosen = agent ? all.filter(({ name }) => name === agent) : all;
  if (!attention && !q) return chosen.map(whole);
  const hasWords = wordMatcher(q);
  const isFlagged = ({ flags }: JudgedGoal) => flags.some(({ code }) => attention === "any" || attention === code);
  function kept(agent: AgentGoals, section: Section): JudgedGoal[] {
    if (section === "cleared" && !cleared) return [];
    const goals = attention ? agent.open[section].filter(isFlagged) : goalsIn(agent, section);
    return q ? goals.filter((goal) => hasWords(wordsOf(goal))) : goals;
  }
  return chosen.map((agent) => {
    const sections = Object.fromEntries(
      SECTIONS.map((section) => [section, kept(agent, section)]),
    ) as typeof agent.open;
    let [flagged, achieved] = [0, 0];
    for (const goals of Object.values(sections))
      for (const goal of goals) {
        if (goal.flags.length > 0) flagged++;
        if (goal.achieved) achieved++;
      }
    return { goals: (section) => sections[section], size: (section) => sections[section].length, flagged, achieved };
  });
}

/** The newest `count` of a section across agents. Each agent's list is in order, so only their heads can qualify. */
function newest(selections: Selection[], section: Section, count: number): JudgedGoal[] {
  const lists = selections.map(({ goals }) => goals(section)).filter((goals) => goals.length > 0);
  const heads = lists.map((goals) => goals[0]?.at ?? 0).sort((a, b) => b - a);
  const oldestPossible = heads[count - 1] ?? Number.NEGATIVE_INFINITY;
  const candidates = lists.flatMap((goals) => goals.slice(0, count).filter(({ at }) => at >= oldestPossible));
  return candidates.sort(newestFirst).slice(0, count);
}

const sum = (selections: Selection[], count: (selection: Selection) => number) =>
  selections.reduce((total, selection) => total + count(selection), 0);

function listOf(all: AgentGoals[], selections: Selection[], goals: Goal[], problems: Problem[]): GoalList {
  const size = (section: Section) => sum(selections, (selection) => selection.size(section));
  return {
    goals,
    counts: {
      waiting: size("waiting") + size("replied"),
      active: size("active") + size("stalled"),
      paused: size("paused"),
      done: size("done"),
      achieved: sum(selections, ({ achieved }) => achieved),
      attention: sum(selections, ({ flagged }) => flagged),
    },
    sections: Object.fromEntries(SECTIONS.map((section) => [section, size(section)])) as GoalList["sections"],
    agents: all.map(({ name, reading }) => ({ name, state: reading.state, error: reading.error })),
    problems,
  };
}

const sectionsShown = ({ cleared }: GoalFilter) => SECTIONS.filter((section) => cleared || section !== "cleared");

/** The top of every section, shared out evenly so that the reply stays small on any fleet. */
export function firstScreen(all: AgentGoals[], filter: GoalFilter, problems: Problem[]): GoalList {
  const selections = select(all, filter);
  const tops = sectionsShown(filter).map((section) => newest(selections, section, FIRST_SCREEN_PER_SECTION));
  const goals = withinBytes(inTurn(tops, FIRST_SCREEN_PER_SECTION), FIRST_SCREEN_BYTES, (goal) =>
    toGoal(goal, CARD_TEXT),
  );
  goals.sort((a, b) => SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section));
  return listOf(all, selections, goals, firstProblems(problems));
}

export function sectionPage(all: AgentGoals[], filter: GoalFilter, section: Section, from: number): Page<Goal> {
  const end = from + PAGE_SIZE;
  const goals = newest(select(all, filter), section, end + 1);
  const items = goals.slice(from, end).map((goal) => toGoal(goal, CARD_TEXT));
  return { items, next: goals.length > end ? String(end) : null };
}

export function everyGoal(all: AgentGoals[], filter: GoalFilter, problems: Problem[]): GoalList {
  const selections = select(all, filter);
  // Each agent's are read in their own order, which opens each packed block once.
  const goalsOf = (section: Section) =>
    selections
      .flatMap(({ goals }) =>
        goals(section).map((goal) => ({ id: goal.id, at: goal.at, shown: toGoal(goal, FULL_TEXT) })),
      )
      .sort(newestFirst)
      .map(({ shown }) => shown);
  return listOf(all, selections, sectionsShown(filter).flatMap(goalsOf), problems);
}

export const goalProblems = ({ team }: Suite, all: AgentGoals[]) => [
  ...team.problems,
  ...all.flatMap(({ problems }) => problems),
];

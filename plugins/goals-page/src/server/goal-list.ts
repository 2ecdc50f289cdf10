import { firstProblems, type Problem } from "@standup/shared/model/errors.ts";
import type { AgentState } from "@standup/shared/model/status.ts";
import { searchable, wordMatcher } from "@standup/shared/model/text.ts";
import type { Page } from "@standup/shared/model/wire.ts";
import { inTurn, searchText, withinBytes } from "@standup/shared/server/http.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { oncePer } from "@standup/shared/system/memo.ts";
import * as z from "zod";
import { FLAG_CODES, type Goal, SECTIONS, type Section } from "../model/goal.ts";
import { type AgentGoals, newestFirst } from "./goal-index.ts";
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

type Selection = Pick<AgentGoals, "sections" | "flagged" | "achieved">;

const wordsOf = ({ agent, record, reason, chat }: JudgedGoal["stored"]) =>
  searchable(agent, record.goal, reason, chat?.title, record.contract?.outcome, ...record.subgoals);

/** By the list and not by the goal, because looking each goal up would take longer than searching it. */
export const wordsIn = oncePer((goals: JudgedGoal[]) => goals.map(({ stored }) => wordsOf(stored)));

function select(all: AgentGoals[], { agent, attention, q, cleared }: GoalFilter): Selection[] {
  const chosen = agent ? all.filter(({ name }) => name === agent) : all;
  if (!attention && !q) return chosen;
  const hasWords = wordMatcher(q);
  function kept(goals: JudgedGoal[]): JudgedGoal[] {
    const words = q ? wordsIn(goals) : [];
    const found = q ? goals.filter((_, index) => hasWords(words[index] as string)) : goals;
    if (!attention) return found;
    return found.filter(({ flags }) => flags.some(({ code }) => attention === "any" || attention === code));
  }
  return chosen.map(({ sections: whole }) => {
    const lists = SECTIONS.map((name) => [name, name === "cleared" && !cleared ? [] : kept(whole[name])] as const);
    const sections = Object.fromEntries(lists) as typeof whole;
    const achieved = sections.done.filter(({ stored }) => stored.stop === "achieved").length;
    return { sections, flagged: lists.flatMap(([, goals]) => goals.filter(({ flags }) => flags.length > 0)), achieved };
  });
}

/** The newest `count` of a section across agents. Each agent's list is in order, so only their heads can qualify. */
function newest(selections: Selection[], section: Section, count: number): JudgedGoal[] {
  const lists = selections.map(({ sections }) => sections[section]).filter((goals) => goals.length > 0);
  const heads = lists.map((goals) => goals[0]?.at ?? 0).sort((a, b) => b - a);
  const oldestPossible = heads[count - 1] ?? Number.NEGATIVE_INFINITY;
  const candidates = lists.flatMap((goals) => goals.slice(0, count).filter(({ at }) => at >= oldestPossible));
  return candidates.sort(newestFirst).slice(0, count);
}

const sum = (selections: Selection[], count: (selection: Selection) => number) =>
  selections.reduce((total, selection) => total + count(selection), 0);

function listOf(all: AgentGoals[], selections: Selection[], goals: Goal[], problems: Problem[]): GoalList {
  const size = (section: Section) => sum(selections, ({ sections }) => sections[section].length);
  return {
    goals,
    counts: {
      waiting: size("waiting") + size("replied"),
      active: size("active") + size("stalled"),
      paused: size("paused"),
      done: size("done"),
      achieved: sum(selections, ({ achieved }) => achieved),
      attention: sum(selections, ({ flagged }) => flagged.length),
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
  const goals = sectionsShown(filter).flatMap((section) => newest(selections, section, Number.POSITIVE_INFINITY));
  return listOf(
    all,
    selections,
    goals.map((goal) => toGoal(goal, FULL_TEXT)),
    problems,
  );
}

export const allGoalsOf = ({ sections }: AgentGoals) => SECTIONS.flatMap((section) => sections[section]);

export const goalProblems = ({ team }: Suite, all: AgentGoals[]) => [
  ...team.problems,
  ...all.flatMap(({ problems }) => problems),
];

import { newestFirst } from "@standup/shared/hermes/goal-table.ts";
import { goalTitle } from "@standup/shared/model/goal-title.ts";
import { type Hit, hitOf, type Sought } from "@standup/shared/model/hit.ts";
import { wordMatcher } from "@standup/shared/model/text.ts";
import { FLAG_LABELS, type Goal, GROUP_LABELS, SECTIONS } from "../model/goal.ts";
import { type AgentGoals, goalsIn } from "./goal-index.ts";
import { wordsOf } from "./goal-list.ts";
import { CARD_TEXT, type JudgedGoal, toGoal } from "./goal-view.ts";

function labelOf({ attention: [flag], achieved, unconfirmed, section, group }: Goal): string {
  if (flag) return FLAG_LABELS[flag.code];
  if (achieved) return "Achieved";
  if (unconfirmed) return "Done, unconfirmed";
  if (section === "replied") return "You replied";
  return group ? GROUP_LABELS[group] : "Cleared";
}

/** In the board's order, so open goals come first. Only a search finds cleared ones. It stops once it has enough. */
export function goalHits(all: AgentGoals[], { q, agent, limit }: Sought): Hit[] {
  const chosen = agent ? all.filter(({ name }) => name === agent) : all;
  const hasWords = wordMatcher(q ?? "");
  function firstOf(goals: JudgedGoal[]): JudgedGoal[] {
    if (!q) return goals.slice(0, limit);
    const found: JudgedGoal[] = [];
    goals.some((goal) => hasWords(wordsOf(goal)) && found.push(goal) === limit);
    return found;
  }
  const found: JudgedGoal[] = [];
  for (const section of SECTIONS) {
    if (found.length >= limit || (section === "cleared" && !q)) break;
    found.push(...chosen.flatMap((each) => firstOf(goalsIn(each, section))).sort(newestFirst));
  }
  return found.slice(0, limit).map((judged) => {
    const goal = toGoal(judged, CARD_TEXT);
    return hitOf("goal", { ...goal, title: goalTitle(goal), label: labelOf(goal), at: goal.lastCheckInAt });
  });
}

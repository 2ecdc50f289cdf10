import { goalTitle } from "@standup/shared/model/goal-title.ts";
import { type Hit, hitOf, type Sought } from "@standup/shared/model/hit.ts";
import { FLAG_LABELS, type Goal, GROUP_LABELS } from "../model/goal.ts";
import type { AgentGoals } from "./goal-index.ts";
import { firstScreen } from "./goal-list.ts";

function labelOf({ attention: [flag], achieved, unconfirmed, section, group }: Goal): string {
  if (flag) return FLAG_LABELS[flag.code];
  if (achieved) return "Achieved";
  if (unconfirmed) return "Done, unconfirmed";
  if (section === "replied") return "You replied";
  return group ? GROUP_LABELS[group] : "Cleared";
}

/** In the board's order, so open goals come first. Only a search finds cleared ones. */
export const goalHits = (all: AgentGoals[], { q = "", agent, limit }: Sought): Hit[] =>
  firstScreen(all, { q, agent, cleared: q !== "" }, [])
    .goals.slice(0, limit)
    .map((goal) => hitOf("goal", { ...goal, title: goalTitle(goal), label: labelOf(goal), at: goal.lastCheckInAt }));

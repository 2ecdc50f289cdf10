import { existsSync } from "node:fs";
import { FLAG_LABELS, type Goal, GROUP_LABELS } from "@standup/goals-page/model/goal.ts";
import { everyGoal, filterSchema, goalProblems } from "@standup/goals-page/server/goal-list.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { ago } from "@standup/shared/model/ago.ts";
import { parseInput } from "@standup/shared/model/fields.ts";
import { goalTitle } from "@standup/shared/model/goal-title.ts";
import { commandParts, requireAgent } from "./command-parts.ts";
import { type Format, show } from "./output.ts";
import { titled } from "./table.ts";

interface Options extends Format {
  agent?: string;
  attention?: string | true;
  search?: string;
  cleared?: boolean;
}

function stateOf({ achieved, repliedAt, parked, status }: Goal): string {
  if (achieved) return "achieved";
  if (repliedAt) return "you replied";
  if (parked) return "parked";
  return status === "done" ? "recorded done" : status;
}

const row = (goal: Goal) => [
  goal.id,
  goal.agent,
  goalTitle(goal),
  stateOf(goal),
  ago(goal.lastCheckInAt, Date.now()),
  `${goal.turnsUsed}${goal.maxTurns > 0 ? `/${goal.maxTurns}` : ""} turns`,
];

const whyOf = ({ attention, reason }: Goal) =>
  attention.map(({ code, evidence }) => `${FLAG_LABELS[code]}: ${evidence}`).join("; ") || reason;

const goalList = (heading: string, goals: Goal[]) => titled(heading, goals.map(row), goals.map(whyOf));

export async function goals(context: HermesContext, options: Options): Promise<void> {
  const { agent, attention, search, cleared = false } = options;
  const filter = {
    ...parseInput(filterSchema, { agent, attention: attention === true ? "any" : attention, q: search }),
    cleared,
  };
  const parts = commandParts(context);
  requireAgent(parts, agent);
  await parts.readTeam();
  const all = parts.goals.current();
  const list = everyGoal(all, filter, goalProblems(parts.suite, all));
  show(options, list, () => {
    const groups = [...Object.entries(GROUP_LABELS), ...(cleared ? [[null, "Cleared"] as const] : [])];
    return groups
      .map(([group, label]) =>
        goalList(
          label,
          list.goals.filter((goal) => goal.group === group),
        ),
      )
      .join("\n\n");
  });
  // Listing goals is no reason to create a store, but it keeps an existing one current.
  if (existsSync(parts.suite.store.path)) parts.collector.collect();
}

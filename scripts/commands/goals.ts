import { existsSync } from "node:fs";
import { FLAG_LABELS, type Goal, GROUP_LABELS, goalTitle } from "@standup/goals-page/model/goal.ts";
import { everyGoal, filterSchema, goalProblems } from "@standup/goals-page/server/goal-list.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { ago } from "@standup/shared/model/ago.ts";
import { parseInput } from "@standup/shared/model/fields.ts";
import { commandParts, requireAgent } from "./command-parts.ts";
import { type Format, show } from "./output.ts";
import { titled } from "./table.ts";

interface Options extends Format {
  agent?: string;
  attention?: string | true;
  search?: string;
  cleared?: boolean;
}

function row(goal: Goal): string[] {
  const [flag] = goal.attention;
  const state = goal.achieved
    ? "achieved"
    : goal.repliedAt
      ? "you replied"
      : goal.parked
        ? "parked"
        : `recorded ${goal.status}`;
  const why = flag ? `${FLAG_LABELS[flag.code]}: ${flag.evidence}` : (goal.reason ?? "");
  return [
    goal.id,
    goal.agent,
    goalTitle(goal),
    state,
    ago(goal.lastCheckInAt, Date.now()),
    `${goal.turnsUsed}/${goal.maxTurns} turns`,
    why,
  ];
}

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
      .map(([group, label]) => titled(label, list.goals.filter((goal) => goal.group === group).map(row)))
      .join("\n\n");
  });
  // Listing goals is no reason to create a store, but it keeps an existing one current.
  if (existsSync(parts.suite.store.path)) parts.collector.collect();
}

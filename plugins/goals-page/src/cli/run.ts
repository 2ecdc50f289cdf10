import { type Format, show } from "@standup/shared/cli/output.ts";
import { titled } from "@standup/shared/cli/table.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { ago } from "@standup/shared/model/ago.ts";
import { StandupError } from "@standup/shared/model/errors.ts";
import { parseInput } from "@standup/shared/model/fields.ts";
import { goalTitle } from "@standup/shared/model/goal-title.ts";
import { plainLine } from "@standup/shared/model/text.ts";
import { createSuite } from "@standup/shared/server/suite.ts";
import { FLAG_LABELS, type Goal, GROUP_LABELS } from "../model/goal.ts";
import { GoalIndex } from "../server/goal-index.ts";
import { everyGoal, filterSchema, goalProblems } from "../server/goal-list.ts";

interface Options extends Format {
  agent?: string;
  attention?: string | true;
  search?: string;
  cleared?: boolean;
}

function stateOf({ achieved, unconfirmed, repliedAt, parked, resumed, status }: Goal): string {
  if (achieved) return "achieved";
  if (resumed) return "resumed, waiting for a message";
  if (unconfirmed) return "done, unconfirmed";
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
  plainLine(attention.map(({ code, evidence }) => `${FLAG_LABELS[code]}: ${evidence}`).join("; ") || (reason ?? ""));

const goalList = (heading: string, goals: Goal[]) => titled(heading, goals.map(row), goals.map(whyOf));

export async function goals(context: HermesContext, options: Options): Promise<void> {
  const { agent, attention, search, cleared = false } = options;
  const filter = {
    ...parseInput(filterSchema, { agent, attention: attention === true ? "any" : attention, q: search }),
    cleared,
  };
  const suite = createSuite(context);
  const { agents } = suite.team.roster();
  const names = agents.map(({ name }) => name);
  if (agent !== undefined && !names.includes(agent))
    throw new StandupError("not-found", `There is no agent ${agent}. The agents are ${names.join(", ")}.`);
  await suite.team.outwaitWriters(agents.map(({ state }) => state));
  const all = new GoalIndex(suite).current();
  const list = everyGoal(all, filter, goalProblems(suite, all));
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
}

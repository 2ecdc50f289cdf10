import { digest } from "@standup/shared/system/digest.ts";
import { oncePer } from "@standup/shared/system/memo.ts";
import type { AgentGoals } from "./goal-index.ts";
import { allGoalsOf } from "./goal-list.ts";

// A working agent writes messages all the time. This leaves out what a page would not show, so it does not refetch.

let records = Math.floor(Math.random() * 1e9);
const serialOf = oncePer((_record: object) => records++);

const agentVersion = oncePer((agent: AgentGoals) => {
  const goals = allGoalsOf(agent).map(({ stored, section, flags, halted }) =>
    [
      serialOf(stored.record),
      section,
      halted,
      stored.repliedAt,
      stored.lastWords?.at,
      ...flags.map(({ evidence }) => evidence),
      stored.chat === null,
      stored.chat?.title,
    ].join(),
  );
  return digest(agent.name, agent.reading.state, JSON.stringify(agent.problems), goals.join());
});

export const goalsVersion = oncePer((all: AgentGoals[]) => digest(...all.map(agentVersion)));

import { LISTS } from "@standup/shared/model/status.ts";
import { digest } from "@standup/shared/server/digest.ts";
import { oncePer } from "@standup/shared/server/memo.ts";
import type { AgentGoals } from "./goal-index.ts";
import { allGoalsOf } from "./goal-list.ts";
import type { Answer } from "./standup.ts";

// A working agent writes messages all the time. These leave out what a page would not show, so it does not refetch.

let records = Math.floor(Math.random() * 1e9);
const serialOf = oncePer((_record: object) => records++);

const agentVersion = oncePer((agent: AgentGoals) => {
  const goals = allGoalsOf(agent).map(({ stored, section, flags }) =>
    [serialOf(stored.record), section, flags.length, stored.chat === null, stored.chat?.title].join(),
  );
  return digest(agent.name, agent.reading.state, JSON.stringify(agent.problems), goals.join());
});

export const goalsVersion = oncePer((all: AgentGoals[]) => digest(...all.map(agentVersion)));

export const statusVersion = oncePer((answer: Answer) => {
  const toMinute = (key: string, value: unknown) => (key === "lastActivityAt" ? String(value).slice(0, 16) : value);
  const items = LISTS.map((list) => answer[list].map(({ id, occurrence, at }) => id + occurrence + at).join());
  return digest(
    JSON.stringify([answer.agents, answer.lanes, answer.problems, [...answer.marks.values()]], toMinute),
    ...items,
  );
});

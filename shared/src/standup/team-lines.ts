import type { Agent } from "../hermes/team.ts";
import type { TeamLine } from "../model/status.ts";
import { plainLine } from "../model/text.ts";
import { iso } from "../model/time.ts";
import type { Activity, Finding } from "./source.ts";

const TITLE_LIMIT = 80;

/** A running task, else the newest working goal, else the latest chat. */
function doingOf(activities: Activity[]): TeamLine["doing"] {
  const work = activities.filter(({ kind, working }) => kind !== "chat" && working > 0);
  const shown = work.find(({ kind }) => kind === "task") ?? work[0] ?? activities.find(({ kind }) => kind === "chat");
  const others = Math.max(
    0,
    work.reduce((sum, { working }) => sum + working, -1),
  );
  return shown ? { kind: shown.kind, title: plainLine(shown.title, TITLE_LIMIT), others } : null;
}

/** `agent` is undefined for an outside worker lane. */
function teamLine(name: string, agent: Agent | undefined, activities: Activity[]): TeamLine {
  const reading = agent?.state.current();
  return {
    name,
    state: reading?.state ?? "ok",
    error: reading?.error ?? null,
    doing: doingOf(activities),
    idle: !activities.some(({ working }) => working > 0),
    lastActivityAt: iso(activities.reduce((latest, { at }) => Math.max(latest, at ?? 0), 0) || null),
    needsYou: 0,
    attention: 0,
  };
}

const urgency = (line: TeamLine) => [line.needsYou, line.error, line.attention, !line.idle, true].findIndex(Boolean);

/** A line for each agent, the most urgent first, and for each outside lane that has work running or stopped. */
export function teamLines(team: Agent[], activities: Activity[], open: Finding[]) {
  const byAgent = new Map<string, Activity[]>(activities.map(({ agent }) => [agent, []]));
  for (const activity of activities) byAgent.get(activity.agent)?.push(activity);
  const lineOf = (name: string, agent?: Agent) => teamLine(name, agent, byAgent.get(name) ?? []);
  const agents = team.map((agent) => lineOf(agent.name, agent));
  const laneNames = new Set([...open, ...activities.filter(({ working }) => working > 0)].map(({ agent }) => agent));
  for (const { name } of agents) laneNames.delete(name);
  const lanes = [...laneNames].map((name) => lineOf(name));
  const byName = new Map([...agents, ...lanes].map((line) => [line.name, line]));
  for (const { agent, list } of open) {
    const line = byName.get(agent);
    if (line) line[list]++;
  }
  return { agents: agents.sort((a, b) => urgency(a) - urgency(b)), lanes };
}

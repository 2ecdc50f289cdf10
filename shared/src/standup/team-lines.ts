import type { Agent } from "../hermes/team.ts";
import type { TeamLine } from "../model/status.ts";
import { plainLine } from "../model/text.ts";
import { iso } from "../model/time.ts";
import type { Activity, Finding } from "./source.ts";

const TITLE_LIMIT = 80;
const KINDS = ["task", "goal", "chat"];

/** A goal works when a turn runs in its chat. Between turns its own record decides, unless the agent is down. */
function withItsChat(goal: Activity, chats: Activity[], isDown: boolean): Activity {
  const chat = chats.find(({ chatId }) => chatId === goal.chatId);
  if (chat?.working) return { ...goal, working: 1, halted: undefined };
  const halted =
    chat?.halted === "waiting" ? "waiting" : (goal.halted ?? chat?.halted ?? (isDown ? "interrupted" : undefined));
  return halted ? { ...goal, working: 0, halted } : goal;
}

/** Work under way, a task before a goal before a chat. Else what stands still, and else the latest chat. */
function doingOf(activities: Activity[], isDown: boolean): TeamLine["doing"] {
  const chats = activities.filter(({ kind }) => kind === "chat");
  const all = activities
    .map((each) => (each.kind === "goal" && each.chatId ? withItsChat(each, chats, isDown) : each))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const shown =
    all.find(({ working }) => working > 0) ??
    all.find(({ halted }) => halted === "waiting") ??
    all.find(({ kind, halted }) => kind === "goal" && halted) ??
    chats[0];
  if (!shown) return null;
  const work = all.reduce((sum, { kind, working }) => sum + (kind === "chat" ? 0 : working), 0);
  const state = shown.working ? "working" : (shown.halted ?? "finished");
  return { kind: shown.kind, title: plainLine(shown.title, TITLE_LIMIT), others: Math.max(0, work - 1), state };
}

/** `agent` is undefined for an outside worker lane. */
export function teamLine(name: string, agent: Agent | undefined, activities: Activity[], cause?: Finding): TeamLine {
  const reading = agent?.state.current();
  const doing = doingOf(activities, cause !== undefined);
  return {
    name,
    state: reading?.state ?? "ok",
    error: reading?.error ?? null,
    doing,
    idle: doing?.state !== "working",
    down: cause ? { code: cause.code, label: cause.describe().label, itemId: cause.id } : null,
    lastActivityAt: iso(activities.reduce((latest, { at }) => Math.max(latest, at ?? 0), 0) || null),
    needsYou: 0,
    attention: 0,
  };
}

const urgency = (line: TeamLine) =>
  [line.needsYou, line.error ?? line.down, line.attention, !line.idle, true].findIndex(Boolean);

/**
 * A line for each agent, the most urgent first, and for each outside lane that has work running or stopped.
 * `listed` also holds what was set aside, because an agent is down all the same.
 */
export function teamLines(team: Agent[], activities: Activity[], open: Finding[], listed: Finding[]) {
  const byAgent = new Map<string, Activity[]>(activities.map(({ agent }) => [agent, []]));
  for (const activity of activities) byAgent.get(activity.agent)?.push(activity);
  const causes = new Map(listed.flatMap((cause) => cause.stops?.map((service) => [service, cause] as const) ?? []));
  const lineOf = (name: string, agent?: Agent) =>
    teamLine(name, agent, byAgent.get(name) ?? [], causes.get(`chats:${name}`) ?? causes.get(`model:${name}`));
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

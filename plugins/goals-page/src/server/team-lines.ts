import type { Task } from "@standup/shared/hermes/kanban-db.ts";
import type { TeamLine } from "@standup/shared/model/status.ts";
import { plainLine } from "@standup/shared/model/text.ts";
import { iso, latest, MINUTE } from "@standup/shared/model/time.ts";
import type { AgentGoals } from "./goal-index.ts";
import { type Found, ownerOf, titleOf } from "./items.ts";

const TITLE_LIMIT = 80;
const CHAT_COUNTS_AS_WORK = 10 * MINUTE;

/** When an agent whose only activity is a chat turns idle. */
export const idleFrom = ({ reading }: AgentGoals) =>
  (reading.value?.latestChat?.lastMessageAt ?? 0) + CHAT_COUNTS_AS_WORK;

/** A running task, else the newest working goal, else the latest chat. */
function doingOf(goals: AgentGoals | undefined, tasks: Task[]): TeamLine["doing"] {
  const running = tasks.filter(({ status }) => status === "running");
  // An overdue wait is no longer work in progress.
  const working =
    goals?.sections.active.filter(({ flags }) => !flags.some(({ code }) => code === "wait-overdue")) ?? [];
  const doing = (kind: "goal" | "task" | "chat", title: string) => ({
    kind,
    title: plainLine(title, TITLE_LIMIT),
    others: Math.max(0, working.length + running.length - 1),
  });
  if (running[0]) return doing("task", running[0].title);
  if (working[0]) return doing("goal", titleOf(working[0]));
  const chat = goals?.reading.value?.latestChat;
  return chat ? doing("chat", chat.title ?? (chat.id.startsWith("cron_") ? "a cron job" : "untitled")) : null;
}

function lastActivity(goals: AgentGoals | undefined, tasks: Task[]): number | null {
  const newestTurns = Object.values(goals?.sections ?? {}).map(([newest]) => newest?.at);
  const taskTimes = tasks.map(({ startedAt, events }) => latest(startedAt, events.at(-1)?.at));
  return latest(goals?.reading.value?.latestChat?.lastMessageAt, ...newestTurns, ...taskTimes);
}

/** `goals` is undefined for an outside worker lane. */
function teamLine(name: string, goals: AgentGoals | undefined, allTasks: Task[], now: number): TeamLine {
  const tasks = allTasks.filter((task) => ownerOf(task) === name);
  const doing = doingOf(goals, tasks);
  const isWorking = doing !== null && doing.kind !== "chat";
  return {
    name,
    state: goals?.reading.state ?? "ok",
    error: goals?.reading.error ?? null,
    doing,
    idle: !isWorking && (!goals || now >= idleFrom(goals)),
    lastActivityAt: iso(lastActivity(goals, tasks)),
    needsYou: 0,
    attention: 0,
  };
}

const urgency = (line: TeamLine) => [line.needsYou, line.error, line.attention, !line.idle, true].findIndex(Boolean);

/** A line for each agent, the most urgent first, and for each outside lane that has work running or stopped. */
export function teamLines(goals: AgentGoals[], tasks: Task[], open: Found[], now: number) {
  const agents = goals.map((agent) => teamLine(agent.name, agent, tasks, now));
  const laneNames = new Set([
    ...open.map(({ agent }) => agent),
    ...tasks.filter(({ status, stop }) => stop || status === "running").map(ownerOf),
  ]);
  for (const { name } of agents) laneNames.delete(name);
  const lanes = [...laneNames].map((name) => teamLine(name, undefined, tasks, now));
  const byName = new Map([...agents, ...lanes].map((line) => [line.name, line]));
  for (const { agent, list } of open) {
    const line = byName.get(agent);
    if (line) line[list]++;
  }
  return { agents: agents.sort((a, b) => urgency(a) - urgency(b)), lanes };
}

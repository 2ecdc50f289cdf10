import type { Task } from "@standup/shared/hermes/kanban-db.ts";
import { plainLine } from "@standup/shared/model/text.ts";
import { iso, latest, MINUTE } from "@standup/shared/model/time.ts";
import type { TeamLine } from "../model/status.ts";
import type { AgentGoals } from "./goal-index.ts";
import { titleOf } from "./items.ts";

const TITLE_LIMIT = 80;
const CHAT_COUNTS_AS_WORK = 10 * MINUTE;

/** When an agent whose only activity is a chat turns idle. */
export const idleFrom = ({ reading }: AgentGoals) =>
  (reading.value?.latestChat?.lastMessageAt ?? 0) + CHAT_COUNTS_AS_WORK;

/** `goals` is undefined for an outside worker lane. */
export function teamLine(name: string, goals: AgentGoals | undefined, tasks: Task[], now: number): TeamLine {
  const running = tasks.filter(({ status }) => status === "running");
  // An overdue wait is no longer work in progress.
  const working =
    goals?.sections.active.filter(({ flags }) => !flags.some(({ code }) => code === "wait-overdue")) ?? [];
  const chat = goals?.reading.value?.latestChat;
  const others = Math.max(0, working.length + running.length - 1);
  const doing = (kind: "goal" | "task" | "chat", title: string) => ({
    kind,
    title: plainLine(title, TITLE_LIMIT),
    others,
  });
  const chatTitle = chat?.title ?? (chat?.id.startsWith("cron_") ? "a cron job" : "untitled");
  const [task] = running;
  const [goal] = working;
  const newestTurns = Object.values(goals?.sections ?? {}).map(([newest]) => newest?.at);
  const taskTimes = tasks.map(({ startedAt, events }) => latest(startedAt, events.at(-1)?.at));
  return {
    name,
    state: goals?.reading.state ?? "ok",
    error: goals?.reading.error ?? null,
    doing: task
      ? doing("task", task.title)
      : goal
        ? doing("goal", titleOf(goal))
        : chat
          ? doing("chat", chatTitle)
          : null,
    idle: !task && !goal && (!goals || now >= idleFrom(goals)),
    lastActivityAt: iso(latest(chat?.lastMessageAt, ...newestTurns, ...taskTimes)),
    needsYou: 0,
    attention: 0,
  };
}

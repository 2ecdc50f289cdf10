import type { ActionName } from "./actions.ts";
import type { Problem } from "./errors.ts";
import type { OpenQuestion } from "./wire.ts";

export const LISTS = ["needsYou", "attention", "setAside"] as const;
export type ListName = (typeof LISTS)[number];

/** Something that needs the user, or may need attention. */
export interface Item {
  id: string;
  source: "goal" | "kanban" | "idea" | "cron" | "chat" | "agent";
  /** Why it is listed. Codes are stored and compared; the label is only shown. */
  code: string;
  agent: string;
  title: string;
  label: string;
  evidence: string;
  nextStep: string;
  since: string | null;
  /** Differs when the same thing goes wrong anew, so that a mark on the last time does not hide it. */
  occurrence: string;
  /** What it is about, and the dashboard page that has more. */
  links: { goalId?: string; ideaId?: string; sessionId?: string; page?: "/kanban" | "/cron" | "/ideas" };
  /** What `act` takes for it now, the main one first. */
  actions: ActionName[];
  question?: OpenQuestion;
  /** Only in `setAside`: when a snooze ends, or null when it was marked handled. */
  until?: string | null;
}

export interface AgentState {
  name: string;
  state: "ok" | "empty" | "stale" | "unavailable";
  error: string | null;
}

export const HALT_LABELS = {
  waiting: "Waiting for you",
  resumed: "Resumed, waiting for a message",
  parked: "Parked",
  interrupted: "Interrupted",
  quiet: "No turn is running",
};
export type Halt = keyof typeof HALT_LABELS;

export interface TeamLine extends AgentState {
  doing: { kind: "goal" | "task" | "chat"; title: string; others: number; state: "working" | "finished" | Halt } | null;
  /** No task, goal or chat is really running. */
  idle: boolean;
  /** Why it cannot answer, and the item that says more. A worker or a turn that was under way may still be running. */
  down: { code: string; label: string; itemId: string } | null;
  lastActivityAt: string | null;
  needsYou: number;
  attention: number;
}

export interface Status extends Record<ListName, Item[]> {
  counts: Record<ListName, number>;
  /** How many of those set aside were over a week old at the first run. */
  oldSetAside: number;
  agents: TeamLine[];
  /** Kanban assignees that are no profile. */
  lanes: TeamLine[];
  problems: Problem[];
}

export function describeDoing({ state, doing, down }: TeamLine): string {
  const lead = down ? `${down.label} · ` : "";
  if (doing?.state === "working") return lead + doing.title + (doing.others > 0 ? ` (+${doing.others} more)` : "");
  if (down && doing?.state !== "waiting") return down.label;
  if (doing && doing.state !== "finished") return `${lead}${HALT_LABELS[doing.state]}: ${doing.title}`;
  if (state === "unavailable") return "Unreadable";
  if (state === "empty") return "No chats yet";
  return doing ? `Idle · last chat: ${doing.title}` : "Idle";
}

/** Idle, readable, and with nothing for the user. A large team folds these away. */
export const isQuiet = (line: TeamLine) =>
  line.idle && !line.error && !line.down && line.doing?.state !== "resumed" && line.needsYou + line.attention === 0;

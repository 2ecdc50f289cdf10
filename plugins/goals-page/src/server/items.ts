import type { CronJob } from "@standup/shared/hermes/cron-jobs.ts";
import type { Task } from "@standup/shared/hermes/kanban-db.ts";
import { borrowedTitle } from "@standup/shared/model/goal-standing.ts";
import { ideaOfTask } from "@standup/shared/model/idea-key.ts";
import { maskSecrets } from "@standup/shared/model/secrets.ts";
import { needsUser, STOP_LABELS } from "@standup/shared/model/task-stop.ts";
import { clip, plainLine } from "@standup/shared/model/text.ts";
import { iso, MINUTE } from "@standup/shared/model/time.ts";
import { oncePer } from "@standup/shared/server/memo.ts";
import { openQuestion } from "@standup/shared/server/questions.ts";
import { lastActivityOf, troubleStart } from "../model/attention.ts";
import { FLAG_LABELS, goalTitle } from "../model/goal.ts";
import type { Item } from "../model/status.ts";
import type { AgentGoals } from "./goal-index.ts";
import type { JudgedGoal } from "./goal-view.ts";

/** The one rule for each list lives here; every count and view is made from these. */
export interface Found {
  list: "needsYou" | "attention";
  id: string;
  agent: string;
  at: number;
  occurrence: string;
  /** Put off until it is shown, because a large fleet has thousands that never are. */
  describe(): Omit<Item, "id" | "agent" | "since" | "occurrence">;
}

export const UNASSIGNED = "unassigned";
export const CRON_GRACE = 10 * MINUTE;
const TITLE_LIMIT = 200;
const EVIDENCE_LIMIT = 8000;

export const titleOf = ({ stored }: JudgedGoal) =>
  plainLine(
    goalTitle({ objective: stored.record.goal, title: borrowedTitle(stored.record.goal, stored.chat?.title) }),
    TITLE_LIMIT,
  );

export function toItem({ id, agent, at, occurrence, describe }: Found): Item {
  const described = describe();
  return {
    id,
    agent,
    ...described,
    evidence: clip(described.evidence, EVIDENCE_LIMIT),
    since: iso(at || null),
    occurrence,
  };
}

function goalOccurrence({ stored, flags, at }: JudgedGoal): string {
  if (stored.group !== "active") return `${stored.stop}@${at}`;
  const start = (code: string) => (code.endsWith("-failing") ? troubleStart(stored.record) : lastActivityOf(stored));
  return flags.map(({ code }) => `${code}@${start(code)}`).join(" ");
}

function goalItem(goal: JudgedGoal): Found {
  const { stored, flags, at } = goal;
  const [flag] = flags;
  return {
    list: flag ? "attention" : "needsYou",
    id: `goal:${stored.id}`,
    agent: stored.agent,
    at,
    occurrence: goalOccurrence(goal),
    describe: () => ({
      source: "goal",
      title: titleOf(goal),
      label: flag ? FLAG_LABELS[flag.code] : "Goal waiting",
      evidence: flag ? flags.map(({ evidence }) => evidence).join("; ") : (stored.reason ?? ""),
      goalId: stored.id,
      sessionId: stored.chat === null ? undefined : stored.sessionId,
    }),
  };
}

export const goalItems = oncePer(({ sections, flagged }: AgentGoals) =>
  [...sections.waiting, ...flagged].map(goalItem),
);

export function taskItem(task: Task): Found[] {
  const { stop } = task;
  if (!stop) return [];
  const ideaId = ideaOfTask(task.key)?.ideaId;
  return [
    {
      list: needsUser(stop.kind) ? "needsYou" : "attention",
      id: `task:${task.board}:${task.id}`,
      agent: task.assignee ?? UNASSIGNED,
      at: stop.at ?? 0,
      occurrence: `${stop.kind}@${stop.eventId}`,
      describe: () => ({
        source: ideaId ? "idea" : "kanban",
        title: plainLine(task.title, TITLE_LIMIT),
        label: STOP_LABELS[stop.kind],
        evidence: maskSecrets(stop.text),
        ideaId,
        question: openQuestion(task) ?? undefined,
      }),
    },
  ];
}

/** When an enabled job counts as overdue, if it has not run by then. */
export const overdueFrom = (job: CronJob) =>
  job.enabled && job.nextRunAt ? job.nextRunAt + CRON_GRACE : Number.POSITIVE_INFINITY;

/** `streak` names the job's present run of equal results, so a repeat is not a new occurrence. */
export function cronItem(agent: string, job: CronJob, now: number, streak: (job: CronJob) => string): Found[] {
  if (job.paused) return [];
  const found = (label: string, evidence: string, at: number | null, occurrence: string): Found[] => [
    {
      list: "attention",
      id: `cron:${agent}:${job.id}`,
      agent,
      at: at ?? 0,
      occurrence: `${label}@${occurrence}`,
      describe: () => ({ source: "cron", title: plainLine(job.name, TITLE_LIMIT), label, evidence }),
    },
  ];
  if (job.error !== null) return found("Job failing", job.error, job.lastRunAt, streak(job));
  if (job.deliveryError !== null) return found("Ran, not delivered", job.deliveryError, job.lastRunAt, streak(job));
  if (now < overdueFrom(job)) return [];
  const evidence = `It was due and has not run. Cron needs this profile's gateway: hermes -p ${agent} gateway start`;
  return found("Job overdue", evidence, job.nextRunAt, String(job.nextRunAt));
}

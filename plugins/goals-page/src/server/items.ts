import type { CronJob } from "@standup/shared/hermes/cron-jobs.ts";
import type { Task } from "@standup/shared/hermes/kanban-db.ts";
import { borrowedTitle, goalTitle } from "@standup/shared/model/goal-title.ts";
import { ideaOfTask } from "@standup/shared/model/idea-key.ts";
import { maskSecrets } from "@standup/shared/model/secrets.ts";
import type { Item } from "@standup/shared/model/status.ts";
import { needsUser, STOP_LABELS, UNASSIGNED } from "@standup/shared/model/task-stop.ts";
import { clip, plainLine } from "@standup/shared/model/text.ts";
import { iso, MINUTE } from "@standup/shared/model/time.ts";
import { oncePer } from "@standup/shared/server/memo.ts";
import { openQuestion } from "@standup/shared/server/questions.ts";
import { lastActivityOf, troubleStart } from "../model/attention.ts";
import { FLAG_LABELS } from "../model/goal.ts";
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

/** How the ids of each source's items start. */
export const ID_PREFIX = {
  goal: "goal:",
  task: (board: string) => `task:${board}:`,
  cron: (agent: string) => `cron:${agent}:`,
};

export const ownerOf = ({ assignee }: Task) => assignee ?? UNASSIGNED;

const CRON_GRACE = 10 * MINUTE;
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
    id: ID_PREFIX.goal + stored.id,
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
      id: ID_PREFIX.task(task.board) + task.id,
      agent: ownerOf(task),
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

function lastRunFault({ error, deliveryError }: CronJob) {
  if (error !== null) return { label: "Job failing", evidence: error };
  return deliveryError === null ? null : { label: "Ran, not delivered", evidence: deliveryError };
}

/** `streak` names the job's present run of equal results, so a repeat is not a new occurrence. */
export function cronItem(agent: string, job: CronJob, now: number, streak: (job: CronJob) => string): Found[] {
  if (job.paused) return [];
  const fault = lastRunFault(job);
  const overdue = {
    label: "Job overdue",
    evidence: `It was due and has not run. Cron needs this profile's gateway: hermes -p ${agent} gateway start`,
  };
  // A failing job that then stops running is news, even if its failure was marked handled.
  const troubles = [
    ...(fault ? [{ ...fault, at: job.lastRunAt, key: streak(job) }] : []),
    ...(now >= overdueFrom(job) ? [{ ...overdue, at: job.nextRunAt, key: job.nextRunAt }] : []),
  ];
  const [first] = troubles;
  if (!first) return [];
  return [
    {
      list: "attention",
      id: ID_PREFIX.cron(agent) + job.id,
      agent,
      at: first.at ?? 0,
      occurrence: troubles.map(({ label, key }) => `${label}@${key}`).join(" "),
      describe: () => ({
        source: "cron",
        title: plainLine(job.name, TITLE_LIMIT),
        label: first.label,
        evidence: troubles.map(({ evidence }) => evidence).join("\n"),
      }),
    },
  ];
}

export interface UnstartedIdea {
  id: string;
  title: string;
  assignee: string;
  error: string;
  at: number;
}

/** With no task on any board, nothing else would tell a user who accepted it and left. */
export const unstartedItem = ({ id, title, assignee, error, at }: UnstartedIdea): Found => ({
  list: "attention",
  id: `idea:${id}`,
  agent: assignee,
  at,
  occurrence: `unstarted@${at}`,
  describe: () => ({
    source: "idea",
    title: plainLine(title, TITLE_LIMIT),
    label: "Not started",
    evidence: error,
    ideaId: id,
  }),
});

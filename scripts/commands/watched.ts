import { existsSync } from "node:fs";
import { FLAG_LABELS } from "@standup/goals-page/model/goal.ts";
import { allGoalsOf } from "@standup/goals-page/server/goal-list.ts";
import type { JudgedGoal } from "@standup/goals-page/server/goal-view.ts";
import { titleOf } from "@standup/goals-page/server/items.ts";
import type { Idea } from "@standup/ideas/model/idea.ts";
import { readIdea, readIdeas } from "@standup/ideas/server/idea-view.ts";
import { boardActions } from "@standup/shared/hermes/kanban-actions.ts";
import type { Board } from "@standup/shared/hermes/kanban-boards.ts";
import { readBoard, type Task } from "@standup/shared/hermes/kanban-db.ts";
import { messageOf, type Problem } from "@standup/shared/model/errors.ts";
import { ideaOfTask } from "@standup/shared/model/idea-key.ts";
import { needsUser, RETRIED_EVENTS, STOP_LABELS } from "@standup/shared/model/task-stop.ts";
import type { Parts } from "../parts.ts";

export interface Progress {
  state: string;
  detail: string | null;
  /** Null while it has not stopped. */
  outcome: "success" | "failure" | "needs-you" | "stopped" | null;
}

/** Something that `wait` can wait for. */
export interface Watched {
  kind: "goal" | "task" | "idea";
  /** Its own id first, then any other that names it. */
  ids: string[];
  agent: string | null;
  title: string;
  board?: string;
  /** Chosen only by id or board: an idea nobody has accepted, or a task that its idea stands for. */
  passedOver: boolean;
  changedAt: number;
  first: Progress;
  /** Throws while its record cannot be read. */
  progress(): Progress;
}

const at = (state: string, outcome: Progress["outcome"], detail: string | null = null): Progress => ({
  state,
  outcome,
  detail,
});

function goalProgress(goal: JudgedGoal | undefined): Progress {
  if (!goal) return at("replaced or deleted", "stopped");
  const { stop, group, reason } = goal.stored;
  const [flag] = goal.flags;
  if (group === "active")
    return flag ? at(`active, ${FLAG_LABELS[flag.code].toLowerCase()}`, null, flag.evidence) : at("active", null);
  if (stop === "achieved") return at("achieved", "success", reason);
  if (group === "waiting") return at("waiting on you", "needs-you", reason);
  return flag ? at(FLAG_LABELS[flag.code].toLowerCase(), "failure", flag.evidence) : at(group ?? "cleared", "stopped");
}

function taskProgress(task: Task | undefined): Progress {
  if (!task) return at("deleted", "stopped");
  const { summary, stop, status, events } = task;
  if (summary !== null) return at("done", "success", summary);
  if (stop) return at(STOP_LABELS[stop.kind].toLowerCase(), needsUser(stop.kind) ? "needs-you" : "failure", stop.text);
  if (status === "archived") return at("archived", "stopped");
  const last = events.at(-1);
  return status === "ready" && last && RETRIED_EVENTS.includes(last.kind)
    ? at("will be retried", null, last.text)
    : at(status, null);
}

function ideaProgress({ status, task, handoff, result, dismissReason }: Idea, wasShaping: boolean): Progress {
  if (status === "dismissed" || status === "withdrawn") return at(status, "stopped", dismissReason);
  if (task?.status === "needs-you") return at("question", "needs-you", task.question);
  if (status === "done") return at("done", "success", result);
  if (handoff?.error || task?.status === "failed")
    return at("failed", "failure", handoff?.error ?? task?.cause ?? null);
  return wasShaping && status === "proposed"
    ? at("plan ready", "success")
    : at(task?.status ?? status, null, task?.cause ?? null);
}

function watchedGoals({ goals }: Parts): Watched[] {
  return goals
    .current()
    .flatMap(allGoalsOf)
    .map((goal) => {
      const { id, sessionId, agent } = goal.stored;
      const progress = () => {
        const owner = goals.current().find(({ name }) => name === agent);
        if (owner?.reading.error) throw new Error(owner.reading.error);
        return goalProgress(owner && allGoalsOf(owner).find(({ stored }) => stored.id === id));
      };
      const ids = [id, `goal:${id}`, sessionId];
      return {
        kind: "goal",
        ids,
        agent,
        title: titleOf(goal),
        passedOver: goal.section === "cleared",
        changedAt: goal.at,
        first: goalProgress(goal),
        progress,
      };
    });
}

async function watchedTasks({ suite: { team } }: Parts, board: Board): Promise<Watched[]> {
  const tasks = await boardActions(team.context, board.slug).read((reader) =>
    reader.taskIds("all").flatMap((id) => reader.task(id) ?? []),
  );
  return (tasks ?? [])
    .filter(({ assignee }) => !team.isHidden(assignee))
    .map((task) => ({
      kind: "task",
      ids: [task.id, `task:${board.slug}:${task.id}`],
      agent: task.assignee,
      title: task.title,
      board: board.slug,
      passedOver: ideaOfTask(task.key) !== null,
      changedAt: task.events.at(-1)?.at ?? 0,
      first: taskProgress(task),
      progress: () =>
        taskProgress(existsSync(board.path) ? readBoard(board, (reader) => reader.task(task.id)) : undefined),
    }));
}

function watchedIdeas({ suite }: Parts): Watched[] {
  return readIdeas(suite).map((idea) => ({
    kind: "idea",
    ids: [idea.id],
    agent: idea.assignee ?? idea.agent,
    title: idea.title,
    passedOver: idea.task === null && idea.handoff === null,
    changedAt: Date.parse(idea.updatedAt),
    first: ideaProgress(idea, false),
    progress: () => ideaProgress(readIdea(suite, idea.id), idea.status === "shaping"),
  }));
}

export async function everythingWatchable(parts: Parts): Promise<{ all: Watched[]; problems: Problem[] }> {
  const all: Watched[][] = [watchedGoals(parts)];
  const problems = parts.goals.current().flatMap((agent) => agent.problems);
  const readers = [
    ...parts.suite.team.roster().boards.map((board) => () => watchedTasks(parts, board)),
    () => watchedIdeas(parts),
  ];
  for (const read of readers) {
    try {
      all.push(await read());
    } catch (error) {
      problems.push({ agent: null, message: `Some tasks or ideas cannot be read: ${messageOf(error)}` });
    }
  }
  return { all: all.flat(), problems };
}

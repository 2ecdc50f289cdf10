import type { AgentGoals } from "@standup/goals-page/server/goal-index.ts";
import { allGoalsOf } from "@standup/goals-page/server/goal-list.ts";
import { ID_PREFIX, titleOf } from "@standup/goals-page/server/items.ts";
import { readIdea, readIdeas } from "@standup/ideas/server/idea-view.ts";
import { CachedRead } from "@standup/shared/hermes/cached-read.ts";
import { boardActions } from "@standup/shared/hermes/kanban-actions.ts";
import { type Board, boardPath, DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { readBoard } from "@standup/shared/hermes/kanban-db.ts";
import { databaseFiles } from "@standup/shared/hermes/read-only.ts";
import { messageOf, type Problem } from "@standup/shared/model/errors.ts";
import { ideaOfTask } from "@standup/shared/model/idea-key.ts";
import { oncePer } from "@standup/shared/server/memo.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { Parts } from "../parts.ts";
import { goalProgress, ideaProgress, type Progress, taskProgress } from "./progress.ts";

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

const goalsById = oncePer((agent: AgentGoals) => new Map(allGoalsOf(agent).map((goal) => [goal.stored.id, goal])));

/** `latest` is every agent's goals as of the present poll. */
function watchedGoals(latest: () => AgentGoals[]): Watched[] {
  function progress(agent: string, id: string): Progress {
    const owner = latest().find(({ name }) => name === agent);
    if (owner?.reading.error) throw new Error(owner.reading.error);
    return goalProgress(owner && goalsById(owner).get(id));
  }
  return latest()
    .flatMap(allGoalsOf)
    .map((goal) => {
      const { id, sessionId, agent } = goal.stored;
      return {
        kind: "goal",
        ids: [id, ID_PREFIX.goal + id, sessionId],
        agent,
        title: titleOf(goal),
        passedOver: goal.section === "cleared",
        changedAt: goal.at,
        first: goalProgress(goal),
        progress: () => progress(agent, id),
      };
    });
}

/** Opens the board only after it has changed. */
function followTask({ now, log }: Suite, board: Board, id: string): () => Progress {
  const read = () => readBoard(board, (reader) => reader.task(id));
  const task = new CachedRead({ label: board.path, files: databaseFiles(board.path), read, log });
  return () => {
    const { value, error } = task.current();
    if (error) throw new Error(error);
    return taskProgress(value, now());
  };
}

async function watchedTasks(suite: Suite, board: Board): Promise<Watched[]> {
  const tasks = await boardActions(suite.team.context, board.slug).read((reader) =>
    reader.taskIds("all").flatMap((id) => reader.task(id) ?? []),
  );
  return (tasks ?? [])
    .filter(({ assignee }) => !suite.team.isHidden(assignee))
    .map((task) => ({
      kind: "task",
      ids: [task.id, ID_PREFIX.task(board.slug) + task.id],
      agent: task.assignee,
      title: task.title,
      board: board.slug,
      passedOver: ideaOfTask(task.key) !== null,
      changedAt: task.events.at(-1)?.at ?? 0,
      first: taskProgress(task, suite.now()),
      progress: followTask(suite, board, task.id),
    }));
}

function watchedIdeas(suite: Suite): Watched[] {
  const board = { slug: DEFAULT_BOARD, path: boardPath(suite.team.context, DEFAULT_BOARD) };
  const ofTask = (id: string) => followTask(suite, board, id)();
  return readIdeas(suite).map((idea) => ({
    kind: "idea",
    ids: [idea.id, ...(idea.task ? [ID_PREFIX.task(board.slug) + idea.task.id] : [])],
    agent: idea.assignee ?? idea.agent,
    title: idea.title,
    passedOver: idea.task === null && idea.handoff === null,
    changedAt: Date.parse(idea.updatedAt),
    first: ideaProgress(idea, false, ofTask),
    progress: () => ideaProgress(readIdea(suite, idea.id), idea.status === "shaping", ofTask),
  }));
}

/** Call `refresh` before each round of `progress`. */
export async function everythingWatchable({ suite, goals }: Parts) {
  let latest = goals.current();
  const all: Watched[][] = [watchedGoals(() => latest)];
  const problems: Problem[] = latest.flatMap((agent) => agent.problems);
  const readers = [
    ...suite.team.roster().boards.map((board) => () => watchedTasks(suite, board)),
    () => watchedIdeas(suite),
  ];
  for (const read of readers) {
    try {
      all.push(await read());
    } catch (error) {
      problems.push({ agent: null, message: `Some tasks or ideas cannot be read: ${messageOf(error)}` });
    }
  }
  function refresh(): void {
    latest = goals.current();
  }
  return { all: all.flat(), problems, refresh };
}

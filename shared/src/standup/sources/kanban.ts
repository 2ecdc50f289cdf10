import { boardPath } from "../../hermes/kanban-boards.ts";
import { readBoard } from "../../hermes/kanban-db.ts";
import { readTaskDetails } from "../../hermes/task-details.ts";
import { listTaskFiles, previewTaskFile } from "../../hermes/task-files.ts";
import { readingProblems } from "../../hermes/team.ts";
import type { Details } from "../../model/details.ts";
import type { Problem } from "../../model/errors.ts";
import { ideaOfTask } from "../../model/idea-key.ts";
import { taskItemId } from "../../model/item-ids.ts";
import { isWorking, nextStepOnTask, type TaskCode } from "../../model/task-state.ts";
import { type Task, UNASSIGNED } from "../../model/task-stop.ts";
import { clip } from "../../model/text.ts";
import { hasGone } from "../../server/gone-files.ts";
import { openQuestion } from "../../server/questions.ts";
import type { Suite } from "../../server/suite.ts";
import { currentTasks, type JudgedTask, type Tasks } from "../../server/task-index.ts";
import { digest } from "../../system/digest.ts";
import { oncePer } from "../../system/memo.ts";
import type { ServerPlugin } from "../plugin.ts";
import {
  type Activity,
  type Description,
  type Finding,
  type ItemSource,
  readingOf,
  type Service,
  type Watched,
} from "../source.ts";
import { taskDuties } from "./duties.ts";
import { taskActions } from "./task-actions.ts";
import { followTask, taskProgress } from "./task-progress.ts";

const ownerOf = ({ assignee }: Task) => assignee ?? UNASSIGNED;

const NEEDS_DISPATCH: TaskCode[] = ["queued", "retrying", "not-starting"];

function servicesOf({ task, state }: JudgedTask): Service[] {
  if (NEEDS_DISPATCH.includes(state.code)) return ["dispatch"];
  return state.code === "looping" || task.heldBack === "blocker_auth" ? [`model:${ownerOf(task)}`] : [];
}

function occurrenceOf({ task: { stop, assignee }, state: { code, since } }: JudgedTask): string {
  // With the words, because a board that was restored from a backup uses its event ids again.
  if (stop) return `${code}@${stop.eventId}@${digest(stop.text)}`;
  // Each further run moves the task, and is the same trouble.
  return code === "looping" ? code : `${code}@${assignee}@${since}`;
}

/** A task that is going well has no place in the lists, unless what it waits for is down. */
export function findingOf(judged: JudgedTask): Omit<Finding, "describe"> {
  const { task, state } = judged;
  return {
    list: state.list ?? "attention",
    latent: state.list === null,
    id: taskItemId(task.board, task.id),
    agent: ownerOf(task),
    code: state.code,
    at: state.since,
    occurrence: occurrenceOf(judged),
    notBefore: task.stop?.at ?? undefined,
    stoppedBy: servicesOf(judged),
  };
}

function detailsOf(
  { team }: Suite,
  { board: slug, id, lastError }: Task,
): ReturnType<NonNullable<Description["details"]>> {
  const { said, paths } = readTaskDetails({ slug, path: boardPath(team.context, slug) }, id);
  const facts: Details["facts"] = [["Board", slug]];
  if (lastError) facts.push(["Last error", clip(lastError, 2000)]);
  return { said, facts, files: listTaskFiles(team, paths), file: (index) => previewTaskFile(team, paths, index) };
}

function activityOf({ task, state }: JudgedTask): Activity[] {
  if (task.startedAt === null) return [];
  const working = Number(isWorking(task, state));
  const at = working ? Math.max(task.movedAt, task.heartbeatAt ?? 0) : (task.events.at(-1)?.at ?? task.startedAt);
  return [{ agent: ownerOf(task), kind: "task", title: task.title, working, at }];
}

export function kanbanSource(suite: Suite, plugins: ServerPlugin[]): ItemSource {
  const { team } = suite;

  function problemsOf({ board, reading }: Tasks["boards"][number]): Problem[] {
    if (hasGone(suite, `board:${board.slug}`, reading))
      return [{ agent: null, message: `${board.path} is missing. Its tasks are not shown until it is back.` }];
    return readingProblems(null, reading);
  }

  function described(judged: JudgedTask): Finding {
    const { task, state } = judged;
    const describe = (): Description => {
      const ideaId = ideaOfTask(task.key)?.ideaId;
      return {
        source: ideaId ? "idea" : "kanban",
        title: task.title,
        label: state.label,
        evidence: state.detail ?? "",
        nextStep: nextStepOnTask(task, state),
        links: { ideaId, page: ideaId ? "/ideas" : "/kanban" },
        actions: taskActions(suite, plugins, judged),
        details: () => detailsOf(suite, task),
        question: openQuestion(judged) ?? undefined,
      };
    };
    return { ...findingOf(judged), describe };
  }

  /** The visible tasks that these ids name, or all of them, on the boards that can be read. */
  function tasksNamed({ boards }: Tasks, ids?: string[]) {
    return boards.flatMap(({ board, reading }) => {
      if (reading.state !== "ok") return [];
      const named = ids?.map((id) => id.replace(taskItemId(board.slug), ""));
      const tasks = readBoard(board, (reader) => (named ?? reader.taskIds()).flatMap((id) => reader.task(id) ?? []));
      return (tasks ?? []).filter(({ assignee }) => !team.isHidden(assignee)).map((task) => ({ board, task }));
    });
  }

  function find(id: string): Finding | undefined {
    const current = currentTasks(suite);
    const [found] = tasksNamed(current, [id]);
    return found && described({ task: found.task, state: current.stateOf(found.task) });
  }

  const read = oncePer(({ boards, open, validUntil }: Tasks) =>
    readingOf({
      items: open.filter((judged) => judged.state.list ?? servicesOf(judged).length).map(described),
      activities: open.flatMap(activityOf),
      unreadable: boards.filter(({ reading }) => reading.state !== "ok").map(({ board }) => taskItemId(board.slug)),
      problems: boards.flatMap(problemsOf),
      validUntil,
    }),
  );

  function watch(ids?: string[]): Watched[] {
    const current = currentTasks(suite);
    return tasksNamed(current, ids).map(({ board, task }) => ({
      kind: "task",
      ids: [task.id, taskItemId(board.slug, task.id)],
      agent: task.assignee,
      title: task.title,
      board: board.slug,
      passedOver: ideaOfTask(task.key) !== null,
      changedAt: task.events.at(-1)?.at ?? 0,
      first: taskProgress(current, board, task),
      progress: followTask(suite, board, task.id),
    }));
  }

  const duties = (agent: string) =>
    taskDuties(
      currentTasks(suite).open.filter(({ task }) => ownerOf(task) === agent),
      described,
    );

  return { read: () => read(currentTasks(suite)), find, duties, watch };
}

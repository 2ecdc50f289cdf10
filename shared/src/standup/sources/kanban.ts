import { readBoard } from "../../hermes/kanban-db.ts";
import { readingProblems, type WatchedBoard } from "../../hermes/team.ts";
import type { Problem } from "../../model/errors.ts";
import { ideaOfTask } from "../../model/idea-key.ts";
import { type Progress, progress } from "../../model/progress.ts";
import { isWorking, TASK_NEXT_STEPS, type TaskCode } from "../../model/task-state.ts";
import { type Task, UNASSIGNED } from "../../model/task-stop.ts";
import { readCursor, saveCursor } from "../../server/cursors.ts";
import { openQuestion } from "../../server/questions.ts";
import { ifPossible } from "../../server/store.ts";
import type { Suite } from "../../server/suite.ts";
import { currentTasks, type JudgedTask, type Tasks } from "../../server/task-index.ts";
import { digest } from "../../system/digest.ts";
import { memo, oncePer } from "../../system/memo.ts";
import { type Activity, type Finding, type ItemSource, readingOf, type Service, type Watched } from "../source.ts";

export const taskItemId = (board: string, id = "") => `task:${board}:${id}`;

const ownerOf = ({ assignee }: Task) => assignee ?? UNASSIGNED;

const NEEDS_DISPATCH: TaskCode[] = ["queued", "retrying", "not-starting"];

function servicesOf({ task, state }: JudgedTask): Service[] {
  if (NEEDS_DISPATCH.includes(state.code)) return ["dispatch"];
  return state.code === "looping" ? [`model:${ownerOf(task)}`] : [];
}

function occurrenceOf({ task: { stop, assignee }, state: { code, since } }: JudgedTask): string {
  // With the words, because a board that was restored from a backup uses its event ids again.
  if (stop) return `${code}@${stop.eventId}@${digest(stop.text)}`;
  // Each further run moves the task, and is the same trouble.
  return code === "looping" ? code : `${code}@${assignee}@${since}`;
}

export function findingOf(judged: JudgedTask): Finding[] {
  const { task, state } = judged;
  const stoppedBy = servicesOf(judged);
  if (state.list === null && stoppedBy.length === 0) return [];
  const describe: Finding["describe"] = () => {
    const ideaId = ideaOfTask(task.key)?.ideaId;
    const question = openQuestion(judged) ?? undefined;
    return {
      source: ideaId ? "idea" : "kanban",
      title: task.title,
      label: state.label,
      evidence: state.detail ?? "",
      nextStep: question?.whyNot ?? TASK_NEXT_STEPS[state.code] ?? "",
      links: { ideaId, page: ideaId ? "/ideas" : "/kanban" },
      actions: {},
      question,
    };
  };
  return [
    {
      list: state.list ?? "attention",
      latent: state.list === null,
      id: taskItemId(task.board, task.id),
      agent: ownerOf(task),
      code: state.code,
      at: state.since,
      occurrence: occurrenceOf(judged),
      notBefore: task.stop?.at ?? undefined,
      stoppedBy,
      describe,
    },
  ];
}

function activityOf({ task, state }: JudgedTask): Activity[] {
  if (task.startedAt === null) return [];
  const working = Number(isWorking(task, state));
  const at = working ? Math.max(task.movedAt, task.heartbeatAt ?? 0) : (task.events.at(-1)?.at ?? task.startedAt);
  return [{ agent: ownerOf(task), kind: "task", title: task.title, working, at }];
}

export function taskProgress({ stateOf }: Tasks, task: Task | undefined): Progress {
  if (!task) return progress("deleted", "stopped");
  const { label, outcome, detail } = stateOf(task);
  return progress(label.toLowerCase(), outcome, detail);
}

/** Opens the board only after it has changed. Throws while it cannot be read. */
export function followTask(suite: Suite, board: WatchedBoard, id: string): () => Progress {
  const task = memo<Task | undefined>();
  return () => {
    const { value, error } = board.snapshot.current();
    if (!value || error) throw new Error(error ?? `${board.path} is missing`);
    return taskProgress(
      currentTasks(suite),
      task([value], "", () => readBoard(board, (reader) => reader.task(id))),
    );
  };
}

export function kanbanSource(suite: Suite): ItemSource {
  const { store, team } = suite;
  const remembered = new Set<string>();

  /** A board that has gone, as during a restore, must not pass for one that nobody has used yet. */
  function problemsOf({ board, reading }: Tasks["boards"][number]): Problem[] {
    const name = `board:${board.slug}`;
    const wasThere = () => ifPossible(() => readCursor(store, name));
    if (reading.state === "empty" && (remembered.has(name) || wasThere()))
      return [{ agent: null, message: `${board.path} is missing. Its tasks are not shown until it is back.` }];
    if (reading.value && !remembered.has(name)) {
      remembered.add(name);
      if (!wasThere()) ifPossible(() => store.write(() => saveCursor(store, name, true), 0));
    }
    return readingProblems(null, reading);
  }

  const read = oncePer(({ boards, open, validUntil }: Tasks) =>
    readingOf({
      items: open.flatMap(findingOf),
      activities: open.flatMap(activityOf),
      unreadable: boards.filter(({ reading }) => reading.state !== "ok").map(({ board }) => taskItemId(board.slug)),
      problems: boards.flatMap(problemsOf),
      validUntil,
    }),
  );

  function watch(ids?: string[]): Watched[] {
    const current = currentTasks(suite);
    return current.boards.flatMap(({ board, reading }) => {
      if (reading.state !== "ok") return [];
      const named = ids?.map((id) => id.replace(taskItemId(board.slug), ""));
      const tasks = readBoard(board, (reader) => (named ?? reader.taskIds()).flatMap((id) => reader.task(id) ?? []));
      return (tasks ?? [])
        .filter(({ assignee }) => !team.isHidden(assignee))
        .map((task) => ({
          kind: "task",
          ids: [task.id, taskItemId(board.slug, task.id)],
          agent: task.assignee,
          title: task.title,
          board: board.slug,
          passedOver: ideaOfTask(task.key) !== null,
          changedAt: task.events.at(-1)?.at ?? 0,
          first: taskProgress(current, task),
          progress: followTask(suite, board, task.id),
        }));
    });
  }

  return { read: () => read(currentTasks(suite)), watch };
}

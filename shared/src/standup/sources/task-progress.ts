import { readBoard } from "../../hermes/kanban-db.ts";
import { readDependants } from "../../hermes/kanban-links.ts";
import type { WatchedBoard } from "../../hermes/team.ts";
import { type Progress, progress } from "../../model/progress.ts";
import type { Task } from "../../model/task-stop.ts";
import type { Suite } from "../../server/suite.ts";
import { currentTasks, type JudgedTask, type Tasks } from "../../server/task-index.ts";
import { memo, oncePer } from "../../system/memo.ts";

/** For each task that waits for one which has stopped, directly or through others, that one. */
const stoppedAhead = oncePer(({ open }: Tasks) =>
  oncePer((board: WatchedBoard) => {
    const stopped = open.filter(({ task, state }) => task.board === board.slug && state.outcome);
    const ahead = new Map<string, JudgedTask>(stopped.map((judged) => [judged.task.id, judged]));
    const dependants = ahead.size > 0 ? readDependants(board.path) : undefined;
    for (const [id, cause] of ahead) {
      for (const next of dependants?.get(id) ?? []) if (!ahead.has(next)) ahead.set(next, cause);
    }
    return ahead;
  }),
);

/** Where a task stands for `wait`. */
export function taskProgress(tasks: Tasks, board: WatchedBoard, task: Task | undefined): Progress {
  if (!task) return progress("deleted", "stopped");
  const cause = task.hasOpenParent ? stoppedAhead(tasks)(board).get(task.id) : undefined;
  const { label, outcome, detail } = cause?.state ?? tasks.stateOf(task);
  const state = label.toLowerCase();
  return progress(cause ? `waiting for ${cause.task.id} (${state})` : state, outcome, detail);
}

/** Opens the board only after it has changed. Throws while it cannot be read. */
export function followTask(suite: Suite, board: WatchedBoard, id: string): () => Progress {
  const task = memo<Task | undefined>();
  return () => {
    const { value, error } = board.snapshot.current();
    if (!value || error) throw new Error(error ?? `${board.path} is missing`);
    return taskProgress(
      currentTasks(suite),
      board,
      task([value], "", () => readBoard(board, (reader) => reader.task(id))),
    );
  };
}

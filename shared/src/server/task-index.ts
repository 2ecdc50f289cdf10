import { CachedRead, oncePerLook, type Reading } from "../hermes/cached-read.ts";
import { configPath, DISPATCHER_DEFAULTS, readDispatcher, workerIsHere } from "../hermes/dispatcher.ts";
import type { BoardSnapshot } from "../hermes/kanban-db.ts";
import type { WatchedBoard } from "../hermes/team.ts";
import { type Surroundings, type TaskState, taskState } from "../model/task-state.ts";
import type { Task } from "../model/task-stop.ts";
import { oncePer, untilChanged } from "../system/memo.ts";
import { vitalsOf } from "./shared-vitals.ts";
import type { Suite } from "./suite.ts";

export interface JudgedTask {
  task: Task;
  state: TaskState;
}

/** Every board's unfinished tasks at one moment. */
export interface Tasks {
  boards: { board: WatchedBoard; reading: Reading<BoardSnapshot> }[];
  /** Without those of profiles that the settings leave out. */
  open: JudgedTask[];
  /** For a task that was read apart, such as a finished one. */
  stateOf(task: Task): TaskState;
  validUntil: number;
}

const runningOn = oncePer(({ value }: Reading<BoardSnapshot>) =>
  (value?.open ?? []).filter(({ status }) => status === "running"),
);

/** Returns a function that gives the same object for as long as no task's state changed. */
const indexOf = oncePer((suite: Suite) => {
  const { team, now, log } = suite;
  const path = configPath(team.context.root);
  const config = new CachedRead({ label: path, files: [path], read: () => readDispatcher(team.context.root), log });
  const cached = untilChanged<Tasks>();

  function workerAlive(task: Task): boolean | null {
    const isHere = workerIsHere(task);
    return isHere === false && vitalsOf(suite).mayBeOutOfSight() ? null : isHere;
  }

  function judge(boards: Tasks["boards"], running: Task[]): Tasks {
    let settings: typeof DISPATCHER_DEFAULTS | undefined;
    const base = {
      isProfile: (name: string | null) => team.isProfile(name),
      workerAlive,
      dispatcher() {
        settings ??= config.current().value ?? DISPATCHER_DEFAULTS;
        return settings;
      },
    };
    const idle: Surroundings = { ...base, busyUntil: () => 0 };
    const atWork = running.filter((task) => taskState(task, idle, now()).code !== "lost-worker");
    const lastRunAt = Math.max(0, ...boards.map(({ reading }) => reading.value?.lastRunAt ?? 0));
    const around: Surroundings = {
      ...base,
      // Profiles share the dispatcher's limit on workers. An outside lane waits only for its own.
      busyUntil: (name) => {
        if (!team.isProfile(name)) return name && atWork.some(({ assignee }) => assignee === name) ? Infinity : 0;
        return atWork.length > 0 ? Infinity : lastRunAt;
      },
    };
    const stateOf = (task: Task) => taskState(task, around, now());
    const all = boards
      .flatMap(({ reading }) => reading.value?.open ?? [])
      .map((task) => ({ task, state: stateOf(task) }));
    return {
      boards,
      open: all.filter(({ task }) => !team.isHidden(task.assignee)),
      stateOf,
      validUntil: all.reduce((soonest, { state }) => Math.min(soonest, state.until), Infinity),
    };
  }

  return oncePerLook((): Tasks => {
    const { boards, settings, profiles } = team.roster();
    const read = boards.map((board) => ({ board, reading: board.snapshot.current() }));
    const running = read.flatMap(({ reading }) => runningOn(reading));
    const inputs = [settings, profiles, ...read.map(({ reading }) => reading), ...running.map(workerAlive)];
    return cached([...inputs, read.some(({ reading }) => reading.value?.open.length) && config.current()], now(), () =>
      judge(read, running),
    );
  });
});

export const currentTasks = (suite: Suite) => indexOf(suite)();

import { DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { StandupError } from "@standup/shared/model/errors.ts";
import { taskItemId } from "@standup/shared/model/item-ids.ts";
import { type Progress, progress } from "@standup/shared/model/progress.ts";
import { STOP_LABELS } from "@standup/shared/model/task-stop.ts";
import { ifPossible } from "@standup/shared/server/store.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { currentTasks } from "@standup/shared/server/task-index.ts";
import {
  type Action,
  type Description,
  type ItemSource,
  readingOf,
  type Watched,
} from "@standup/shared/standup/source.ts";
import { keptIfEqual, memo, oncePer } from "@standup/shared/system/memo.ts";
import type { Idea } from "../model/idea.ts";
import { runErrands } from "./hand-over.ts";
import { findingOf, itemId, type Taskless } from "./idea-items.ts";
import { ideasWithoutTask, isVisible } from "./idea-rows.ts";
import { matching, readIdea, readIdeas } from "./idea-view.ts";
import { answerIdea, retry } from "./rounds.ts";

const STORE_UNREADABLE = readingOf({ unreadable: [itemId()] });

function describe(suite: Suite, { id, title, error, detail, taskId, eventId }: Taskless): Description {
  const about = { source: "idea", title, links: { ideaId: id, page: "/ideas" } } as const;
  async function handedOver(decision: () => void): Promise<string> {
    decision();
    await runErrands(suite);
    const failure = readIdea(suite, id).handoff?.error;
    if (failure) throw new StandupError("unavailable", `The decision is kept, but no task started. ${failure}`);
    return "It is back in the queue.";
  }
  if (error !== null) {
    const again: Action = ({ text, agent }) =>
      handedOver(() => retry(suite, id, { answer: text, agent: agent || undefined }));
    const actions = { retry: again, reassign: again };
    return { ...about, label: "Not started", evidence: error, nextStep: "Retry or dismiss the idea.", actions };
  }
  const question = { board: DEFAULT_BOARD, taskId: taskId ?? "", eventId: eventId ?? 0 };
  return {
    ...about,
    label: STOP_LABELS.question,
    evidence: detail ?? "",
    nextStep: "Answer it, and the work goes on.",
    actions: { reply: ({ text }) => handedOver(() => answerIdea(suite, id, { ...question, answer: text })) },
    question,
  };
}

function progressOf(suite: Suite, idea: Idea, wasShaping: boolean): Progress {
  const { status, task, handoff, result, dismissReason } = idea;
  if (status === "dismissed" || status === "withdrawn") return progress(status, "stopped", dismissReason);
  if (task?.status === "needs-you") return progress("question", "needs-you", task.question);
  if (status === "done") return progress("done", "success", result);
  if (task?.status === "unknown") return progress("task deleted", "stopped", task.cause);
  if (idea.stuck)
    return progress(task && task.status !== "failed" ? "stuck" : "failed", "failure", handoff?.error ?? task?.cause);
  if (wasShaping && status === "proposed") return progress("plan ready", "success");
  // The idea goes on only when its child task does.
  const stopped = task?.children.find((child) => child.status === "needs-you" || child.status === "failed");
  if (stopped?.status === "failed") return progress("child task failed", "failure", stopped.detail);
  if (stopped) return progress("child task asks", "needs-you", stopped.detail);
  const state = currentTasks(suite).open.find((open) => open.task.id === task?.id)?.state;
  const isRetried = state?.code === "may-retry" || state?.code === "retrying";
  return isRetried
    ? progress(state.label.toLowerCase(), null, state.detail)
    : progress(task?.status ?? status, null, task?.cause);
}

export function ideaSource(suite: Suite): ItemSource {
  const { store, team } = suite;
  const perRevision = memo<Taskless[]>();
  const read = oncePer((ideas: Taskless[]) =>
    readingOf({ items: ideas.map((idea) => ({ ...findingOf(idea), describe: () => describe(suite, idea) })) }),
  );
  let taskless: Taskless[] | undefined;

  function watched(idea: Idea): Watched {
    return {
      kind: "idea",
      ids: [idea.id, itemId(idea.id), ...(idea.task ? [taskItemId(DEFAULT_BOARD, idea.task.id)] : [])],
      agent: idea.assignee ?? idea.agent,
      title: idea.title,
      passedOver: idea.task === null && idea.handoff === null,
      changedAt: Date.parse(idea.updatedAt),
      first: progressOf(suite, idea, false),
      progress: () => progressOf(suite, readIdea(suite, idea.id), idea.status === "shaping"),
    };
  }

  return {
    read() {
      const shown = () => ideasWithoutTask(suite).filter((idea) => isVisible(suite, idea));
      taskless = ifPossible(() =>
        perRevision([store.revisions().ideas, team.settings], "", () => keptIfEqual(taskless, shown())),
      );
      return taskless ? read(taskless) : STORE_UNREADABLE;
    },
    watch: () => (ifPossible(() => matching(suite, readIdeas(suite), {})) ?? []).map(watched),
  };
}

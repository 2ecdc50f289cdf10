import { ideaOfTask } from "@standup/shared/model/idea-key.ts";
import {
  needsUser,
  RETRIED_EVENTS,
  STOP_LABELS,
  stopKindOf,
  stopText,
  type TaskEvent,
} from "@standup/shared/model/task-stop.ts";
import { counted } from "@standup/shared/model/text.ts";
import type { Draft } from "./card.ts";

interface ToldTask {
  board: string;
  id: string;
  title: string;
  assignee: string | null;
  key: string | null;
  events: TaskEvent[];
}

const FAILURE_LABELS: Record<string, string> = {
  crashed: "Worker crashed",
  timed_out: "Timed out",
  protocol_violation: "Worker exited without finishing",
  spawn_failed: "Worker could not start",
};

const isRetried = ({ kind }: TaskEvent) => RETRIED_EVENTS.includes(kind);

function ending(event: TaskEvent, purpose: string | undefined): Pick<Draft, "outcome" | "label" | "body"> {
  if (event.kind === "completed") {
    const label = purpose === undefined ? "Task completed" : purpose === "plan" ? "Plan ready" : "Idea done";
    return { outcome: "success", label, body: event.text ?? "" };
  }
  if (isRetried(event)) {
    const body = ["The work is not done.", event.text].filter(Boolean).join("\n\n");
    return { outcome: "failure", label: FAILURE_LABELS[event.kind] ?? event.kind, body };
  }
  const kind = stopKindOf(event);
  return { outcome: needsUser(kind) ? "needs-you" : "failure", label: STOP_LABELS[kind], body: stopText(event) };
}

/** One card for each story: the failed attempts and whatever ended them. A story is known by its first event. */
export function taskCards(task: ToldTask): (Omit<Draft, "id"> & { firstEventId: number })[] {
  const stories: TaskEvent[][] = [];
  for (const event of task.events) {
    const open = stories.at(-1);
    if (open?.every(isRetried)) open.push(event);
    else stories.push([event]);
  }
  const idea = ideaOfTask(task.key);
  return stories.map((story) => {
    const last = story.at(-1) as TaskEvent;
    const failures = story.filter(isRetried).length;
    const attempts = counted(failures, "failed attempt");
    return {
      firstEventId: (story[0] as TaskEvent).id,
      source: idea ? "idea" : "kanban",
      agent: last.worker ?? task.assignee ?? "unassigned",
      title: task.title,
      ...ending(last, idea?.purpose),
      note: failures === 0 ? null : isRetried(last) ? `${attempts} so far.` : `After ${attempts}.`,
      at: last.at,
      sessionId: last.sessionId,
      board: task.board,
      taskId: task.id,
      eventId: last.id,
      ideaId: idea?.ideaId,
    };
  });
}

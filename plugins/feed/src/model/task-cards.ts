import { ideaOfTask, SUGGEST_KEY } from "@standup/shared/model/idea-key.ts";
import {
  needsUser,
  REQUEUED,
  RETRIED_EVENTS,
  STOP_LABELS,
  stopKindOf,
  stopText,
  type TaskEvent,
  UNASSIGNED,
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
const goesOn = (event: TaskEvent) => isRetried(event) || event.kind === REQUEUED;
// A `gave_up` with a run of its own stands for the last attempt, which then has no other event.
const isFailedAttempt = (event: TaskEvent) => isRetried(event) || (event.kind === "gave_up" && event.worker !== null);

/** The failed attempts in a row, and whatever ended them. */
type Story = { first: TaskEvent; last: TaskEvent; events: TaskEvent[] };

function storiesOf(events: TaskEvent[]): Story[] {
  const stories: Story[] = [];
  for (const event of events) {
    const open = stories.at(-1);
    if (open && (goesOn(open.last) || event.kind === REQUEUED)) {
      open.events.push(event);
      open.last = event;
    } else stories.push({ first: event, last: event, events: [event] });
  }
  return stories;
}

type Ending = Pick<Draft, "code" | "outcome" | "label" | "body">;

export const SENT_FOR_REVIEW = { code: "sent-for-review", outcome: "info", label: "Sent for review" } as const;
/** An idea's task was completed, but the tasks that it was split into were not. */
export const SPLIT = { code: "split", outcome: "info", label: "Idea goes on in other tasks" } as const;

export const IDEA_DONE = "Idea done";
const PREPARED: Record<string, string> = { plan: "Plan ready", suggest: "Looked for ideas" };

function ending({ last, events }: Story, purpose: string | undefined, awaited: number | undefined): Ending {
  if (last.kind === "changes_requested")
    return { code: last.kind, outcome: "info", label: "Changes requested", body: stopText(last) };
  if (last.kind === "review_requested" && last.id !== awaited) return { ...SENT_FOR_REVIEW, body: stopText(last) };
  if (last.kind === "completed") {
    const label = purpose === undefined ? "Task completed" : (PREPARED[purpose] ?? IDEA_DONE);
    return { code: last.kind, outcome: "success", label, body: last.text ?? "" };
  }
  if (goesOn(last)) {
    const attempt = events.findLast(isFailedAttempt);
    const requeued = last.kind === REQUEUED && "Hermes gave up on the task, then queued it again.";
    const body = ["The work is not done.", requeued, attempt?.text].filter(Boolean).join("\n\n");
    return {
      code: attempt?.kind,
      outcome: "failure",
      label: FAILURE_LABELS[attempt?.kind ?? ""] ?? "Attempt failed",
      body,
    };
  }
  const kind = stopKindOf(last);
  return {
    code: kind,
    outcome: needsUser(kind) ? "needs-you" : "failure",
    label: STOP_LABELS[kind],
    body: stopText(last),
  };
}

function attemptsNote({ last, events }: Story): string | null {
  const failures = events.filter(isFailedAttempt).length;
  if (failures === 0) return null;
  const attempts = counted(failures, "failed attempt");
  return goesOn(last) ? `${attempts} so far.` : `After ${attempts}.`;
}

/** One card for each story. A story is known by its first event. `awaited` is the event, if any, that waits for the user now. */
export function taskCards(task: ToldTask, awaited?: number): (Omit<Draft, "id"> & { first: TaskEvent })[] {
  const idea = ideaOfTask(task.key);
  const purpose = task.key?.startsWith(SUGGEST_KEY) ? "suggest" : idea?.purpose;
  return storiesOf(task.events).map((story) => {
    const { first, last, events } = story;
    // Giving up belongs to no run, and the task may have been reassigned since.
    const run = last.kind === "gave_up" || last.kind === REQUEUED ? events.findLast(isFailedAttempt) : last;
    return {
      first,
      source: purpose ? "idea" : "kanban",
      agent: run?.worker ?? task.assignee ?? UNASSIGNED,
      title: task.title,
      ...ending(story, purpose, awaited),
      note: attemptsNote(story),
      at: last.at,
      sessionId: run?.sessionId ?? null,
      board: task.board,
      taskId: task.id,
      eventId: last.id,
      ideaId: idea?.ideaId ?? null,
    };
  });
}

import { AnswerBox } from "@standup/shared/ui/answer-box.tsx";
import { useNow } from "@standup/shared/ui/live.ts";
import { Markdown } from "@standup/shared/ui/markdown.tsx";
import { Badge, ErrorText, Time, type Tone } from "@standup/shared/ui/primitives.tsx";
import { TaskPapers } from "@standup/shared/ui/task-papers.tsx";
import { useState } from "react";
import { type ChildTask, hasSucceeded, type ShownIdea, type TaskStatus } from "../model/idea.ts";
import type { Decision } from "./use-decision.ts";

const TASK_STATES: Record<TaskStatus, [label: string, tone: Tone]> = {
  queued: ["Queued", undefined],
  working: ["Working", "good"],
  "needs-you": ["Needs you", "warn"],
  failed: ["Failed", "bad"],
  done: ["Done", "good"],
  unknown: ["Result unknown", "warn"],
};

function Children({ tasks }: { tasks: ChildTask[] }) {
  if (tasks.length === 0) return null;
  const awaited = tasks.filter(({ status }) => status !== "dropped");
  return (
    <div className="su-idea-box su-stack">
      <h4>
        {awaited.filter(({ status }) => status === "done").length} of {awaited.length} parts done
      </h4>
      {tasks.map(({ id, title, assignee, status }) => (
        <p key={id} className="su-meta">
          <Badge tone={status === "dropped" ? undefined : TASK_STATES[status][1]}>
            {status === "dropped" ? "Dropped" : TASK_STATES[status][0]}
          </Badge>
          <bdi>{title}</bdi>
          <span className="su-agent">{assignee}</span>
        </p>
      ))}
    </div>
  );
}

export function StateBadges({ idea }: { idea: ShownIdea }) {
  const { status, task, handoff, plan, author } = idea;
  if (status === "dismissed" || status === "withdrawn") return <Badge>{status}</Badge>;
  if (status === "proposed") return author === "user" && plan ? <Badge tone="good">Plan ready</Badge> : null;
  if (status === "done" && task?.status !== "needs-you" && !hasSucceeded(idea)) return <Badge>Marked done</Badge>;
  const state = status === "done" && task?.status !== "needs-you" ? "done" : task?.status;
  const [label, tone] = state ? TASK_STATES[state] : [];
  return (
    <>
      {status === "shaping" && <Badge>Shaping</Badge>}
      {status === "accepted" && <Badge>Accepted</Badge>}
      {label && <Badge tone={tone}>{label}</Badge>}
      {handoff && !label && (handoff.error ? <Badge tone="bad">Not started</Badge> : <Badge>Starting</Badge>)}
    </>
  );
}

function Countdown({ length, undo }: { length: number; undo(): void }) {
  const [endsAt] = useState(() => Date.now() + length);
  const seconds = Math.ceil((endsAt - useNow(250)) / 1000);
  if (seconds <= 0) return null;
  return (
    <div className="su-actions su-note">
      <button type="button" className="su-button" data-key="z" onClick={undo}>
        Undo
      </button>{" "}
      Work starts in {seconds} s.
    </div>
  );
}

/** What has become of an idea since the user decided, and what it now waits for. */
export function IdeaProgress({ idea, decision }: { idea: ShownIdea; decision: Decision }) {
  const { task, handoff, openQuestion } = idea;
  if (idea.section === "dismissed") return null;
  return (
    <>
      {idea.putOff && (
        <p className="su-note">
          {idea.putOff.until ? (
            <>
              Snoozed, back <Time at={idea.putOff.until} />.
            </>
          ) : (
            "You marked this handled."
          )}
        </p>
      )}
      <Children tasks={task?.children ?? []} />
      {idea.undoFor > 0 && <Countdown length={idea.undoFor} undo={decision.undo} />}
      {handoff?.error && <ErrorText>Your decision is kept, but the task did not start. {handoff.error}</ErrorText>}
      {task?.cause && idea.status !== "done" && (
        <p className="su-note su-toned su-written" data-tone={task.status === "failed" ? "bad" : "warn"}>
          {task.cause}
        </p>
      )}
      {task?.question && (
        <div className="su-idea-box su-stack" data-tone="warn">
          <h4>{task.assignee} asks</h4>
          <Markdown text={task.question} tree={idea.trees.question} />
        </div>
      )}
      <TaskPapers papers={idea.papers} />
      <AnswerBox question={openQuestion} about={idea.title} />
    </>
  );
}

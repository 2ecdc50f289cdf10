import { ideaOfTask } from "@standup/shared/model/idea-key.ts";
import { iso } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { currentTasks } from "@standup/shared/server/task-index.ts";
import { isSetAside, readMarks } from "@standup/shared/standup/marks.ts";
import type { Finding } from "@standup/shared/standup/source.ts";
import { findingOf as taskFinding } from "@standup/shared/standup/sources/kanban.ts";
import { memo, oncePer } from "@standup/shared/system/memo.ts";
import type { Idea } from "../model/idea.ts";
import { ideasWithoutTask } from "./idea-rows.ts";

export type Taskless = ReturnType<typeof ideasWithoutTask>[number];

export const itemId = (ideaId = "") => `idea:${ideaId}`;

/** With no open task on any board, nothing else would tell a user who has left the Ideas tab. */
export function findingOf(idea: Taskless): Omit<Finding, "describe"> {
  const found = { id: itemId(idea.id), agent: idea.assignee, at: idea.updatedAt };
  return idea.error === null
    ? { ...found, list: "needsYou", code: "question", occurrence: `question@${idea.taskId}@${idea.eventId}` }
    : { ...found, list: "attention", code: "unstarted", occurrence: `unstarted@${idea.updatedAt}` };
}

const markedOf = oncePer((suite: Suite) => {
  const { store } = suite;
  const cached = memo<ReturnType<typeof marked>>();
  function marked() {
    const marks = readMarks(store);
    const findings = [
      ...ideasWithoutTask(suite).map((idea) => ({ ideaId: idea.id, finding: findingOf(idea) })),
      ...currentTasks(suite).open.flatMap((judged) => {
        const ideaId = ideaOfTask(judged.task.key)?.ideaId;
        return ideaId ? { ideaId, finding: taskFinding(judged) } : [];
      }),
    ];
    return findings.flatMap((found) =>
      marks.has(found.finding.id) ? { ...found, mark: marks.get(found.finding.id) } : [],
    );
  }
  return () => {
    const { marks, ideas } = store.revisions();
    return cached([marks, ideas, currentTasks(suite)], "", marked);
  };
});

/** The ideas whose item the user has marked handled or snoozed. */
export function putOffIdeas(suite: Suite): Map<string, Idea["putOff"]> {
  const inForce = markedOf(suite)().filter(({ finding, mark }) => isSetAside(finding, mark, suite.now()));
  return new Map(inForce.map(({ ideaId, mark }) => [ideaId, { until: mark?.until ? iso(mark.until) : null }]));
}

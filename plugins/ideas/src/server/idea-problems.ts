import type { Problem } from "@standup/shared/model/errors.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { IdeaSync } from "./idea-sync.ts";

export function ideaProblems({ team }: Suite, sync: IdeaSync): Problem[] {
  // A closed idea's card has no place for this failure.
  const unarchived = sync.retirements().flatMap(({ error, taskId }) => {
    const message = `${taskId ? `Task ${taskId}` : "A task"} is still open, though you closed or cancelled its idea. Archiving it is tried again every minute. ${error}`;
    return error ? { agent: null, message } : [];
  });
  return [...team.problems, ...sync.problems, ...unarchived];
}

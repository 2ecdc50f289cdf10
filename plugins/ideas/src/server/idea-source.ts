import { DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { type Progress, progress } from "@standup/shared/model/progress.ts";
import { ifPossible } from "@standup/shared/server/store.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { type Finding, type ItemSource, readingOf, type Watched } from "@standup/shared/standup/source.ts";
import { followTask, taskItemId } from "@standup/shared/standup/sources/kanban.ts";
import { keptIfEqual, memo, oncePer } from "@standup/shared/system/memo.ts";
import type { Idea } from "../model/idea.ts";
import { unstartedIdeas } from "./idea-rows.ts";
import { readIdea, readIdeas } from "./idea-view.ts";

type Unstarted = ReturnType<typeof unstartedIdeas>;

const itemId = (ideaId = "") => `idea:${ideaId}`;
const STORE_UNREADABLE = readingOf({ unreadable: [itemId()] });

/** With no task on any board, nothing else would tell a user who accepted it and left. */
const findingOf = ({ id, title, assignee, error, at }: Unstarted[number]): Finding => ({
  list: "attention",
  id: itemId(id),
  agent: assignee,
  code: "unstarted",
  at,
  occurrence: `unstarted@${at}`,
  describe: () => ({
    source: "idea",
    title,
    label: "Not started",
    evidence: error,
    nextStep: "Retry or dismiss the idea.",
    links: { ideaId: id, page: "/ideas" },
    actions: {},
  }),
});

/** While its task is open, an idea stands where that task does. */
function progressOf(idea: Idea, wasShaping: boolean, ofTask: (id: string) => Progress | undefined): Progress {
  const { status, task, handoff, result, dismissReason } = idea;
  if (status === "dismissed" || status === "withdrawn") return progress(status, "stopped", dismissReason);
  if (task?.status === "needs-you") return progress("question", "needs-you", task.question);
  if (status === "done") return progress("done", "success", result);
  if (wasShaping && status === "proposed") return progress("plan ready", "success");
  if (handoff?.error) return progress("failed", "failure", handoff.error);
  const onBoard = task && ofTask(task.id);
  if (task?.status === "failed") return onBoard?.outcome === null ? onBoard : progress("failed", "failure", task.cause);
  return onBoard?.outcome === "failure" ? onBoard : progress(task?.status ?? status, null, task?.cause);
}

export function ideaSource(suite: Suite): ItemSource {
  const { store, team } = suite;
  const perRevision = memo<Unstarted>();
  const read = oncePer((ideas: Unstarted) => readingOf({ items: ideas.map(findingOf) }));
  let unstarted: Unstarted | undefined;

  function watched(idea: Idea): Watched {
    const board = team.roster().boards.find(({ slug }) => slug === DEFAULT_BOARD);
    const ofTask = (id: string) => (board?.snapshot.current().value ? followTask(suite, board, id)() : undefined);
    return {
      kind: "idea",
      ids: [idea.id, itemId(idea.id), ...(idea.task ? [taskItemId(DEFAULT_BOARD, idea.task.id)] : [])],
      agent: idea.assignee ?? idea.agent,
      title: idea.title,
      passedOver: idea.task === null && idea.handoff === null,
      changedAt: Date.parse(idea.updatedAt),
      first: progressOf(idea, false, ofTask),
      progress: () => progressOf(readIdea(suite, idea.id), idea.status === "shaping", ofTask),
    };
  }

  return {
    read() {
      const shown = () => unstartedIdeas(suite).filter(({ assignee }) => !team.isHidden(assignee));
      unstarted = ifPossible(() =>
        perRevision([store.revisions().ideas, team.settings], "", () => keptIfEqual(unstarted, shown())),
      );
      return unstarted ? read(unstarted) : STORE_UNREADABLE;
    },
    watch: () => (ifPossible(() => readIdeas(suite)) ?? []).map(watched),
  };
}

import { searchable, wordMatcher } from "@standup/shared/model/text.ts";
import { iso } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { type Idea, type IdeaTask, rewordedThought } from "../model/idea.ts";
import { actionsOf, changesHermes, currentRound, hasEnded, isStuck, isUntold, sectionOf } from "../model/idea-state.ts";
import { putOffIdeas } from "./idea-items.ts";
import { childrenOf, getVisibleIdea, type Handoff, handoffsOf, type IdeaRow, isVisible } from "./idea-rows.ts";
import { type Obstacle, obstacles } from "./obstacles.ts";

export function causeOf({ status, detail, assignee, stalled }: Handoff, obstacle: Obstacle): string | null {
  if (status === "queued") return [detail, obstacle(assignee)].filter(Boolean).join(" ") || null;
  return hasEnded(status) || stalled ? detail : null;
}

function toTask(handoff: Handoff, obstacle: Obstacle): IdeaTask | null {
  const { taskId, status, detail, assignee, purpose, sessionId } = handoff;
  if (!taskId || !status) return null;
  const when = (wanted: string) => (status === wanted ? detail : null);
  return {
    id: taskId,
    status,
    summary: when("done"),
    question: when("needs-you"),
    cause: causeOf(handoff, obstacle),
    assignee,
    purpose,
    sessionId,
    children: childrenOf(handoff),
  };
}

export const allowedActions = ({ team }: Suite, { status }: IdeaRow, current: Handoff | undefined) =>
  actionsOf(status, current, {
    kanban: team.settings.ideas.handoff === "kanban",
    onlyChildren: current?.status === "working" && current.completedAt !== null,
  });

export function toIdea(suite: Suite, row: IdeaRow, handoffs: Handoff[], obstacle: Obstacle): Idea {
  const {
    titleKey: _key,
    previousStatus: _previous,
    readRevision: _read,
    writtenRevision: _written,
    changesRevision: _sent,
    ...idea
  } = row;
  const { readOnly, ideas } = suite.team.settings;
  const current = currentRound(row, handoffs.at(-1));
  const task = current ? toTask(current, obstacle) : null;
  const isPending = current && !task && row.status !== "done";
  const mayUndo = current?.purpose === "work" && isUntold(current);
  const putOff = () => putOffIdeas(suite).get(row.id) ?? null;
  const section = sectionOf(row.status, current, () => putOff() !== null);
  return {
    ...idea,
    agent: row.agent ?? row.assignee,
    thought: rewordedThought(row),
    section,
    actions: allowedActions(suite, row, current).filter(
      (action) => !readOnly || !changesHermes(action, current, ideas.handoff === "kanban"),
    ),
    stuck: isStuck(row.status, current),
    putOff: section === "putOff" ? putOff() : null,
    task,
    handoff: isPending ? { undoUntil: mayUndo ? iso(current.startAt) : null, error: current.error } : null,
    exchanges: handoffs.flatMap(({ retryNote, detail, answer }) => [
      ...(retryNote ? [{ question: "The task did not start.", answer: retryNote }] : []),
      ...(answer ? [{ question: detail ?? "", answer }] : []),
    ]),
    createdAt: iso(row.createdAt),
    updatedAt: iso(row.updatedAt),
  };
}

export function readIdea(suite: Suite, id: string, obstacle = obstacles(suite)): Idea {
  return suite.store.read(() => toIdea(suite, getVisibleIdea(suite, id), handoffsOf(suite, id), obstacle));
}

/** Most recently changed first. */
export function readIdeas(suite: Suite, obstacle = obstacles(suite)): Idea[] {
  const { store } = suite;
  return store.read(() => {
    const handoffs = new Map<string | null, Handoff[]>();
    for (const handoff of store.sql<Handoff>("SELECT * FROM handoffs ORDER BY round").all()) {
      handoffs.set(handoff.ideaId, [...(handoffs.get(handoff.ideaId) ?? []), handoff]);
    }
    const rows = store.sql<IdeaRow>("SELECT * FROM ideas ORDER BY updatedAt DESC, rowid DESC").all();
    return rows.map((row) => toIdea(suite, row, handoffs.get(row.id) ?? [], obstacle));
  });
}

export interface Filter {
  agent?: string | undefined;
  q?: string | undefined;
}

export const SEARCHED = ["title", "reason", "needs", "plan", "result", "thought"] as const;
export type Matched = Pick<Idea, "agent" | "assignee"> & Partial<Pick<Idea, (typeof SEARCHED)[number]>>;

/** Never an idea of a profile that the settings leave out. */
export function matching<Row extends Matched>(suite: Suite, ideas: Row[], { agent, q }: Filter): Row[] {
  const hasWords = wordMatcher(q ?? "");
  return ideas.filter(
    (idea) =>
      isVisible(suite, idea) &&
      (!agent || idea.agent === agent || idea.assignee === agent) &&
      (!q || hasWords(searchable(idea.agent, idea.assignee, ...SEARCHED.map((field) => idea[field])))),
  );
}

export function openIdeaCount(suite: Suite): number {
  const query = "SELECT agent, assignee FROM ideas WHERE status = 'proposed'";
  return matching(
    suite,
    suite.store.read(() => suite.store.sql<Matched>(query).all()),
    {},
  ).length;
}

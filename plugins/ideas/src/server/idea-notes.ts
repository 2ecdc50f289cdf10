import type { FinishedIdea } from "@standup/shared/model/notes/pages.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { findIdea, handoffsOf, type IdeaRow } from "./idea-rows.ts";
import { toIdea } from "./idea-view.ts";

type Row = Pick<IdeaRow, "id" | "title" | "status" | "author" | "agent" | "assignee" | "createdAt" | "updatedAt">;

const IDEAS = "SELECT id, title, status, author, agent, assignee, createdAt, updatedAt FROM ideas ORDER BY rowid";

function sectionsOf(suite: Suite, id: string): ReturnType<FinishedIdea["sections"]> {
  const row = findIdea(suite, id);
  if (!row) return [];
  const idea = toIdea(suite, row, handoffsOf(suite, id), () => null);
  return [
    ["Result", idea.result ?? idea.task?.summary ?? null],
    ["Why", idea.reason],
    ["Your first words", idea.thought],
    ["What it needed", idea.needs],
    ["Plan", idea.plan],
    ["What you said on accepting", idea.answer],
    ...idea.exchanges.flatMap(({ question, answer }): [string, string][] => [
      ["Question", question],
      ["Your answer", answer],
    ]),
  ];
}

/** Every idea, with what its note says if it is finished and none of its agents is left out. */
export function ideasForNotes(suite: Suite): [string, FinishedIdea | null][] {
  const { store, team } = suite;
  return store
    .read(() => store.sql<Row>(IDEAS).all())
    .map(({ id, title, status, author, agent, assignee, createdAt, updatedAt }) => {
      if (status !== "done" || team.isHidden(agent) || team.isHidden(assignee)) return [id, null];
      const proposer = author === "agent" ? agent : null;
      return [
        id,
        { id, title, createdAt, finishedAt: updatedAt, proposer, assignee, sections: () => sectionsOf(suite, id) },
      ];
    });
}

/** Inside a read. */
export const pastVersion = ({ store }: Suite, before: number) =>
  store
    .sql<string>(
      "SELECT count(*) || ' ' || total(updatedAt) FILTER (WHERE status = 'done') FROM ideas WHERE createdAt < ?",
    )
    .pluck()
    .get(before) ?? "";

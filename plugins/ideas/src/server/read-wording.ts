import { ifPossible } from "@standup/shared/server/store.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { type Idea, isOffer } from "../model/idea.ts";
import { findIdea, type IdeaRow } from "./idea-rows.ts";

// The tab names the revision that it showed. A command cannot, so the store remembers what commands showed.

/** Where it cannot be noted, a later accept errs on the side of showing the wording again. */
export function noteRead(suite: Suite, ideas: Idea[]): void {
  const { store } = suite;
  const news = ideas.filter((idea) => isOffer(idea) && findIdea(suite, idea.id)?.readRevision !== idea.revision);
  if (news.length === 0) return;
  ifPossible(() =>
    store.write(() => {
      for (const { id, revision } of news)
        store.sql("UPDATE ideas SET readRevision = ? WHERE id = ?").run(revision, id);
    }),
  );
}

export function noteWritten({ store }: Suite, { id, revision }: IdeaRow): void {
  store.write(() => store.sql("UPDATE ideas SET writtenRevision = ? WHERE id = ?").run(revision, id));
}

/** An idea that no command has listed was read elsewhere, which is safe while it has only ever had one wording. */
export const isRead = ({ revision, readRevision, writtenRevision }: IdeaRow) =>
  revision === (readRevision ?? writtenRevision ?? 1);

import { resolve } from "node:path";
import { taskBody } from "@standup/shared/hermes/kanban-family.ts";
import { maskSecrets } from "@standup/shared/model/secrets.ts";
import { erase } from "@standup/shared/server/erase.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { findIdea, handoffsOf } from "./idea-rows.ts";

// What the user types for an agent is stored masked. Where that changed it, the original is kept here until a task
// holds it. From then on only its place in that task is kept, for the idea's later tasks.

export type Slot = "thought" | "answer" | "changes" | `${"answer" | "note"}:${number}`;

interface Original {
  id: number;
  ideaId: string;
  /** Null once it has been replaced, and only waits to be erased. */
  slot: Slot | null;
  text: string | null;
  board: string;
  taskId: string;
  start: number;
  length: number;
}

/** Inside a write. Returns the text as it may be stored and shown. */
export function keepOriginal({ store }: Suite, ideaId: string, slot: Slot, text: string): string {
  store.sql("UPDATE originals SET slot = NULL WHERE ideaId = ? AND slot = ?").run(ideaId, slot);
  const masked = maskSecrets(text);
  if (masked !== text) store.sql("INSERT INTO originals (ideaId, slot, text) VALUES (?, ?, ?)").run(ideaId, slot, text);
  return masked;
}

const bodyOf = ({ team }: Suite, board: string, taskId: string) => taskBody(resolve(team.context.root, board), taskId);

/** The text as it was typed. It stays masked if the task that held it was deleted or rewritten. */
export function originalOf<Text extends string | null>(suite: Suite, ideaId: string, slot: Slot, masked: Text): Text {
  const query = "SELECT * FROM originals WHERE ideaId = ? AND slot = ?";
  const kept = masked && suite.store.read(() => suite.store.sql<Original>(query).get(ideaId, slot));
  if (!kept) return masked;
  const text = kept.text ?? bodyOf(suite, kept.board, kept.taskId).slice(kept.start, kept.start + kept.length);
  return maskSecrets(text) === masked ? (text as Text) : masked;
}

/** Where a task holds it; `null` when nothing needs it any more, and `undefined` while it has to stay. */
function placeOf(suite: Suite, { ideaId, slot, text }: Original) {
  const idea = findIdea(suite, ideaId);
  if (!slot || !text || !idea || idea.status === "done") return null;
  const { board, taskId } = handoffsOf(suite, ideaId).at(-1) ?? {};
  if (!board || !taskId) return undefined;
  const start = bodyOf(suite, board, taskId).indexOf(text);
  return start < 0 ? undefined : { board, taskId, start, length: text.length };
}

/** Erases the originals that have been delivered or replaced. Not inside a write. */
export function eraseDelivered(suite: Suite): void {
  const { store } = suite;
  const held = store.read(() => store.sql<Original>("SELECT * FROM originals WHERE text IS NOT NULL").all());
  const spent = held
    .map((kept) => ({ id: kept.id, place: placeOf(suite, kept) }))
    .filter(({ place }) => place !== undefined);
  if (spent.length === 0) return;
  const point = `UPDATE originals SET text = NULL, board = :board, taskId = :taskId, start = :start, length = :length
    WHERE id = :id`;
  erase(store, () => {
    for (const { id, place } of spent)
      store.sql(place ? point : "DELETE FROM originals WHERE id = :id").run({ ...place, id });
  });
}

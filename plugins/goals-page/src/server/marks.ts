import type { Store } from "@standup/shared/server/store.ts";

/** The user's word that one occurrence is handled (`until` null) or snoozed. */
export interface Mark {
  id: string;
  occurrence: string;
  until: number | null;
}

export function readMarks(store: Store): Map<string, Mark> {
  const marks = store.read(() => store.sql<Mark>("SELECT * FROM marks").all());
  return new Map(marks.map((mark) => [mark.id, mark]));
}

export function saveMarks(store: Store, marks: Mark[]): void {
  store.write(() => {
    for (const { id, occurrence, until } of marks)
      store.sql("REPLACE INTO marks VALUES (?, ?, ?)").run(id, occurrence, until);
  });
}

export function removeMarks(store: Store, ids: string[], patience?: number): void {
  store.write(() => {
    for (const id of ids) store.sql("DELETE FROM marks WHERE id = ?").run(id);
  }, patience);
}

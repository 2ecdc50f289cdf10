import type { Store } from "@standup/shared/server/store.ts";

/** The user's word that one occurrence is handled (`until` null) or snoozed. */
export interface Mark {
  id: string;
  occurrence: string;
  until: number | null;
}

export const isSetAside = ({ occurrence }: { occurrence: string }, mark: Mark | undefined, now: number) =>
  mark?.occurrence === occurrence && (mark.until === null || now < mark.until);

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

export function removeMarks(store: Store, ids: string[]): void {
  store.write(() => {
    for (const id of ids) store.sql("DELETE FROM marks WHERE id = ?").run(id);
  });
}

/** Removes exactly these marks, so one that the user has just renewed stays. It never waits for another writer. */
export function forgetMarks(store: Store, marks: Mark[]): void {
  store.write(() => {
    for (const { id, occurrence, until } of marks)
      store.sql("DELETE FROM marks WHERE id = ? AND occurrence = ? AND until IS ?").run(id, occurrence, until);
  }, 0);
}

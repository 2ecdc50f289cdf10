import { DAY } from "../model/time.ts";
import { readCursor, saveCursor } from "../server/cursors.ts";
import type { Store } from "../server/store.ts";
import type { Suite } from "../server/suite.ts";
import type { Listed } from "./causes.ts";
import type { Finding } from "./source.ts";

/** Something that the store remembers about one occurrence of an item. */
export interface Remembered {
  id: string;
  occurrence: string;
  at: number;
}

/** The user's word that one occurrence is handled (`until` null) or snoozed. */
export interface Mark extends Remembered {
  until: number | null;
  /** 1 when it was set aside for its age at the first run, and not by the user. */
  old: number;
}

const FIRST_LOOK = "first-look";
const OLD_AFTER = 7 * DAY;

/** An occurrence is parts joined by @. One from an earlier store format may have only the first of them. */
export const isAbout = (known: Remembered | undefined, { occurrence, notBefore = 0 }: Omit<Finding, "describe">) =>
  known !== undefined && `${occurrence}@`.startsWith(`${known.occurrence}@`) && known.at >= notBefore;

export const remembered = (
  { id, occurrence, notBefore = 0 }: Pick<Finding, "id" | "occurrence" | "notBefore">,
  now: number,
) =>
  // Hermes's clock may be ahead of ours.
  ({ id, occurrence, at: Math.ceil(Math.max(now, notBefore)) });

const isOld = ({ at, held = [] }: Omit<Listed, "describe">, now: number): boolean =>
  at > 0 && at < now - OLD_AFTER && held.every((work) => isOld(work, now));

/** What was set aside only for its age returns when it happens again, or holds up newer work. */
export const isSetAside = (item: Omit<Listed, "describe">, mark: Mark | undefined, now: number) =>
  isAbout(mark, item) && now < (mark?.until ?? Infinity) && (!mark?.old || isOld(item, mark.at));

export function readMarks(store: Store): Map<string, Mark> {
  const marks = store.read(() => store.sql<Mark>("SELECT * FROM marks").all());
  return new Map(marks.map((mark) => [mark.id, mark]));
}

export function saveMarks(store: Store, marks: Mark[]): void {
  const insert = "REPLACE INTO marks (id, occurrence, until, at, old) VALUES (:id, :occurrence, :until, :at, :old)";
  store.write(() => {
    for (const mark of marks) store.sql(insert).run(mark);
  });
}

/** The user's word on these occurrences. Returns their ids. */
export function markAll({ store, now }: Suite, items: Parameters<typeof remembered>[0][], until: number | null) {
  saveMarks(
    store,
    items.map((item) => ({ ...remembered(item, now()), until, old: 0 })),
  );
  return { ids: items.map(({ id }) => id) };
}

export function removeMarks(store: Store, ids: string[]): void {
  store.write(() => {
    for (const id of ids) store.sql("DELETE FROM marks WHERE id = ?").run(id);
  });
}

/** Removes exactly these marks, so one that the user has just renewed stays. It never waits for another writer. */
export function forgetMarks(store: Store, marks: Mark[]): void {
  store.write(() => {
    for (const { id, at } of marks) store.sql("DELETE FROM marks WHERE id = ? AND at = ?").run(id, at);
  }, 0);
}

/** Once for each store, so that a home with a long past does not open on dozens of things that are long forgotten. */
export function setOldAsideAtFirst(store: Store, items: Listed[], now: number): void {
  if (readCursor(store, FIRST_LOOK)) return;
  store.write(() => {
    if (readCursor(store, FIRST_LOOK)) return;
    saveCursor(store, FIRST_LOOK, true);
    saveMarks(
      store,
      items.filter((item) => isOld(item, now)).map((item) => ({ ...remembered(item, now), until: null, old: 1 })),
    );
  });
}

/** Returns how many came back. */
export const bringOldBack = (store: Store) =>
  store.write(() => store.sql("DELETE FROM marks WHERE old = 1").run().changes);

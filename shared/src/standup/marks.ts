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
  /** For a cause, the work that it held up then. A mark from an earlier release does not say. */
  covers?: string[];
}

const FIRST_LOOK = "first-look";
const OLD_AFTER = 7 * DAY;
// A mark stores what it covers after its occurrence, each behind this.
const SEPARATOR = "\x1f";

/** An occurrence is parts joined by @. One from an earlier store format may have only the first of them. */
export const isAbout = (known: Remembered | undefined, { occurrence, notBefore = 0 }: Omit<Finding, "describe">) =>
  known !== undefined &&
  (occurrence === known.occurrence || occurrence.startsWith(`${known.occurrence}@`)) &&
  known.at >= notBefore;

export const remembered = (
  { id, occurrence, notBefore = 0 }: Pick<Finding, "id" | "occurrence" | "notBefore">,
  now: number,
) =>
  // Hermes's clock may be ahead of ours.
  ({ id, occurrence, at: Math.ceil(Math.max(now, notBefore)) });

const isOld = ({ at, held = [] }: Omit<Listed, "describe">, now: number): boolean =>
  at > 0 && at < now - OLD_AFTER && held.every((work) => isOld(work, now));

/** Work that merely waits its turn is the same work once it is overdue. */
const coverOf = ({ id, occurrence, latent }: Finding) => (latent ? id : `${id}@${occurrence}`);

function holdsNewWork({ held = [] }: Omit<Listed, "describe">, { covers, at }: Mark): boolean {
  const known = covers && new Set(covers);
  return held.some((work) => !work.latent && (known ? !known.has(work.id) && !known.has(coverOf(work)) : work.at > at));
}

/** A cause returns when it holds up other work. What was set aside only for its age also does when it happens again. */
export function isSetAside(item: Omit<Listed, "describe">, mark: Mark | undefined, now: number): boolean {
  if (!mark || !isAbout(mark, item) || now >= (mark.until ?? Infinity)) return false;
  return mark.old ? isOld(item, mark.at) : !holdsNewWork(item, mark);
}

export function readMarks(store: Store): Map<string, Mark> {
  const marks = store.read(() => store.sql<Mark>("SELECT * FROM marks").all());
  return new Map(
    marks.map((mark) => {
      const [occurrence = "", ...covers] = mark.occurrence.split(SEPARATOR);
      return [mark.id, covers.length > 0 ? { ...mark, occurrence, covers } : mark];
    }),
  );
}

export function saveMarks(store: Store, marks: Mark[]): void {
  const insert = "REPLACE INTO marks (id, occurrence, until, at, old) VALUES (:id, :occurrence, :until, :at, :old)";
  store.write(() => {
    for (const { covers = [], ...mark } of marks)
      store.sql(insert).run({ ...mark, occurrence: [mark.occurrence, ...covers].join(SEPARATOR) });
  });
}

type Marked = Pick<Listed, "id" | "occurrence" | "notBefore" | "stops" | "held">;

/** The user's word on these occurrences. Returns their ids. */
export function markAll({ store, now }: Suite, items: Marked[], until: number | null) {
  // With the cause itself, so that one which holds up nothing yet says so.
  const coversOf = ({ id, stops, held = [] }: Marked) => stops && [id, ...held.map(coverOf)];
  saveMarks(
    store,
    items.map((item) => ({ ...remembered(item, now()), until, old: 0, covers: coversOf(item) })),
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

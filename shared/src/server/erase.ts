import { messageOf, StandupError } from "../model/errors.ts";
import type { Database } from "../system/sqlite.ts";
import { isLarge, startRewriter } from "./rewriter.ts";

/** The part of the store that erasing needs. */
interface Writable {
  root: string;
  write<T>(work: () => T): T;
  sql(text: string): { database: Database };
}

const OWED = "scrub-owed";

/** Inside a write or an upgrade step that removed text: has it scrubbed from the files, even after a crash. */
export function oweScrub(db: Database): void {
  db.prepare("REPLACE INTO cursors VALUES (?, hex(randomblob(8)))").run(OWED);
}

/** Differs after each removal. Undefined when no scrub is owed. */
export const owedScrub = (db: Database) => db.prepare("SELECT value FROM cursors WHERE source = ?").pluck().get(OWED);

/**
 * SQLite leaves removed text in the search index, in unused parts of pages and in its log. Only a rewrite drops it:
 * `secure_delete` misses the copies that a row left behind when its page was rearranged.
 */
export function scrub(db: Database, betweenSteps?: () => void): void {
  const debt = owedScrub(db);
  if (debt === undefined) return;
  db.exec("INSERT INTO card_words (card_words) VALUES ('optimize')");
  betweenSteps?.();
  db.exec("VACUUM");
  if (db.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) !== 0) throw new Error("another process is reading it");
  db.prepare("DELETE FROM cursors WHERE source = ? AND value = ?").run(OWED, debt);
}

/** Makes up for a scrub that is owed, if it can without waiting. Otherwise the next opening of the store tries. */
export function scrubIfOwed(db: Database, root: string): void {
  if (owedScrub(db) === undefined) return;
  if (isLarge(db.name)) return void startRewriter(root);
  const patience = db.pragma("busy_timeout", { simple: true });
  db.pragma("busy_timeout = 0");
  try {
    scrub(db);
  } catch {
    // A store that is busy, or on a full disk, must still open.
  } finally {
    db.pragma(`busy_timeout = ${patience}`);
  }
}

/**
 * Runs `remove` as one write, then leaves no trace in the store's files of what it removed. A large store is left to
 * the rewriter. Not inside a write.
 */
export function erase<T>(store: Writable, remove: () => T): T {
  const [result, db] = store.write(() => {
    const { database } = store.sql("SELECT 1");
    oweScrub(database);
    return [remove(), database] as const;
  });
  try {
    if (isLarge(db.name)) startRewriter(store.root);
    else scrub(db);
  } catch (error) {
    const message = `Deleted, but traces stay in ${db.name} for now: ${messageOf(error)}. The next hermes-standup command clears them.`;
    throw new StandupError("unavailable", message);
  }
  return result;
}

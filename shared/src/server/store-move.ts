import { copyFileSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { namesIn, readText, replaceFile } from "../system/files.ts";
import { LOCK_PATIENCE, privateFolder, whileLocked } from "../system/private-folder.ts";
import { type Database, openDatabase } from "../system/sqlite.ts";

/** Where stores up to format 3 lie. Hermes copies this folder into a clone. */
export const formerStorePath = (home: string) => join(home, "standup", "standup.db");

/** Starts the name of a store that was found beside the one in use, and kept. */
export const SET_ASIDE = "set-aside-";
export const setAsidePath = (root: string, label: string) =>
  join(privateFolder(root), `${SET_ASIDE}${label}-${Date.now()}`);

/** One page of SQLite's smallest size, which no store has. */
const STUB_BYTES = 512;

export function atFormerPath(home: string): "nothing" | "stub" | "store" {
  if (!existsSync(formerStorePath(home))) return "nothing";
  return statSync(formerStorePath(home)).size === STUB_BYTES ? "stub" : "store";
}

/** An empty database of a later format. An older program then asks to be upgraded, instead of starting afresh. */
function stub(): Buffer {
  const db = openDatabase(":memory:").exec(`PRAGMA page_size = ${STUB_BYTES}; PRAGMA user_version = 4`);
  const bytes = db.serialize();
  db.close();
  return bytes;
}

/** The text of long tasks. A task on the board may still name the former file, so that says where its text went. */
function moveTaskFiles(root: string): void {
  const [from, to] = [join(root, "standup", "tasks"), join(privateFolder(root), "tasks")];
  for (const name of namesIn(from).filter((name) => /^\d+\.md$/.test(name))) {
    const pointer = `This task's text is now in ../../profiles/.standup/tasks/${name}, counted from this file's folder.\n`;
    if (readText(join(from, name)) === pointer) continue;
    mkdirSync(to, { recursive: true, mode: 0o700 });
    replaceFile(join(to, name), (next) => copyFileSync(join(from, name), next));
    replaceFile(join(from, name), (next) => writeFileSync(next, pointer));
  }
}

/** Moves the store to `path`, or beside it when there is one already. It may be killed and repeated at any step. */
export function moveFormerStore(root: string, path: string, migrate: (db: Database) => void): void {
  const former = formerStorePath(root);
  whileLocked(root, "move", () => {
    if (atFormerPath(root) !== "store") return;
    const db = openDatabase(former, { timeout: LOCK_PATIENCE });
    try {
      // An older program checks the format in every transaction, so from here on it writes nothing.
      migrate(db);
      if (db.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) !== 0)
        throw Object.assign(new Error("database is locked"), { code: "SQLITE_BUSY" });
    } finally {
      db.close();
    }
    moveTaskFiles(root);
    const target = existsSync(path) ? `${setAsidePath(root, "standup")}.db` : path;
    const removeSideFiles = (file: string) => {
      for (const side of ["-wal", "-shm"]) rmSync(file + side, { force: true });
    };
    removeSideFiles(target);
    // A copy, because `profiles` may be another volume.
    replaceFile(target, (next) => copyFileSync(former, next));
    replaceFile(former, (next) => writeFileSync(next, stub()));
    removeSideFiles(former);
  });
}

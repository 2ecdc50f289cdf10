import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf, isBusy, messageOf, StandupError } from "../model/errors.ts";
import { MINUTE } from "../model/time.ts";
import { createPrivateFolder, LOCK_PATIENCE, makePrivate, privateFolder } from "../system/private-folder.ts";
import { type Database, openDatabase, type Statement } from "../system/sqlite.ts";
import { scrubIfOwed } from "./erase.ts";
import { MIGRATIONS } from "./migrations.ts";
import { isLarge, startRewriter, takeTurn } from "./rewriter.ts";
import { atFormerPath, formerStorePath, moveFormerStore } from "./store-move.ts";

export interface Revisions {
  feed: number;
  ideas: number;
  marks: number;
}

export const storePath = (root: string) => join(privateFolder(root), "standup.db");

function remedyFor(code: string): string {
  if (/CORRUPT|NOTADB/.test(code))
    return "It was left as it is. Restore it from a backup, or move it away to start afresh.";
  if (/FULL|ENOSPC|IOERR/.test(code)) return "Free some disk space.";
  if (/BUSY/.test(code)) return "Another process is holding it; try again.";
  return "Check that you own it and its folder, and may write to both.";
}

/** A fault of the file as an error that names it and the remedy. Any other error stays as it is. */
function explained(error: unknown, path: string): unknown {
  const code = codeOf(error);
  if (error instanceof StandupError || !/^(SQLITE_|E[A-Z]+$)/.test(code)) return error;
  const message = `The store ${path} cannot be used: ${messageOf(error)}. ${remedyFor(code)}`;
  return Object.assign(new StandupError("unavailable", message), { code });
}

/** For work that can do without the store. Whoever needs the store names the fault. */
export function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof StandupError) return undefined;
    throw error;
  }
}

/** Work that must be saved before the store is used for anything else. */
export interface Upkeep {
  /** Asked before every use, so it must be quick. `connection` is another object when the file is another. */
  isDue(connection: object): boolean;
  run(): void;
}

/** A `timed` process is killed when it is slow to answer, so it would begin a long upgrade over and over. */
export type StoreUser = "command" | "timed" | "rewriter";

/** The suite's own database. It opens on first use, and again if the file is replaced. */
export class Store {
  readonly path: string;
  upkeep: Upkeep | undefined;
  readonly root: string;
  readonly #user: StoreUser;
  #rewriterStartedAt = -Infinity;
  #db: Database | undefined;
  #inode: number | undefined;
  #statements = new Map<string, Statement<unknown>>();
  #depth = 0;

  constructor(root: string, user: StoreUser = "command") {
    this.#user = user;
    this.root = root;
    this.path = storePath(root);
  }

  /** A cached statement. Only valid inside `read` or `write`. */
  sql<Row = unknown>(text: string): Statement<Row> {
    let statement = this.#statements.get(text);
    if (!statement) {
      if (!this.#db) throw new Error("The store is used outside read or write.");
      statement = this.#db.prepare(text);
      this.#statements.set(text, statement);
    }
    return statement as Statement<Row>;
  }

  /** Runs `work` on one consistent view. */
  read<T>(work: () => T): T {
    return this.#transaction("BEGIN", work, LOCK_PATIENCE);
  }

  /** Runs `work` as the only writer; all of it is saved or none. Background work passes no patience. */
  write<T>(work: () => T, patience = LOCK_PATIENCE): T {
    return this.#transaction("BEGIN IMMEDIATE", work, patience);
  }

  revisions(): Revisions {
    return this.read(() => this.sql<Revisions>("SELECT * FROM revisions").get() as Revisions);
  }

  close(): void {
    this.#db?.close();
    this.#db = undefined;
    this.#statements.clear();
  }

  #transaction<T>(begin: string, work: () => T, patience: number): T {
    if (this.#depth > 0) return work();
    this.#depth++;
    try {
      const db = this.#connect();
      if (this.upkeep?.isDue(db)) this.#commit(db, "BEGIN IMMEDIATE", this.upkeep.run, patience);
      return this.#commit(db, begin, work, patience);
    } catch (error) {
      if (this.#db?.inTransaction) this.#db.exec("ROLLBACK");
      const failure = explained(error, this.path);
      // Reopening picks up a repaired file or restored permissions.
      if (failure !== error && !isBusy(error)) this.close();
      throw failure;
    } finally {
      this.#depth--;
    }
  }

  #commit<T>(db: Database, begin: string, work: () => T, patience: number): T {
    if (begin === "BEGIN") this.sql(begin).run();
    else this.#lock(db, patience);
    // A newer release may migrate the store while this one still runs.
    this.#refuseNewer(this.sql<number>("PRAGMA user_version").pluck().get() ?? 0);
    const result = work();
    this.sql("COMMIT").run();
    return result;
  }

  #lock(db: Database, patience: number): void {
    // In short tries, because SQLite's own wait looks too seldom to get in between another writer's batches.
    db.pragma(`busy_timeout = ${Math.min(patience, 20)}`);
    try {
      takeTurn(this.root, patience, () => this.sql("BEGIN IMMEDIATE").run());
    } finally {
      db.pragma(`busy_timeout = ${LOCK_PATIENCE}`);
    }
  }

  #refuseNewer(version: number, path = this.path): void {
    if (version <= MIGRATIONS.length) return;
    const message = `The store ${path} was written by a newer hermes-standup (format ${version}; this release reads up to ${MIGRATIONS.length}). It was left as it is. Upgrade hermes-standup and restart the dashboard.`;
    throw new StandupError("unavailable", message);
  }

  #connect(): Database {
    const inode = statSync(this.path, { throwIfNoEntry: false })?.ino;
    if (this.#db && inode === this.#inode) return this.#db;
    this.close();
    createPrivateFolder(this.root);
    if (atFormerPath(this.root) === "store") this.#moveIn();
    if (!existsSync(this.path)) writeFileSync(this.path, "", { flag: "a", mode: 0o600 });
    makePrivate(this.path);
    const db = openDatabase(this.path, { timeout: LOCK_PATIENCE });
    try {
      this.#migrate(db);
      if (this.#user !== "rewriter") scrubIfOwed(db, this.root);
    } catch (error) {
      db.close();
      throw error;
    }
    this.#inode = statSync(this.path).ino;
    this.#db = db;
    return db;
  }

  #leaveLongUpgrade(path: string): void {
    if (this.#user !== "timed" || !isLarge(path)) return;
    if (performance.now() - this.#rewriterStartedAt > MINUTE) {
      this.#rewriterStartedAt = performance.now();
      startRewriter(this.root);
    }
    const message = `The store ${path} is being upgraded, which can take a few minutes. If it takes longer, run: hermes-standup doctor.`;
    throw new StandupError("unavailable", message);
  }

  #moveIn(): void {
    const former = formerStorePath(this.root);
    try {
      this.#leaveLongUpgrade(former);
      moveFormerStore(this.root, this.path, (db) => this.#migrate(db, former));
    } catch (error) {
      // Starting afresh would hide what the user has. A stray file beside a working store hides nothing.
      if (!existsSync(this.path)) throw explained(error, former);
    }
  }

  #migrate(db: Database, path = this.path): void {
    const version = () => {
      const found = db.pragma("user_version", { simple: true }) as number;
      this.#refuseNewer(found, path);
      const tables = db.prepare("SELECT name FROM sqlite_schema").pluck().all();
      const isOurs = found === 0 ? tables.length === 0 : found > 0 && tables.includes("card_words");
      if (isOurs) return found;
      const message = `The store ${path} is another program's database. It was left as it is. Move it away.`;
      throw new StandupError("unavailable", message);
    };
    // One view, because another process may be creating the store between the two looks.
    if (db.transaction(version)() < MIGRATIONS.length) {
      this.#leaveLongUpgrade(path);
      db.transaction(() => {
        for (const step of MIGRATIONS.slice(version())) typeof step === "string" ? db.exec(step) : step(db);
        db.pragma(`user_version = ${MIGRATIONS.length}`);
      }).immediate();
    }
    try {
      db.pragma("journal_mode = WAL");
    } catch (error) {
      // The switch does not wait for other processes. The store works without it, and the next open tries again.
      if (!isBusy(error)) throw error;
    }
  }
}

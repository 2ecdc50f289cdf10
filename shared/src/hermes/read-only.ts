import { memo, oncePer } from "../system/memo.ts";
import { type Database, openDatabase } from "../system/sqlite.ts";

const LONGEST_LOCK = 10;
const lockedAt = new WeakMap<Database, number>();

function begin(db: Database): void {
  db.exec("BEGIN");
  lockedAt.set(db, performance.now());
}

/** Open, read, close, and never wait: a held handle or lock would get in Hermes's way. */
export function readOnly<T>(path: string, read: (db: Database) => T): T {
  const db = openDatabase(path, { readonly: true, fileMustExist: true, timeout: 0 });
  // Readers ask as they go, often the same for each of many rows, and preparing costs more than running.
  const [prepare, statements] = [db.prepare.bind(db), memo<ReturnType<Database["prepare"]>>(Infinity)];
  db.prepare = ((sql) => statements([], sql, () => prepare(sql))) as Database["prepare"];
  try {
    begin(db);
    return read(db);
  } finally {
    db.close();
  }
}

/** In DELETE mode a read holds up the agent. This ends one and begins another, and `meanwhile` holds up nobody. */
export function letWritersIn<T>(db: Database, meanwhile?: () => T): T {
  db.exec("COMMIT");
  const result = meanwhile?.();
  begin(db);
  return result as T;
}

/** For between the rows of a long read that need not all be from one moment. */
export function letWritersInIfDue(db: Database): void {
  if (performance.now() - (lockedAt.get(db) ?? 0) > LONGEST_LOCK) letWritersIn(db);
}

export const databaseFiles = (path: string) => [path, `${path}-wal`];

const tablesOf = oncePer((_db: Database) => memo<Set<unknown>>(Infinity));

/** Column names for a query, with NULL in place of those that this Hermes release lacks. Null without the table. */
export function columnsOf(db: Database, table: string): ((name: string) => string) | null {
  const names = () => new Set(db.prepare("SELECT name FROM pragma_table_info(?)").pluck().all(table));
  const present = tablesOf(db)([], table, names);
  return present.size === 0 ? null : (name) => (present.has(name) ? name : "NULL");
}

/** Stands for a table in a query: NULL in the columns that it lacks, and no rows when it is missing. */
export function tableOf(db: Database, table: string, names: string[]): string {
  const column = columnsOf(db, table);
  const fields = names.map((name) => `${column?.(name) ?? "NULL"} AS ${name}`);
  return `(SELECT ${fields.join(", ")} ${column ? `FROM ${table}` : "WHERE 0"})`;
}

export function hasColumns(db: Database, table: string, names: string[]): boolean {
  const column = columnsOf(db, table);
  return names.every((name) => column?.(name) === name);
}

import { type Database, openDatabase } from "@standup/shared/system/sqlite.ts";

export type Row = Record<string, string | number | null | undefined>;
export type JournalMode = "wal" | "delete";

/** Runs `work` in one transaction. A nested call joins the outer one, and no handle outlives the outermost. */
export type Transact = <T>(work: (db: Database) => T) => T;

export function transactOn(path: string): Transact {
  let open: Database | undefined;
  return (work) => {
    if (open) return work(open);
    const db = openDatabase(path, { fileMustExist: true, timeout: 10_000 });
    open = db;
    try {
      db.pragma("synchronous = OFF");
      return db.transaction(() => work(db)).immediate();
    } finally {
      open = undefined;
      db.close();
    }
  };
}

export function createDatabase(path: string, journalMode: JournalMode, schema: string): void {
  const db = openDatabase(path, {});
  try {
    db.pragma("synchronous = OFF");
    db.pragma(`journal_mode = ${journalMode}`);
    db.exec(`BEGIN; ${schema} COMMIT;`);
  } finally {
    db.close();
  }
}

const givenColumns = (row: Row) => Object.keys(row).filter((column) => row[column] !== undefined);

export function insert(db: Database, table: string, row: Row): number {
  const columns = givenColumns(row);
  const sql = `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map((column) => `@${column}`).join()})`;
  return Number(db.prepare(sql).run(row).lastInsertRowid);
}

export function update(db: Database, table: string, id: string | number, row: Row): void {
  const assignments = givenColumns(row).map((column) => `${column} = @${column}`);
  const { changes } = db.prepare(`UPDATE ${table} SET ${assignments.join()} WHERE id = @id`).run({ ...row, id });
  if (changes === 0) throw new Error(`${table} has no row ${id}`);
}

import type { Database } from "@standup/shared/system/sqlite.ts";

/** A table `copy` with the numbers 1 to `count` in `n`, to put before a statement. */
export const numbered = (count: number) =>
  `WITH RECURSIVE copy(n) AS (SELECT 1 WHERE ${count} > 0 UNION ALL SELECT n + 1 FROM copy WHERE n < ${count})`;

/**
 * Repeats the rows that match `where`, which is far quicker than writing each. `changes` gives SQL for the columns that
 * differ, in which `n` is the copy's number.
 */
export function copyRows(db: Database, table: string, where: string, count: number, changes: Record<string, string>) {
  const columns = db.prepare<[string], string>("SELECT name FROM pragma_table_info(?)").pluck().all(table);
  db.exec(`CREATE TEMP TABLE originals AS SELECT * FROM ${table} WHERE ${where};
    ${numbered(count)} INSERT INTO ${table} (${columns.join()})
    SELECT ${columns.map((column) => changes[column] ?? column).join()} FROM copy CROSS JOIN originals;
    DROP TABLE originals`);
}

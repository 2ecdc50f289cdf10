import { readOnly, tableOf } from "./read-only.ts";

/** For each task, those that wait for it in the todo column. */
export function readDependants(path: string): Map<string, string[]> {
  return readOnly(path, (db) => {
    const query = `SELECT CAST(parent_id AS TEXT), json_group_array(CAST(child_id AS TEXT))
      FROM ${tableOf(db, "task_links", ["parent_id", "child_id"])} JOIN tasks ON id = child_id
      WHERE status = 'todo' GROUP BY parent_id`;
    const rows = db.prepare<[], [string, string]>(query).raw().all();
    return new Map(rows.map(([id, dependants]) => [id, JSON.parse(dependants)]));
  });
}

import { existsSync } from "node:fs";
import { messageOf, StandupError } from "../model/errors.ts";
import { readOnly, tableOf } from "./read-only.ts";

const MOST_DESCENDANTS = 200;

const payload = "iif(json_valid(payload), payload, '{}')";

/**
 * Hermes has no one record of a split. The decomposer and a completing worker list their tasks in an event; a worker
 * may link new tasks after its own or before it; and a new task names its maker's chat (0.19) or task (0.22).
 */
const childrenQuery = (tasks: string, links: string, events: string, runs: string) => `
  SELECT CAST(id AS TEXT) FROM ${tasks} t
  WHERE created_at >= (SELECT created_at FROM ${tasks} WHERE id = :id) AND coalesce(idempotency_key, '') NOT LIKE 'standup:%'
    AND (
      id IN (
        SELECT child_id FROM ${links} WHERE parent_id = :id
        UNION SELECT parent_id FROM ${links} WHERE child_id = :id AND :isRoot
        UNION SELECT listed.value
          FROM ${events}, json_each(${payload}, iif(kind = 'completed', '$.verified_cards', '$.child_ids')) listed
          WHERE task_id = :id AND kind IN ('completed', 'decomposed'))
      OR session_id IN (
        SELECT json_extract(metadata, '$.worker_session_id') FROM ${runs} WHERE task_id = :id AND json_valid(metadata))
      OR :id = (SELECT json_extract(${payload}, '$.creator_task_id') FROM ${events} WHERE task_id = t.id AND kind = 'created'))
  ORDER BY created_at, id`;

/** The tasks that these were split into, and theirs in turn. A linked task that is older was there by itself. */
export function descendantsOf(path: string, roots: string[]): string[] {
  if (roots.length === 0) return [];
  return readOnly(path, (db) => {
    const query = childrenQuery(
      tableOf(db, "tasks", ["id", "created_at", "session_id", "idempotency_key"]),
      tableOf(db, "task_links", ["parent_id", "child_id"]),
      tableOf(db, "task_events", ["id", "task_id", "kind", "payload"]),
      tableOf(db, "task_runs", ["task_id", "metadata"]),
    );
    const children = db.prepare<object, string>(query).pluck();
    const family = new Set(roots);
    for (const id of family) {
      if (family.size > MOST_DESCENDANTS) break;
      for (const child of children.all({ id, isRoot: Number(roots.includes(id)) })) family.add(child);
    }
    return [...family].filter((id) => !roots.includes(id));
  });
}

/** As it was written, secrets and all, so it is never for showing. Empty when the task is gone. */
export function taskBody(path: string, id: string): string {
  try {
    if (!existsSync(path)) return "";
    const query = (tasks: string) => `SELECT CAST(body AS TEXT) FROM ${tasks} WHERE id = ?`;
    return (
      readOnly(path, (db) =>
        db
          .prepare<[string], string>(query(tableOf(db, "tasks", ["id", "body"])))
          .pluck()
          .get(id),
      ) ?? ""
    );
  } catch (error) {
    throw new StandupError("unavailable", `${path} cannot be read: ${messageOf(error)}.`);
  }
}

import { dirname, join } from "node:path";
import * as z from "zod";
import type { Said } from "../model/details.ts";
import { looseText, looseTime } from "../model/fields.ts";
import { maskAndClip } from "../model/secrets.ts";
import { iso } from "../model/time.ts";
import { type Board, DEFAULT_BOARD } from "./kanban-boards.ts";
import { readOnly, tableOf } from "./read-only.ts";
import type { TaskPaths } from "./task-files.ts";

export const USER_AUTHOR = "user";
const COMMENTS = 8;
const TEXT_LIMIT = 8000;
const FILES = 30;

const commentSchema = z.object({ author: looseText, body: looseText, created_at: looseTime });
const artifactsSchema = z.array(z.string()).catch([]);

/** `hermes kanban unblock --reason` puts it before the comment. */
export const withoutUnblockMark = (body: string) => body.replace(/^UNBLOCK: /, "");

function toSaid(row: unknown): Said {
  const { author, body, created_at } = commentSchema.parse(row);
  const by = author === USER_AUTHOR || author === "dashboard" ? "user" : "agent";
  return {
    by,
    author: by === "user" ? "You" : (author ?? "Hermes"),
    text: maskAndClip(withoutUnblockMark(body ?? ""), TEXT_LIMIT),
    at: iso(created_at),
  };
}

/** A task's last comments, oldest first, and its files. */
export function readTaskDetails({ slug, path }: Board, id: string): { said: Said[]; paths: TaskPaths } {
  return readOnly(path, (db) => {
    const rows = (table: string, columns: string[], select: string, limit: number) =>
      db.prepare(
        `SELECT ${select} FROM ${tableOf(db, table, ["id", "task_id", ...columns])} WHERE task_id = ? ORDER BY id DESC LIMIT ${limit}`,
      );
    const comments = rows("task_comments", ["author", "body", "created_at"], "*", COMMENTS).all(id);
    const attached = rows("task_attachments", ["stored_path"], "stored_path", FILES).pluck().all(id);
    const artifacts = rows("task_runs", ["metadata"], "iif(json_valid(metadata), metadata -> 'artifacts', NULL)", FILES)
      .pluck()
      .all(id)
      .flatMap((json) => artifactsSchema.parse(JSON.parse(String(json))));
    const workspace = db.prepare(
      `SELECT workspace_path FROM ${tableOf(db, "tasks", ["id", "workspace_path"])} WHERE id = ?`,
    );
    const attachments = join(dirname(path), slug === DEFAULT_BOARD ? "kanban" : "", "attachments", id);
    return {
      said: comments.reverse().map(toSaid),
      paths: {
        files: [...artifacts, ...artifactsSchema.parse(attached)].slice(0, FILES),
        folders: [looseText.parse(workspace.pluck().get(id)) ?? [], attachments].flat(),
      },
    };
  });
}

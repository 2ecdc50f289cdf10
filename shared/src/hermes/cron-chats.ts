import { basename, dirname, resolve } from "node:path";
import type { Database } from "../system/sqlite.ts";
import { readOnly } from "./read-only.ts";
import { statePath } from "./state-db.ts";

export interface CronChat {
  id: string;
  startedAt: number;
}

const chatPrefix = (output: string) => `cron_${basename(dirname(output))}_`;

/** A chat's id holds its start and an output's name its end, by one clock, so the id index finds it in one step. */
function chatBefore(db: Database, output: string): CronChat | undefined {
  const prefix = chatPrefix(output);
  const query =
    "SELECT id, started_at * 1000 AS startedAt FROM sessions WHERE id > ? AND id < ? ORDER BY id DESC LIMIT 1";
  return db.prepare<string[], CronChat>(query).get(prefix, `${prefix}${basename(output, ".md").replaceAll("-", "")}~`);
}

/** Undefined when the profile's database cannot be read just now. */
function inProfileOf<T>(output: string, read: (db: Database) => T): T | undefined {
  try {
    return readOnly(statePath(resolve(output, "../../../..")), read);
  } catch {
    return undefined;
  }
}

/** For each of a job's output files, the last chat that the job opened before it. */
export function cronChats(outputs: string[]): (CronChat | undefined)[] {
  return (outputs[0] && inProfileOf(outputs[0], (db) => outputs.map((output) => chatBefore(db, output)))) || [];
}

/** The agent's last words in the chat that led to this output file. */
export function cronReply(output: string): string | undefined {
  const query = "SELECT content FROM messages WHERE session_id = ? AND role = 'assistant' ORDER BY id DESC LIMIT 1";
  const reply = inProfileOf(output, (db) =>
    db
      .prepare(query)
      .pluck()
      .get(chatBefore(db, output)?.id ?? null),
  );
  return typeof reply === "string" ? reply : undefined;
}

/** The prompt of the job's first chat, which outlasts that run's output. Empty when it has no chat. */
export function firstCronPrompt(output: string): string | undefined {
  const query = `SELECT CAST(content AS TEXT) FROM messages WHERE role = 'user'
    AND session_id = (SELECT min(id) FROM sessions WHERE id > :prefix AND id < :prefix || '~') ORDER BY id LIMIT 1`;
  return inProfileOf(
    output,
    (db) =>
      db
        .prepare<object, string>(query)
        .pluck()
        .get({ prefix: chatPrefix(output) }) ?? "",
  );
}

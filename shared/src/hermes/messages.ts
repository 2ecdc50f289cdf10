import type { Message } from "../model/chat-turn.ts";
import { hermesTime } from "../model/time.ts";
import { DASHBOARD_PREFIX, userWords } from "../model/user-message.ts";
import type { Database } from "../system/sqlite.ts";
import { columnsOf } from "./read-only.ts";

type Text = string | null;
type Row = [role: string, at: unknown, callId: Text, start: Text, calls: Text, failure: Text, typed: number];

/** SQL for a row that a person may have typed: later releases label their own, and what we hand to a gateway. */
export const mayBeTyped = (column: (name: string) => string) =>
  `role = 'user' AND (coalesce(${column("display_kind")}, 'steer') IN ('steer', 'skill_invocation')
      OR instr(substr(${column("content")}, 1, 300), '${DASHBOARD_PREFIX}') > 0)
    AND ${column("_compressed_summary")} IS NOT 1`;

export interface MessageReader {
  /** The rows of a chat's conversation, one at a time, so that a caller reads no more than it needs. */
  of(chatId: string, order: "oldest" | "newest", limit: number): Iterable<Message>;
}

export function messageReader(db: Database): MessageReader | null {
  const column = columnsOf(db, "messages");
  if (!column || ["session_id", "role", "timestamp"].some((name) => column(name) !== name)) return null;
  const [content, calls] = [column("content"), column("tool_calls")];
  const ids = (order: string) =>
    db
      .prepare<[string, number], number>(
        // Taken from the index in nearly the right order, most of a long chat never enters the sort.
        `SELECT row FROM (SELECT rowid AS row FROM messages WHERE session_id = ? ORDER BY timestamp ${order} LIMIT -1)
          ORDER BY row ${order} LIMIT ?`,
      )
      .pluck();
  const idsBy = { oldest: ids("ASC"), newest: ids("DESC") };
  // The start is taken as bytes, because messages with images begin with a NUL. Long output is never loaded.
  const row = db
    .prepare<[number], Row>(`SELECT role, timestamp, ${column("tool_call_id")} AS callId,
      iif(role = 'tool' AND octet_length(${content}) > 16000, NULL, CAST(substr(CAST(${content} AS BLOB), 1, 16000) AS TEXT)) AS start,
      CASE WHEN octet_length(${calls}) > 64000 THEN '' WHEN octet_length(${calls}) > 4 THEN CAST(${calls} AS TEXT) END AS calls,
      iif(${column("display_kind")} = 'failed_turn', coalesce(${column("display_metadata")}, ''), NULL) AS failure,
      ${mayBeTyped(column)} AS typed
    FROM messages WHERE rowid = ? AND role IN ('user', 'assistant', 'tool')
      AND ${column("active")} IS NOT 0 AND ${column("observed")} IS NOT 1`)
    .raw();

  return {
    *of(chatId, order, limit) {
      for (const id of idsBy[order].all(chatId, limit)) {
        const found = row.get(id);
        if (!found) continue;
        const [role, at, callId, start, calls, failure, typed] = found;
        const content = start ?? "";
        const words = typed ? userWords(content) : null;
        yield { id, role, at: hermesTime(at) ?? 0, callId, content, calls, failure, words };
      }
    },
  };
}

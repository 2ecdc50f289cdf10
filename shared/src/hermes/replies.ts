import { hermesTime, SECOND } from "../model/time.ts";
import { writtenByUser } from "../model/user-message.ts";
import type { Database } from "../server/sqlite.ts";
import { columnsOf } from "./read-only.ts";

interface Message {
  id: number;
  timestamp: number;
  start: Uint8Array | null;
}

// Compaction stamps its batch a microsecond apart, and puts its summary in that batch.
const SAME_BATCH_SECONDS = 0.0003;
const SAME_MOMENT_SECONDS = 2;

/** The chat and those it was compressed from, which hold its earlier messages. */
function lineageOf(db: Database, sessionId: string): string[] {
  const column = columnsOf(db, "sessions");
  const lineage = new Set([sessionId]);
  if (!column) return [sessionId];
  const compressedParent = db
    .prepare<[string], string>(`SELECT id FROM sessions WHERE ${column("end_reason")} = 'compression'
      AND id = (SELECT ${column("parent_session_id")} FROM sessions WHERE id = ?)`)
    .pluck();
  for (const id of lineage) lineage.add(compressedParent.get(id) ?? id);
  return [...lineage];
}

/** When the user first really wrote in a chat after `since`, or null. */
export function firstReplyAfter(db: Database, sessionId: string, since: number): number | null {
  const column = columnsOf(db, "messages");
  if (!column) return null;
  const chats = JSON.stringify(lineageOf(db, sessionId));
  const inChat = "FROM messages WHERE session_id IN (SELECT value FROM json_each(:chats))";
  const undone = `${column("active")} IS 0 AND ${column("compacted")} IS NOT 1`;

  // As bytes, because messages with images start with a NUL.
  const written = db
    .prepare<object, Message>(`SELECT rowid AS id, timestamp, substr(CAST(content AS BLOB), 1, 8000) AS start ${inChat}
      AND timestamp > :since AND role = 'user' AND ${column("observed")} IS NOT 1 AND NOT (${undone})
      AND coalesce(${column("display_kind")}, 'steer') IN ('steer', 'skill_invocation') ORDER BY timestamp`)
    .all({ chats, since: since / SECOND })
    .filter(({ start }) => start !== null && writtenByUser(new TextDecoder().decode(start)));
  if (written.length === 0) return null;

  const summaries = db
    .prepare<object, number>(`SELECT timestamp ${inChat} AND role IN ('user', 'assistant')
      AND (substr(content, 1, 16) IN ('[CONTEXT COMPACT', '[CONTEXT SUMMARY') OR content GLOB '[[]PRIOR CONTEXT*')`)
    .pluck()
    .all({ chats });
  const twins = db
    .prepare<object, number | null>(`SELECT max(${column("compacted")} IS 1 OR ${column("active")} IS 0
        OR session_id != (SELECT session_id FROM messages WHERE rowid = :id))
      ${inChat} AND role = 'user' AND rowid < :id AND content = (SELECT content FROM messages WHERE rowid = :id)`)
    .pluck();

  function isCompactionCopy({ id, timestamp }: Message): boolean {
    const summaryWithin = (seconds: number) => summaries.some((at) => Math.abs(at - timestamp) <= seconds);
    if (summaryWithin(SAME_BATCH_SECONDS)) return true;
    const twinIsArchived = twins.get({ chats, id });
    if (twinIsArchived === null) return false;
    // The same words long after the compaction are a person saying "yes" again.
    return summaryWithin(SAME_MOMENT_SECONDS) || (twinIsArchived === 1 && !summaries.some((at) => at < timestamp));
  }

  return hermesTime(written.find((message) => !isCompactionCopy(message))?.timestamp);
}

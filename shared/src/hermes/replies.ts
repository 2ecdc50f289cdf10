import { leavesWaiting } from "../model/reply-outcome.ts";
import { maskSecrets } from "../model/secrets.ts";
import { hermesTime, SECOND } from "../model/time.ts";
import { userWords, writtenByUser } from "../model/user-message.ts";
import type { Database } from "../system/sqlite.ts";
import { mayBeTyped } from "./messages.ts";
import { columnsOf, hasColumns } from "./read-only.ts";

interface Message {
  id: number;
  timestamp: number;
  text: string;
}

type Column = (name: string) => string;

// Compaction stamps its batch a microsecond apart, and puts its summary in that batch.
const SAME_BATCH_SECONDS = 0.0003;
const SAME_MOMENT_SECONDS = 2;
const REPLIES_READ = 500;
const WORDS_KEPT = 2000;

const IN_CHAT = "FROM messages WHERE session_id IN (SELECT value FROM json_each(:chats))";
const IS_SUMMARY = `(substr(content, 1, 16) IN ('[CONTEXT COMPACT', '[CONTEXT SUMMARY') OR content GLOB '[[]PRIOR CONTEXT*')`;

/** The chat and those it was compressed from, which hold its earlier messages. */
export function lineageOf(db: Database, sessionId: string): string[] {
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

/** The messages that a person wrote, among those that `rest` of the query selects. */
function written(db: Database, rest: string, values: object): Message[] {
  // As bytes, because messages with images start with a NUL.
  const start = "substr(CAST(content AS BLOB), 1, 8000) AS start";
  return db
    .prepare<object, Omit<Message, "text"> & { start: Uint8Array | null }>(
      `SELECT rowid AS id, timestamp, ${start} ${IN_CHAT} AND role = 'user' AND ${rest}`,
    )
    .all(values)
    .map(({ id, timestamp, start }) => ({ id, timestamp, text: start ? new TextDecoder().decode(start) : "" }))
    .filter(({ text }) => writtenByUser(text));
}

/**
 * A message that sets off an in-place compaction is saved only as the last turn of that batch. Hermes may also put
 * a copy of the previous prompt there, alone or joined to its own notes.
 */
function setOffCompaction(db: Database, column: Column, chats: string, { id, timestamp, text }: Message): boolean {
  const answerInBatch = db
    .prepare(`SELECT 1 ${IN_CHAT} AND role = 'assistant' AND rowid > :id AND timestamp <= :end`)
    .get({ chats, id, end: timestamp + SAME_BATCH_SECONDS });
  if (answerInBatch) return false;
  const archivedBefore = `${column("compacted")} IS 1 AND timestamp < :start AND rowid < :id ORDER BY rowid DESC`;
  const [previous] = written(db, archivedBefore, { chats, id, start: timestamp - SAME_BATCH_SECONDS });
  return previous !== undefined && !`\n\n${text.trim()}\n\n`.includes(`\n\n${previous.text.trim()}\n\n`);
}

const summaryTimes = (db: Database, chats: string) =>
  db
    .prepare<object, number>(`SELECT timestamp ${IN_CHAT} AND role IN ('user', 'assistant') AND ${IS_SUMMARY}`)
    .pluck()
    .all({ chats });

/**
 * SQL for a message that the user took back. Later releases flag the same way the originals that compaction carries
 * forward, and those have a copy at their own time or at a summary's.
 */
const undoneMessage = (column: Column) => `${column("active")} IS 0 AND ${column("compacted")} IS NOT 1 AND NOT EXISTS (
  SELECT 1 FROM json_each(json_insert(:summaries, '$[#]', messages.timestamp)) AS batch CROSS JOIN messages AS copy
  WHERE copy.session_id = messages.session_id AND copy.rowid > messages.rowid AND copy.content = messages.content
    AND copy.timestamp BETWEEN batch.value - ${SAME_BATCH_SECONDS} AND batch.value + ${SAME_BATCH_SECONDS})`;

/** A test for the messages that compaction saved again under a new time. */
function compactionCopies(
  db: Database,
  column: Column,
  chats: string,
  summaries: number[],
): (message: Message) => boolean {
  const twins = db
    .prepare<object, number | null>(`SELECT max(${column("compacted")} IS 1 OR ${column("active")} IS 0
        OR session_id != (SELECT session_id FROM messages WHERE rowid = :id))
      ${IN_CHAT} AND role = 'user' AND rowid < :id AND content = (SELECT content FROM messages WHERE rowid = :id)`)
    .pluck();

  return (message) => {
    const { id, timestamp } = message;
    const summaryWithin = (seconds: number) => summaries.some((at) => Math.abs(at - timestamp) <= seconds);
    if (summaryWithin(SAME_BATCH_SECONDS)) return !setOffCompaction(db, column, chats, message);
    const twinIsArchived = twins.get({ chats, id });
    if (twinIsArchived === null) return false;
    // The same words long after the compaction are a person saying "yes" again.
    return summaryWithin(SAME_MOMENT_SECONDS) || (twinIsArchived === 1 && !summaries.some((at) => at < timestamp));
  };
}

/** What came of a goal's wait for the user. */
export interface Replies {
  /** When the user wrote the reply that settled it. */
  repliedAt: number | null;
  /** The agent's last words, in answer to that reply or to the latest that left it waiting. */
  lastWords: { text: string; at: number } | null;
}

export const NO_REPLIES: Replies = { repliedAt: null, lastWords: null };

/** Only what a person really wrote in the chat after `since` counts. */
export function repliesAfter(db: Database, sessionId: string, since: number): Replies {
  const column = columnsOf(db, "messages");
  if (!column || !hasColumns(db, "messages", ["session_id", "timestamp", "role", "content"])) return NO_REPLIES;
  const chats = JSON.stringify(lineageOf(db, sessionId));
  const times = summaryTimes(db, chats);
  const [undone, summaries] = [undoneMessage(column), JSON.stringify(times)];
  const later = written(
    db,
    `timestamp > :since AND ${column("observed")} IS NOT 1 AND NOT (${undone}) AND ${mayBeTyped(column)}
      ORDER BY timestamp LIMIT ${REPLIES_READ}`,
    { chats, summaries, since: since / SECOND },
  );
  if (later.length === 0) return NO_REPLIES;
  const isCopy = compactionCopies(db, column, chats, times);
  const between = `${IN_CHAT} AND role = 'assistant' AND timestamp >= :from AND rowid > :after AND rowid < :before AND NOT (${undone})`;
  const hasCalls = `coalesce(octet_length(${column("tool_calls")}), 0) > 4`;
  const usedTools = db.prepare(`SELECT 1 ${between} AND ${hasCalls} LIMIT 1`);
  const answer = db.prepare<object, { timestamp: number; text: string }>(
    `SELECT timestamp, CAST(content AS TEXT) AS text ${between} AND NOT ${hasCalls} AND content != ''
      AND ${column("display_kind")} IS NULL AND NOT ${IS_SUMMARY} ORDER BY timestamp DESC LIMIT 1`,
  );

  let lastWords: Replies["lastWords"] = null;
  for (const [index, reply] of later.entries()) {
    if (isCopy(reply)) continue;
    const before = later[index + 1]?.id ?? Number.MAX_SAFE_INTEGER;
    const span = { chats, summaries, from: reply.timestamp, after: reply.id, before };
    const said = answer.get(span);
    lastWords = said ? { text: lastPart(said.text), at: hermesTime(said.timestamp) ?? since } : null;
    const words = userWords(reply.text) ?? "";
    if (!leavesWaiting({ reply: words, answer: lastWords?.text ?? null, usedTools: Boolean(usedTools.get(span)) }))
      return { repliedAt: hermesTime(reply.timestamp), lastWords };
  }
  return { repliedAt: null, lastWords };
}

/** What an agent asks stands at the end. */
function lastPart(text: string): string {
  const masked = maskSecrets(text).trim();
  return masked.length > WORDS_KEPT ? `…${[...masked].slice(-WORDS_KEPT).join("")}` : masked;
}

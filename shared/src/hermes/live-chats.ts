import * as z from "zod";
import {
  type Audience,
  type LiveChat,
  type LiveChats,
  type Message,
  NO_LIVE_CHATS,
  type Turn,
  turnOf,
} from "../model/chat-turn.ts";
import { looseText, looseTime } from "../model/fields.ts";
import { maskAndClip } from "../model/secrets.ts";
import { plainLine } from "../model/text.ts";
import { requestIn } from "../model/user-message.ts";
import type { Database } from "../system/sqlite.ts";
import { type MessageReader, messageReader } from "./messages.ts";
import { columnsOf, hasColumns, letWritersIn, letWritersInIfDue } from "./read-only.ts";

const NEWEST_MESSAGES = 300;
const THREADS = 150;
const OTHER_CHATS = 30;
const KEPT_FINISHED = 3;
const KEPT_UNFINISHED = 50;
// In DELETE mode a read holds up the agent, so a long turn is followed back only while the rows last.
const ROWS_OF_A_READ = 2000;
const ROWS_OF_A_TURN = { most: 600, least: 12 };

const AUDIENCES = new Map<string, Audience>([
  ...["cli", "tui", "desktop", "acp", "local"].map((source) => [source, "terminal"] as const),
  ...["oneshot", "api_server", "webhook", "batch", "unknown"].map((source) => [source, "program"] as const),
  ...["subagent", "tool", "curator"].map((source) => [source, "helper"] as const),
  ["cron", "cron"],
  ["kanban", "worker"],
]);

const sessionSchema = z.object({
  source: looseText,
  title: looseText,
  display_name: looseText,
  thread_id: looseText,
  parent_session_id: looseText,
  ended_at: looseTime,
  session_key: looseText,
  started_at: z.unknown(),
});

type Column = (name: string) => string;
type ChatTurn = Turn & Pick<LiveChat, "id" | "lastAt">;

/** Chats that may hold something open although nothing was written lately. Each query stays on an index. */
function earlierChats(db: Database, column: Column): string[] {
  const ids = (sql: string) => db.prepare<[], string>(sql).pluck().all();
  const threads = `SELECT id FROM sessions WHERE rowid IN (SELECT row FROM (
      SELECT rowid AS row, max(started_at) AS at FROM sessions WHERE session_key > '' GROUP BY session_key
      ORDER BY at DESC LIMIT 2000))
    ORDER BY (SELECT max(timestamp) FROM messages WHERE session_id = sessions.id) DESC LIMIT ${THREADS}`;
  const others = `SELECT id FROM (SELECT id, ${column("source")} AS source FROM sessions ORDER BY rowid DESC LIMIT 1000)
    WHERE source NOT IN ('cron', 'kanban', 'subagent') LIMIT ${OTHER_CHATS}`;
  return [...(column("session_key") === "NULL" ? [] : ids(threads)), ...ids(others)];
}

function chatReader(db: Database, column: Column, messages: MessageReader) {
  const fields = Object.keys(sessionSchema.shape).map((name) => `${column(name)} AS ${name}`);
  const session = db.prepare(`SELECT ${fields.join(", ")} FROM sessions WHERE id = ?`);
  const successor = db.prepare(
    `SELECT 1 FROM sessions WHERE ${column("session_key")} = ? AND ${column("started_at")} > ? LIMIT 1`,
  );
  let rowsLeft = ROWS_OF_A_READ;

  /** Reads back to a person's message, or to the agent's last one up to `seen`, which `earlier` already tells of. */
  function turn(id: string, earlier: Turn | undefined, seen = 0): ChatTurn | null {
    letWritersInIfDue(db);
    const rows: Message[] = [];
    const limit = Math.max(ROWS_OF_A_TURN.least, Math.min(ROWS_OF_A_TURN.most, rowsLeft));
    for (const row of messages.of(id, "newest", limit)) {
      rows.push(row);
      if (row.words !== null || (earlier && row.id <= seen && row.role === "assistant")) break;
    }
    rowsLeft -= rows.length;
    return rows[0] ? { ...turnOf(rows, earlier), id, lastAt: Math.max(...rows.map(({ at }) => at)) } : null;
  }

  function firstRequest(id: string): string | null {
    for (const { words } of messages.of(id, "oldest", 10)) if (words) return requestIn(words);
    return null;
  }

  function chat(found: ChatTurn): LiveChat | null {
    const row = sessionSchema.safeParse(session.get(found.id)).data;
    if (!row) return null;
    const source = found.id.startsWith("cron_") ? "cron" : (row.source ?? "unknown");
    const stated = AUDIENCES.get(source) ?? "platform";
    const request = stated === "platform" && row.title ? null : firstRequest(found.id);
    // Hermes 0.19 stores a kanban worker's chat as a terminal's.
    const audience = stated !== "platform" && request?.startsWith("work kanban task ") ? "worker" : stated;
    const hasOwnName = audience === "platform" || audience === "terminal" || audience === "program";
    const line = (text: string | null) => text && plainLine(maskAndClip(text, 200));
    // A thread's chat also ends when it merely expires. The user has moved on only once a newer one has begun.
    // After a reply from the dashboard, it is our runner that closes the chat.
    const movedOn = row.session_key
      ? successor.get(row.session_key, row.started_at) !== undefined
      : !found.fromDashboard;
    const ended = row.ended_at !== null;
    return {
      ...found,
      ...(ended && movedOn && { open: null, missed: null, unanswered: null }),
      unfinished: found.unfinished && !ended,
      source,
      audience,
      name: hasOwnName ? line(row.title ?? request) : null,
      room: line(row.display_name),
      thread: line(row.thread_id),
      parentId: row.parent_session_id,
      ended,
    };
  }

  return { turn, chat };
}

const waitsOnUser = ({ open, missed, failure }: Turn) => Boolean(open ?? missed ?? failure);

function kept<Chat extends Turn>(newestFirst: Chat[]): Chat[] {
  let unfinished = 0;
  return newestFirst.filter(
    (chat, rank) => rank < KEPT_FINISHED || waitsOnUser(chat) || (chat.unfinished && unfinished++ < KEPT_UNFINISHED),
  );
}

/** The chats that were written to since `previous`. Where it cannot be followed on from, all that may matter. */
function writtenSince(db: Database, previous: LiveChats | undefined) {
  const column = columnsOf(db, "sessions");
  if (!column || !hasColumns(db, "messages", ["session_id", "timestamp"])) return null;
  const cursor = db.prepare<[], number | null>("SELECT max(rowid) FROM messages").pluck().get() ?? 0;
  const from = previous?.cursor ?? Infinity;
  const follows = cursor >= from && cursor - from <= NEWEST_MESSAGES;
  const newest = `SELECT session_id FROM messages WHERE rowid > ? ORDER BY rowid DESC LIMIT ${NEWEST_MESSAGES}`;
  const written = db
    .prepare<[number], string>(newest)
    .pluck()
    .all(follows ? from : 0);
  return { cursor, follows, ids: [...written, ...(follows ? [] : earlierChats(db, column))] };
}

/** Given the `previous` result, only new messages are read. A `thorough` read also sees those that were undone. */
export function readLiveChats(db: Database, previous?: LiveChats, thorough = false): LiveChats {
  const written = writtenSince(db, previous);
  letWritersIn(db);
  if (!written) return NO_LIVE_CHATS;
  const trusted = written.follows && !thorough;
  const earlier = new Map(previous?.chats.map((chat) => [chat.id, chat]));
  const toRead = new Set([...written.ids, ...(trusted ? [] : earlier.keys())]);

  const [column, messages] = [columnsOf(db, "sessions"), messageReader(db)];
  if (!column || !messages) return NO_LIVE_CHATS;
  const reader = chatReader(db, column, messages);
  const fresh = [...toRead].flatMap((id) => reader.turn(id, earlier.get(id), trusted ? previous?.cursor : 0) ?? []);
  const untouched = [...earlier.values()].filter(({ id }) => !toRead.has(id));
  // A change with no new message may be a chat's title, its end or its removal.
  const settled = new Set<object>(untouched.filter((chat) => fresh.length > 0 && !waitsOnUser(chat)));
  const moved = kept([...fresh, ...untouched].sort((a, b) => b.lastAt - a.lastAt));
  return {
    // Again, because only a chat's own row tells that it has ended.
    chats: kept(moved.flatMap((chat) => (settled.has(chat) ? earlier.get(chat.id) : reader.chat(chat)) ?? [])),
    modelAnsweredAt: Math.max(previous?.modelAnsweredAt ?? 0, ...fresh.map((chat) => chat.modelAnsweredAt)),
    cursor: written.cursor,
  };
}

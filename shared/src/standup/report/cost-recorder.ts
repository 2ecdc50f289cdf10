import { statSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { signatureOf } from "../../hermes/cached-read.ts";
import { type ChatUsage, type UsageReader, usageReader } from "../../hermes/chat-usage.ts";
import { databaseFiles, readOnly } from "../../hermes/read-only.ts";
import { statePath } from "../../hermes/state-db.ts";
import type { Agent } from "../../hermes/team.ts";
import { MINUTE, SECOND } from "../../model/time.ts";
import { readCursor, saveCursor } from "../../server/cursors.ts";
import type { Suite } from "../../server/suite.ts";
import type { Database } from "../../system/sqlite.ts";
import { addedBy, type Change, saveChange } from "./cost-records.ts";

/** How far one agent's chats have been read. */
interface Cursor {
  /** When recording began. */
  beganAt: number;
  /** Everything spent before this is recorded. */
  lookedAt: number;
  /** The last row of each table that was read, with its chat, which tells when the database was replaced. */
  chat: Mark;
  message: Mark;
  /** Where the slow round through all chats stands. */
  round: number;
  /** Tells a process that another has saved since it read the totals. */
  saves: number;
}

type Mark = [row: number, chat: string];

const START: Mark = [0, ""];
const NEW_CHATS = 100;
const NEW_MESSAGES = 200;
// A total can grow with no message: before the turn is saved, or by a side call after it.
const RECENT = { messages: 60, chats: 10 };
const ROUND = 30;
// A file's time moves before its commit is visible.
const SETTLED = SECOND;
const JUST_NOW = MINUTE;
const SAVE_EVERY = 5 * MINUTE;
const REPLIES_IN_A_READ = 4000;

/** The rows after the mark. Undefined when its own row is gone or holds another chat. */
function after(mark: Mark, rows: (row: number, limit: number) => Mark[], limit: number): Mark[] | undefined {
  if (mark[0] === 0) return rows(0, limit);
  const [own, ...rest] = rows(mark[0] - 1, limit + 1);
  return isDeepStrictEqual(own, mark) ? rest : undefined;
}

/** The chats whose totals may have grown, and the cursor that follows them. */
function nextChats(reader: UsageReader, cursor: Cursor) {
  const recentMessages = reader.newestMessages(RECENT.messages);
  const messages = cursor.chat[0] === 0 ? undefined : after(cursor.message, reader.messagesAfter, NEW_MESSAGES);
  const newer = messages && after(cursor.chat, reader.chatsAfter, NEW_CHATS);
  // Without both marks, any chat may have changed.
  const chats = newer ?? reader.chatsAfter(0, NEW_CHATS);
  const round = reader.chatsAfter(cursor.round, ROUND);
  const rows = [...chats, ...(messages ?? []), ...recentMessages, ...reader.newestChats(RECENT.chats), ...round];
  return {
    ids: new Set(rows.map(([, id]) => id)),
    more: chats.length === NEW_CHATS || messages?.length === NEW_MESSAGES,
    chat: chats.at(-1) ?? (newer ? cursor.chat : START),
    message: messages ? (messages.at(-1) ?? cursor.message) : (recentMessages[0] ?? START),
    round: round.length === ROUND ? (round.at(-1)?.[0] ?? 0) : 0,
  };
}

/** Records the increases in one agent's chats. Any number of processes may do so at once. */
export function costRecorder({ store, now }: Suite, agent: Agent) {
  const path = statePath(agent.home);
  const name = `cost:${agent.key}`;
  /** `cursor` is ahead of `stored` by the looks that found nothing to save. */
  let known: { stored: Cursor | undefined; cursor: Cursor; settledAs?: string } | undefined;

  function look(reader: UsageReader, cursor: Cursor, at: number): { changes: Change[]; next: Cursor; more: boolean } {
    const { ids, more, ...marks } = nextChats(reader, cursor);
    let repliesLeft = REPLIES_IN_A_READ;

    function timesOf(chat: ChatUsage, isNew: boolean): number[] {
      if (isNew && chat.startedAt < cursor.beganAt) return [];
      const since = isNew ? chat.startedAt - 1 : cursor.lookedAt;
      // After a pause, the increase is shared among the model's replies in it.
      const replies = at - since > JUST_NOW ? reader.repliesAfter(chat.id, since) : [];
      repliesLeft -= replies.length;
      const times = replies.length > 0 ? replies : [chat.billedAt ?? (chat.lastAt > since ? chat.lastAt : at)];
      return times.map((time) => Math.min(time, at));
    }

    const chats = [...ids].flatMap((id) => reader.chat(id) ?? []);
    const changed = store.read(() => chats.flatMap((chat) => addedBy(store, agent, chat) ?? []));
    const changes: Change[] = [];
    for (const { chat, added, isNew } of changed) {
      if (repliesLeft <= 0) return { changes, next: cursor, more: true };
      changes.push({ chat, added, times: timesOf(chat, isNew) });
    }
    return { changes, next: { ...cursor, ...marks, lookedAt: more ? cursor.lookedAt : at }, more };
  }

  /** Records one small batch, and says whether more is left. It opens the database only if that has changed. */
  return (patience?: number): boolean => {
    const at = now();
    const files = databaseFiles(path);
    const signature = signatureOf(files);
    const stored = readCursor<Cursor>(store, name);
    if (!known || !isDeepStrictEqual(known.stored, stored)) {
      const cursor = stored
        ? { ...stored }
        : { beganAt: at, lookedAt: at, chat: START, message: START, round: 0, saves: 0 };
      known = { stored, cursor };
    }
    // A time ahead of now came from a clock that has since been put right.
    const cursor = { ...known.cursor, beganAt: Math.min(known.cursor.beganAt, at) };
    if (known.settledAs === signature) {
      known.cursor.lookedAt = at;
      return false;
    }
    const isSettled = files.every(
      (file) =>
        !signatureOf([file]) || (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < Date.now() - SETTLED,
    );
    const read = (db: Database) => {
      const reader = usageReader(db);
      return reader && look(reader, cursor, at);
    };
    const nothing = { changes: [], next: { ...cursor, lookedAt: at }, more: false };
    const { changes, next, more } = (signatureOf([path]) && readOnly(path, read)) || nothing;
    const isLate = !stored || Math.abs(at - stored.lookedAt) > SAVE_EVERY;
    if (changes.length === 0 && !more && !isLate) {
      known = { stored, cursor: next, settledAs: isSettled ? signature : undefined };
      return false;
    }
    const saved = { ...next, saves: next.saves + 1 };
    const isSaved = store.write(() => {
      if (readCursor<Cursor>(store, name)?.saves !== stored?.saves) return false;
      for (const change of changes) saveChange(store, agent, change);
      saveCursor(store, name, saved);
      return true;
    }, patience);
    if (isSaved) known = { stored: saved, cursor: { ...saved }, settledAs: isSettled && !more ? signature : undefined };
    return more || !isSaved;
  };
}

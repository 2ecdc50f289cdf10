import { isDeepStrictEqual } from "node:util";
import { isSettled, signatureOf } from "../../hermes/cached-read.ts";
import { type ChatUsage, type UsageReader, usageReader } from "../../hermes/chat-usage.ts";
import { readOnly } from "../../hermes/read-only.ts";
import { statePath } from "../../hermes/state-db.ts";
import type { Agent } from "../../hermes/team.ts";
import { isUsed } from "../../model/cost.ts";
import { MINUTE } from "../../model/time.ts";
import { readCursor, saveCursor } from "../../server/cursors.ts";
import type { Store } from "../../server/store.ts";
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
  /** Where the slow lap through all chats stands, and the files' signature when it began. */
  lap: { row: number; of?: string };
  /** The files' signature, once a whole lap has seen them unchanged. */
  finishedAs?: string;
  /** Tells a process that another has saved since it read the totals. */
  saves: number;
}

/** A command looks once, so it goes further and waits for the store. A request looks only for what is new. */
export const MODES = {
  command: { lapRows: 200, patience: undefined },
  tick: { lapRows: 30, patience: 0 },
  request: { lapRows: 0, patience: 0 },
};
export type Mode = keyof typeof MODES;

type Mark = [row: number, chat: string];

interface Look {
  changes: Change[];
  next: Cursor;
  more: boolean;
}

const START: Mark = [0, ""];
const NEW_CHATS = 100;
const NEW_MESSAGES = 200;
// A total can grow with no message: before the turn is saved, or by a side call after it.
const RECENT = { messages: 60, chats: 10 };
const JUST_NOW = MINUTE;
/** An earlier chat this short, such as a job's run, is dated by its end. */
const BRIEF = 15 * MINUTE;
const SAVE_EVERY = 5 * MINUTE;
const REPLIES_IN_A_READ = 4000;

/** The rows after the mark. Undefined when its own row is gone or holds another chat. */
function after(mark: Mark, rows: (row: number, limit: number) => Mark[], limit: number): Mark[] | undefined {
  if (mark[0] === 0) return rows(0, limit);
  const [own, ...rest] = rows(mark[0] - 1, limit + 1);
  return isDeepStrictEqual(own, mark) ? rest : undefined;
}

/** The chats whose totals may have grown, and the cursor that follows them. */
function nextChats(reader: UsageReader, cursor: Cursor, lapRows: number) {
  const recentMessages = reader.newestMessages(RECENT.messages);
  const messages = cursor.chat[0] === 0 ? undefined : after(cursor.message, reader.messagesAfter, NEW_MESSAGES);
  const newer = messages && after(cursor.chat, reader.chatsAfter, NEW_CHATS);
  // Without both marks, any chat may have changed.
  const chats = newer ?? reader.chatsAfter(0, NEW_CHATS);
  const more = chats.length === NEW_CHATS || messages?.length === NEW_MESSAGES;
  const lapLength = more ? 0 : lapRows;
  // The first reading of all chats is a lap too.
  const isFirstLap = cursor.lap.row === cursor.chat[0] && (cursor.chat[0] === 0 || newer !== undefined);
  const lapFrom = (isFirstLap && chats.at(-1)?.[0]) || cursor.lap.row;
  const lap = reader.chatsAfter(lapFrom, lapLength);
  const rows = [...chats, ...(messages ?? []), ...recentMessages, ...reader.newestChats(RECENT.chats), ...lap];
  return {
    ids: new Set(rows.map(([, id]) => id)),
    more,
    chat: chats.at(-1) ?? (newer ? cursor.chat : START),
    message: messages ? (messages.at(-1) ?? cursor.message) : (recentMessages[0] ?? START),
    lap: { ...cursor.lap, row: lap.length < lapLength ? 0 : (lap.at(-1)?.[0] ?? lapFrom) },
  };
}

/** One short read: the chats whose totals changed, each with the times at which it grew. */
function look(store: Store, agent: Agent, reader: UsageReader, cursor: Cursor, now: number, lapRows: number): Look {
  const { ids, more, ...marks } = nextChats(reader, cursor, lapRows);
  let repliesLeft = REPLIES_IN_A_READ;

  function timesOf(chat: ChatUsage, isNew: boolean): number[] {
    if (isNew && chat.startedAt < cursor.beganAt) return chat.lastAt - chat.startedAt <= BRIEF ? [chat.lastAt] : [];
    const since = isNew ? chat.startedAt - 1 : cursor.lookedAt;
    // After a pause, the increase is shared among the model's replies in it.
    const replies = now - since > JUST_NOW ? reader.repliesAfter(chat.id, since) : [];
    repliesLeft -= replies.length;
    const times = replies.length > 0 ? replies : [chat.billedAt ?? (chat.lastAt > since ? chat.lastAt : now)];
    return times.map((time) => Math.min(time, now));
  }

  const chats = [...ids].flatMap((id) => reader.chat(id) ?? []);
  const changed = store.read(() => chats.flatMap((chat) => addedBy(store, agent, chat, reader, cursor.lookedAt) ?? []));
  const changes: Change[] = [];
  for (const { isNew, ...change } of changed) {
    if (repliesLeft <= 0) return { changes, next: cursor, more: true };
    changes.push({ ...change, times: isUsed(change.added) ? timesOf(change.chat, isNew) : [] });
  }
  return { changes, next: { ...cursor, ...marks, lookedAt: more ? cursor.lookedAt : now }, more };
}

/** Records the increases in one agent's chats. Any number of processes may do so at once. */
export function costRecorder({ store, now }: Suite, agent: Agent) {
  const path = statePath(agent.home);
  const files = agent.stateFiles;
  const name = `cost:${agent.key}`;
  /** Ahead of the stored one by the looks that found nothing to save. */
  let own: Cursor | undefined;
  let lookedAs: string | undefined;

  /** Records one small batch, and says whether more is left. */
  return (mode: Mode): boolean => {
    const { lapRows, patience } = MODES[mode];
    const at = now();
    const signature = signatureOf(files);
    if (mode === "tick" && own?.finishedAs === signature && Math.abs(at - own.lookedAt) < JUST_NOW / 2) return false;
    const stored = readCursor<Cursor>(store, name);
    if (!own || own.saves !== stored?.saves || own.beganAt !== stored.beganAt)
      own = stored ?? { beganAt: at, lookedAt: at, chat: START, message: START, lap: { row: 0 }, saves: 0 };
    if (own.finishedAs === signature || (stored && lapRows === 0 && lookedAs === signature)) {
      own = { ...own, lookedAt: at };
      return false;
    }
    const settledAs = isSettled(files) ? signature : undefined;
    const lap = own.lap.row === 0 ? { row: 0, of: settledAs } : own.lap;
    // A start after now came from a clock that has since been put right.
    const cursor = { ...own, beganAt: Math.min(own.beganAt, at), lap };
    const read = (db: Database) => {
      const reader = usageReader(db);
      return reader && look(store, agent, reader, cursor, at, lapRows);
    };
    const nothing: Look = { changes: [], next: { ...cursor, lookedAt: at }, more: false };
    const { changes, next, more } = (signatureOf([path]) && readOnly(path, read)) || nothing;
    next.finishedAs = !more && lapRows > 0 && next.lap.row === 0 && next.lap.of === signature ? signature : undefined;
    const hasFinished = next.finishedAs !== undefined && next.finishedAs !== stored?.finishedAs;
    if (
      changes.length > 0 ||
      more ||
      hasFinished ||
      mode === "command" ||
      !stored ||
      Math.abs(at - stored.lookedAt) > SAVE_EVERY
    ) {
      next.saves++;
      const isSaved = store.write(() => {
        if (readCursor<Cursor>(store, name)?.saves !== stored?.saves) return false;
        for (const change of changes) saveChange(store, agent, change);
        saveCursor(store, name, next);
        return true;
      }, patience);
      if (!isSaved) return true;
    }
    [own, lookedAs] = [next, more ? undefined : signature];
    return more;
  };
}

import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { format } from "date-fns";
import { type GoalFields, type GoalRecord, goalRecord } from "./goal-record.ts";
import { createDatabase, insert, type JournalMode, type Row, type Transact, transactOn, update } from "./sql.ts";
import { type StateVariant, stateSchema } from "./state-schema.ts";
import { ago, now, type Seconds, toDate } from "./time.ts";

export interface StateOptions {
  variant?: StateVariant;
  journalMode?: JournalMode;
}

/** Any column of `sessions`; the usual ones are named. */
export type SessionFields = Row & {
  id?: string;
  title?: string | null;
  source?: string;
  started_at?: Seconds;
  ended_at?: Seconds | null;
  end_reason?: string | null;
  parent_session_id?: string | null;
};

/** Any column of `messages`; the usual ones are named. */
export type MessageFields = Row & { role?: string; content?: string | null; timestamp?: Seconds };

export interface WrittenGoal {
  sessionId: string;
  record: GoalRecord;
}

export const sessionIdAt = (at: Seconds, suffix = randomBytes(3).toString("hex")): string =>
  `${format(toDate(at), "yyyyMMdd_HHmmss")}_${suffix}`;

/** A profile's state.db, created if missing. It holds no handle between calls. */
export class StateDb {
  readonly path: string;
  /** Groups many writes into one transaction, and gives raw SQL access. */
  readonly transact: Transact;

  constructor(profileDir: string, { variant = "0.19", journalMode = "wal" }: StateOptions = {}) {
    this.path = join(profileDir, "state.db");
    if (!existsSync(this.path)) createDatabase(this.path, journalMode, stateSchema(variant));
    this.transact = transactOn(this.path);
  }

  /** Adds an open chat and returns its id. As in Hermes, a title must be unique within the profile. */
  addSession(fields: SessionFields = {}): string {
    const startedAt = fields.started_at ?? ago({ hours: 1 });
    const id = fields.id ?? sessionIdAt(startedAt);
    this.transact((db) => insert(db, "sessions", { source: "cli", ...fields, id, started_at: startedAt }));
    return id;
  }

  updateSession(id: string, fields: SessionFields): void {
    this.transact((db) => update(db, "sessions", id, fields));
  }

  endSession(id: string, reason = "cli_close", at = now()): void {
    this.updateSession(id, { ended_at: at, end_reason: reason });
  }

  /** Like Hermes, this leaves the chat's goal row behind. */
  deleteSession(id: string): void {
    this.transact((db) => {
      db.prepare("UPDATE sessions SET parent_session_id = NULL WHERE parent_session_id = ?").run(id);
      db.prepare("DELETE FROM messages WHERE session_id = ?").run(id);
      db.prepare("DELETE FROM sessions WHERE id = ?").run(id);
    });
  }

  /** By default a message written by the user just now. */
  addMessage(sessionId: string, fields: MessageFields = {}): number {
    return this.transact((db) => {
      db.prepare("UPDATE sessions SET message_count = message_count + 1 WHERE id = ?").run(sessionId);
      const defaults = { role: "user", content: "Go ahead.", timestamp: now() };
      return insert(db, "messages", { ...defaults, ...fields, session_id: sessionId });
    });
  }

  /** A Telegram chat as a gateway stores it, with the user's first message. */
  addThread(
    room: string,
    content = "Tidy the build server.",
    at = ago({ minutes: 1 }),
    fields: SessionFields = {},
  ): string {
    const thread = { source: "telegram", session_key: `agent:main:telegram:dm:${room}`, display_name: room };
    const id = this.addSession({ ...thread, started_at: at, ...fields });
    this.addMessage(id, { content, timestamp: at });
    return id;
  }

  /** The agent calls a tool. Returns the function that stores its result. */
  addCall(sessionId: string, name: string, args: object, at = now()): (result: object, at?: Seconds) => void {
    const id = `call_${randomBytes(4).toString("hex")}`;
    const calls = [{ id, type: "function", function: { name, arguments: JSON.stringify(args) } }];
    this.addMessage(sessionId, { role: "assistant", content: null, tool_calls: JSON.stringify(calls), timestamp: at });
    return (result, timestamp = now()) => {
      const content = JSON.stringify(result);
      this.addMessage(sessionId, { role: "tool", tool_call_id: id, tool_name: name, content, timestamp });
    };
  }

  addAnswer(sessionId: string, content = "Done.", timestamp = now()): void {
    this.addMessage(sessionId, { role: "assistant", content, timestamp });
  }

  /** How later releases close a turn that the provider refused. */
  addFailedTurn(sessionId: string, code: string, error: string, timestamp = now()): void {
    const display_metadata = JSON.stringify({ error, error_surface: { code, provider: "openrouter" } });
    const row = { role: "assistant", content: "Not processed.", display_kind: "failed_turn", display_metadata };
    this.addMessage(sessionId, { ...row, timestamp });
  }

  /** Adds a goal in a new chat that has no messages yet. */
  addGoal(goal: GoalFields = {}, session: SessionFields = {}): WrittenGoal {
    return this.transact(() => {
      const record = goalRecord(goal);
      const sessionId = this.addSession({ started_at: record.created_at - 1, ...session });
      return { sessionId, record: this.setGoal(sessionId, record) };
    });
  }

  /** Overwrites a chat's goal, as a new `/goal` does. The chat need not exist. */
  setGoal(sessionId: string, goal: GoalFields = {}): GoalRecord {
    const record = goalRecord(goal);
    this.setMeta(`goal:${sessionId}`, JSON.stringify(record));
    return record;
  }

  /** Changes only the given fields, so the goal keeps its identity. */
  updateGoal(sessionId: string, changes: GoalFields): GoalRecord {
    return this.transact(() => this.setGoal(sessionId, { ...this.readGoal(sessionId), ...changes }));
  }

  /** Compression that is not in place: the goal is copied to a child chat, whose id is returned, and cleared here. */
  compress(sessionId: string, at = now()): string {
    return this.transact(() => {
      const childId = this.addSession({ parent_session_id: sessionId, started_at: at });
      this.setGoal(childId, this.readGoal(sessionId));
      this.updateGoal(sessionId, { status: "cleared" });
      this.endSession(sessionId, "compression", at);
      return childId;
    });
  }

  /** Stores any value, for broken rows and neighbouring keys. */
  setMeta(key: string, value: string | Buffer | null): void {
    this.transact((db) => db.prepare("INSERT OR REPLACE INTO state_meta VALUES (?, ?)").run(key, value));
  }

  readGoal(sessionId: string): GoalRecord {
    const value = this.transact((db) =>
      db.prepare("SELECT value FROM state_meta WHERE key = ?").pluck().get(`goal:${sessionId}`),
    );
    if (typeof value !== "string") throw new Error(`Chat ${sessionId} has no goal`);
    return JSON.parse(value);
  }
}

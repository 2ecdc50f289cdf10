import { existsSync } from "node:fs";
import { type GoalRecord, parseGoalRecord } from "../model/goal-record.ts";
import { DASHBOARD_PREFIX } from "../model/user-message.ts";
import { chatReader } from "./chats.ts";
import type { Profile } from "./profiles.ts";
import { readOnly, tableOf } from "./read-only.ts";
import { lineageOf } from "./replies.ts";
import { statePath } from "./state-db.ts";

/** The arguments for shared/bridge/chat_command.py. */
export const chatCommand = (step: "serve" | "pause" | "clear", sessionId: string) => [
  "standup-chat",
  step,
  `--chat=${sessionId}`,
];

export interface ChatState {
  /** Where it takes place, if a gateway began it. */
  platform: string | null;
  goal: GoalRecord | null;
  /** The last words that we delivered. */
  lastReply: { id: number; text: string; at: number } | null;
}

/** One chat as it is stored this moment, for reading back what Hermes did. */
export function readChatState({ home }: Profile, sessionId: string): ChatState {
  return readOnly(statePath(home), (db) => {
    const one = (sql: string, key: string) => db.prepare<[string], string>(sql).pluck().get(key);
    const sessions = tableOf(db, "sessions", ["id", "source", "session_key"]);
    const platform = one(`SELECT source FROM ${sessions} WHERE id = ? AND session_key > ''`, sessionId) ?? null;
    const goal = parseGoalRecord(one("SELECT value FROM state_meta WHERE key = ?", `goal:${sessionId}`) ?? "");
    const lastReply = db
      .prepare<object, NonNullable<ChatState["lastReply"]>>(
        `SELECT rowid AS id, substr(content, instr(content, :prefix)) AS text, timestamp * 1000 AS at FROM messages
          WHERE session_id = :sessionId AND role = 'user' AND instr(content, :prefix) ORDER BY rowid DESC LIMIT 1`,
      )
      .get({ sessionId, prefix: DASHBOARD_PREFIX });
    return { platform, goal: "record" in goal ? goal.record : null, lastReply: lastReply ?? null };
  });
}

export const storedChat = ({ home }: Profile, sessionId: string) =>
  existsSync(statePath(home)) ? readOnly(statePath(home), (db) => chatReader(db)?.(sessionId)) : null;

/**
 * Whether one of these is this chat, under any id that compression has given it. Hermes's helper resumes the newest,
 * and a gateway or terminal is known by the one before until its turn ends.
 */
export function includesChat({ home }: Profile, ids: (string | null)[], sessionId: string): boolean {
  if (ids.length === 0) return false;
  return readOnly(statePath(home), (db) => {
    const earlier = lineageOf(db, sessionId);
    return ids.some((id) => id !== null && (earlier.includes(id) || lineageOf(db, id).includes(sessionId)));
  });
}

import { sumOf, type Usage } from "../model/cost.ts";
import { hermesTime, latest } from "../model/time.ts";
import type { Database } from "../system/sqlite.ts";
import { columnsOf, letWritersInIfDue, tableOf } from "./read-only.ts";

/**
 * One chat's running totals. Hermes adds each model call to the one chat that made it: a chat that compression began
 * starts at zero, and a subagent's cost reaches its parent only in memory. So the chats' totals simply add up.
 */
export interface ChatUsage {
  id: string;
  startedAt: number;
  /** When it was last used, as far as the records tell. */
  lastAt: number;
  /** When its totals last grew, where Hermes noted that. */
  billedAt: number | null;
  total: Usage;
}

type Row = Record<string, unknown>;

const TOKENS = ["input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens"];
const TOTALS = [...TOKENS, "estimated_cost_usd", "actual_cost_usd", "cost_status"];
// Calls for these tasks are in the chat's own row too. Side calls, such as compression and titles, are not.
const MAIN_TASKS: unknown[] = [null, "", "voice_chat"];
const REPLIES_READ = 2000;

const amount = (value: unknown) => (typeof value === "number" && value > 0 && Number.isFinite(value) ? value : 0);

function totalIn(row: Row): Usage {
  const tokens = TOKENS.reduce((sum, name) => sum + amount(row[name]), 0);
  const billed = amount(row.actual_cost_usd);
  const usd = billed || amount(row.estimated_cost_usd);
  const status = row.cost_status ?? (usd > 0 ? "estimated" : "unknown");
  return {
    usd,
    estimatedUsd: billed || status === "actual" ? 0 : usd,
    tokens,
    unpricedTokens: status === "unknown" && !billed ? tokens : 0,
    includedTokens: status === "included" ? tokens : 0,
  };
}

/** The rows by model say more, but lack what was imported or set as a whole. */
function chatTotal(session: Row, byModel: Row[]): Usage {
  const isMain = ({ task }: Row) => MAIN_TASKS.includes(task);
  const [own, main] = [totalIn(session), sumOf(byModel.filter(isMain).map(totalIn))];
  const isWhole = main.tokens >= own.tokens && main.usd >= own.usd - 1e-9;
  return sumOf([isWhole ? main : own, ...byModel.filter((row) => !isMain(row)).map(totalIn)]);
}

/** Every query stays on an index, because a chat's row can hold a long system prompt. Null without chats. */
export function usageReader(db: Database) {
  if (!columnsOf(db, "sessions")) return null;
  const messages = tableOf(db, "messages", ["id", "session_id", "role", "timestamp"]);
  const session = db.prepare<[string], Row>(
    `SELECT * FROM ${tableOf(db, "sessions", ["id", "started_at", "ended_at", ...TOTALS])} WHERE id = ?`,
  );
  const byModel = db.prepare<[string], Row>(
    `SELECT * FROM ${tableOf(db, "session_model_usage", ["session_id", "task", "last_seen", ...TOTALS])} WHERE session_id = ?`,
  );
  const lastMessage = db.prepare(`SELECT max(timestamp) FROM ${messages} WHERE session_id = ?`).pluck();
  const pairs = (sql: string, ...values: number[]) =>
    db
      .prepare<number[], [row: number, chat: string]>(sql)
      .raw()
      .all(...values);

  return {
    chatsAfter: (row: number, limit: number) =>
      pairs("SELECT rowid, id FROM sessions WHERE rowid > ? ORDER BY rowid LIMIT ?", row, limit),
    newestChats: (limit: number) => pairs("SELECT rowid, id FROM sessions ORDER BY rowid DESC LIMIT ?", limit),
    messagesAfter: (row: number, limit: number) =>
      pairs(`SELECT id, session_id FROM ${messages} WHERE id > ? ORDER BY id LIMIT ?`, row, limit),
    newestMessages: (limit: number) => pairs(`SELECT id, session_id FROM ${messages} ORDER BY id DESC LIMIT ?`, limit),

    chat(id: string): ChatUsage | undefined {
      letWritersInIfDue(db);
      const row = session.get(id);
      if (!row) return undefined;
      const models = byModel.all(id);
      const startedAt = hermesTime(row.started_at) ?? 0;
      const billedAt = latest(...models.map(({ last_seen }) => hermesTime(last_seen)));
      const usedAt = latest(billedAt, hermesTime(lastMessage.get(id))) ?? hermesTime(row.ended_at);
      return { id, startedAt, lastAt: Math.max(startedAt, usedAt ?? 0), billedAt, total: chatTotal(row, models) };
    },

    hasMessageBetween: (id: string, after: number, until: number): boolean =>
      db
        .prepare(`SELECT 1 FROM ${messages} WHERE session_id = ? AND timestamp > ? AND timestamp <= ?`)
        .get(id, after / 1000, until / 1000) !== undefined,

    /** When the model answered in this chat after this time. */
    repliesAfter(id: string, time: number): number[] {
      letWritersInIfDue(db);
      return db
        .prepare(`SELECT timestamp FROM (SELECT role, timestamp FROM ${messages} WHERE session_id = ? AND timestamp > ?
          ORDER BY timestamp DESC LIMIT ${REPLIES_READ}) WHERE role = 'assistant'`)
        .pluck()
        .all(id, time / 1000)
        .flatMap((at) => hermesTime(at) ?? []);
    },
  };
}

export type UsageReader = NonNullable<ReturnType<typeof usageReader>>;

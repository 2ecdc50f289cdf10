import * as z from "zod";
import { looseCount, looseText, looseTime } from "../model/fields.ts";
import { maskAndClip } from "../model/secrets.ts";
import { hermesTime } from "../model/time.ts";
import type { Database } from "../system/sqlite.ts";
import { columnsOf, hasColumns } from "./read-only.ts";

export interface Chat {
  id: string;
  title: string | null;
  endedAt: number | null;
  endReason: string | null;
  lastMessageAt: number | null;
  /** Null when Hermes recorded none, which is not the same as zero. */
  tokens: { input: number; output: number } | null;
  cost: { usd: number; estimated: boolean } | null;
}

const amount = z.number().nullable().catch(null);

const rowSchema = z.object({
  id: z.coerce.string(),
  title: looseText,
  ended_at: looseTime,
  end_reason: looseText,
  input_tokens: looseCount,
  output_tokens: looseCount,
  estimated_cost_usd: amount,
  actual_cost_usd: amount,
  cost_status: looseText,
});

function costOf(row: z.output<typeof rowSchema>): Chat["cost"] {
  if (row.actual_cost_usd) return { usd: row.actual_cost_usd, estimated: false };
  if (row.cost_status === "unknown" || row.estimated_cost_usd === null) return null;
  // A zero with no status is a default that nobody filled in.
  if (row.estimated_cost_usd === 0 && row.cost_status === null) return null;
  return { usd: row.estimated_cost_usd, estimated: row.cost_status !== "actual" };
}

/** Null when the chat is gone. */
type ChatReader = (id: string) => Chat | null;

/** Null when the database has no sessions table, so nothing can be said about its chats. */
export function chatReader(db: Database): ChatReader | null {
  const column = columnsOf(db, "sessions");
  if (!column) return null;
  // Named columns only: the rows also hold whole system prompts.
  const fields = Object.keys(rowSchema.shape).map((name) => `${column(name)} AS ${name}`);
  const session = db.prepare(`SELECT ${fields.join(", ")} FROM sessions WHERE id = ?`);
  const hasMessages = hasColumns(db, "messages", ["session_id", "timestamp"]);
  const lastMessage = hasMessages
    ? db.prepare("SELECT max(timestamp) FROM messages WHERE session_id = ?").pluck()
    : null;

  function chat(id: string): Chat | null {
    const row = rowSchema.safeParse(session.get(id)).data;
    if (!row) return null;
    const counted = row.input_tokens + row.output_tokens > 0;
    return {
      id,
      // A cron chat's title can be the start of the job's prompt.
      title: row.title && !id.startsWith("cron_") ? maskAndClip(row.title, 200) : null,
      endedAt: row.ended_at,
      endReason: row.end_reason,
      lastMessageAt: hermesTime(lastMessage?.get(id)),
      tokens: counted ? { input: row.input_tokens, output: row.output_tokens } : null,
      cost: costOf(row),
    };
  }

  return chat;
}

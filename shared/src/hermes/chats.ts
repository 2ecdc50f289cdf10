import { countOf, numberOf, textOf } from "../model/fields.ts";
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

function costOf(estimated: number | null, actual: number | null, status: string | null): Chat["cost"] {
  if (actual) return { usd: actual, estimated: false };
  if (status === "unknown" || estimated === null) return null;
  // A zero with no status is a default that nobody filled in.
  if (estimated === 0 && status === null) return null;
  return { usd: estimated, estimated: status !== "actual" };
}

// Named columns only: the rows also hold whole system prompts.
const FIELDS =
  "title ended_at end_reason input_tokens output_tokens estimated_cost_usd actual_cost_usd cost_status".split(" ");

/** Null when the chat is gone. */
type ChatReader = (id: string) => Chat | null;

/** Null when the database has no sessions table, so nothing can be said about its chats. */
export function chatReader(db: Database): ChatReader | null {
  const column = columnsOf(db, "sessions");
  if (!column) return null;
  const lastMessage = hasColumns(db, "messages", ["session_id", "timestamp"])
    ? "(SELECT max(timestamp) FROM messages WHERE session_id = sessions.id)"
    : "NULL";
  const session = db
    .prepare<[string], unknown[]>(`SELECT ${lastMessage}, ${FIELDS.map(column)} FROM sessions WHERE id = ?`)
    .raw();

  return (id) => {
    const row = session.get(id);
    if (!row) return null;
    const [lastMessageAt, name, endedAt, endReason, input, output, estimated, actual, status] = row;
    const [title, tokens] = [textOf(name), { input: countOf(input), output: countOf(output) }];
    return {
      id,
      // A cron chat's title can be the start of the job's prompt.
      title: title && !id.startsWith("cron_") ? maskAndClip(title, 200) : null,
      endedAt: hermesTime(endedAt),
      endReason: textOf(endReason),
      lastMessageAt: hermesTime(lastMessageAt),
      tokens: tokens.input + tokens.output > 0 ? tokens : null,
      cost: costOf(numberOf(estimated), numberOf(actual), textOf(status)),
    };
  };
}

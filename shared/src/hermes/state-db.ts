import { hash } from "node:crypto";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { LiveChats } from "../model/chat-turn.ts";
import { parseGoalRecord } from "../model/goal-record.ts";
import { standingOf } from "../model/goal-standing.ts";
import { plainLine } from "../model/text.ts";
import { digest } from "../system/digest.ts";
import { oncePer } from "../system/memo.ts";
import type { Database } from "../system/sqlite.ts";
import { chatReader } from "./chats.ts";
import { type GoalRow, type GoalTable, goalTable, rowsOf, type StoredGoal } from "./goal-table.ts";
import { readLiveChats } from "./live-chats.ts";
import { columnsOf, letWritersIn, letWritersInIfDue, readOnly } from "./read-only.ts";
import { NO_REPLIES, repliesAfter } from "./replies.ts";

export interface StateSnapshot {
  goals: GoalTable;
  live: LiveChats;
  /** Set when it holds for as long as the database's stamp is this. */
  stamp?: string;
}

const ROW_LIMIT_BYTES = 1_000_000;
const GOAL_ROWS = `SELECT substr(key, 6), iif(octet_length(value) > ${ROW_LIMIT_BYTES}, NULL, coalesce(CAST(value AS TEXT), ''))
  FROM state_meta WHERE key >= 'goal:' AND key < 'goal;'`;

export const statePath = (home: string) => join(home, "state.db");

type Owner = { name: string; key: string; home: string };

function parseRow({ name: agent, key }: Owner, sessionId: string, json: string | null, fingerprint: string): GoalRow {
  const parsed = json === null ? { error: "it is larger than 1 MB" } : parseGoalRecord(json);
  if ("error" in parsed)
    return {
      sessionId,
      fingerprint,
      problem: `Skipped the goal of chat ${plainLine(sessionId, 80)}: ${parsed.error}.`,
    };
  const { record, unmasked } = parsed;
  // From the text as written, so that a change in what is masked changes no id.
  const id = digest(key, record.created_at ?? sessionId, unmasked.goal);
  const stopId = digest("goal", id, record.last_turn_at, record.status, unmasked.paused_reason);
  const { group, stop, reason, matched } = standingOf(record);
  return {
    id,
    stopId,
    agent,
    sessionId,
    fingerprint,
    record,
    group,
    stop,
    reason,
    matched,
    chat: undefined,
    repliedAt: null,
    lastWords: null,
  };
}

/** A row keeps its identity until it changes, so it is validated once. */
const rowsByChat = oncePer((goals: GoalTable) => new Map(rowsOf(goals).map((row) => [row.sessionId, row])));

function goalRows(db: Database, agent: Owner, known?: Map<string, GoalRow>): GoalRow[] {
  const stored = columnsOf(db, "state_meta") ? db.prepare<[], [string, string | null]>(GOAL_ROWS).raw().all() : [];
  return letWritersIn(db, () =>
    stored.map(([sessionId, json]) => {
      const row = known?.get(sessionId);
      const fingerprint = hash("sha1", json ?? "", "base64");
      return row?.fingerprint === fingerprint ? row : parseRow(agent, sessionId, json, fingerprint);
    }),
  );
}

export function readState(agent: Owner, previous?: StateSnapshot, thorough = false): StateSnapshot {
  const known = previous && rowsByChat(previous.goals);
  const { rows, live } = readOnly(statePath(agent.home), (db) => {
    const live = readLiveChats(db, previous?.live, thorough);
    letWritersIn(db);
    const rows = goalRows(db, agent, known);
    const chatOf = chatReader(db);

    function withChat(goal: StoredGoal, isNew: boolean): StoredGoal {
      const isLive = goal.group === "active" || goal.group === "waiting" || goal.sessionId === live.chats[0]?.id;
      if (!isNew && !isLive && !thorough) return goal;
      letWritersInIfDue(db);
      const chat = chatOf?.(goal.sessionId);
      if (!isNew && !(thorough && goal.group === "waiting") && isDeepStrictEqual(chat, goal.chat)) return goal;
      // A thread goes on long after its goal was settled, and what follows changes nothing.
      if (!thorough && chat && goal.repliedAt && goal.lastWords) return { ...goal, chat };
      const since = goal.record.last_turn_at ?? goal.record.created_at;
      const mayHaveReply = goal.group === "waiting" && since !== null && (!chat || (chat.lastMessageAt ?? 0) > since);
      const { repliedAt, lastWords } = mayHaveReply ? repliesAfter(db, goal.sessionId, since) : NO_REPLIES;
      const updated = { ...goal, chat, repliedAt, lastWords };
      return !isNew && isDeepStrictEqual(updated, goal) ? goal : updated;
    }

    const isNew = (row: GoalRow) => row !== known?.get(row.sessionId);
    return { live, rows: rows.map((row) => ("problem" in row ? row : withChat(row, isNew(row)))) };
  });
  const isSame = rows.length === known?.size && rows.every((row) => row === known.get(row.sessionId));
  return { goals: previous && isSame ? previous.goals : goalTable(rows, previous?.goals), live };
}

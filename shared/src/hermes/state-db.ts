import { hash } from "node:crypto";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { LiveChats } from "../model/chat-turn.ts";
import { type GoalRecord, parseGoalRecord } from "../model/goal-record.ts";
import { type Standing, standingOf, standingOfCopy } from "../model/goal-standing.ts";
import { plainLine } from "../model/text.ts";
import { digest } from "../system/digest.ts";
import type { Database } from "../system/sqlite.ts";
import { type Chat, chatReader } from "./chats.ts";
import { readLiveChats } from "./live-chats.ts";
import { columnsOf, letWritersIn, readOnly } from "./read-only.ts";
import { NO_REPLIES, type Replies, repliesAfter } from "./replies.ts";

export interface StoredGoal extends Standing, Replies {
  id: string;
  /** Names this stop of the goal. A compression copy has the same, and no rule of ours changes it. */
  stopId: string;
  agent: string;
  sessionId: string;
  record: GoalRecord;
  /** Null when the chat is gone; undefined when the database does not say. */
  chat: Chat | null | undefined;
}

/** The fingerprint stands in for the row's text, which would double the memory used. */
type Row = { fingerprint: string } & ({ goal: StoredGoal } | { problem: string });

export interface StateSnapshot {
  /** By chat. A row keeps its identity until it changes, so it is validated once. */
  rows: Map<string, Row>;
  live: LiveChats;
}

const LONGEST_LOCK = 10;
const ROW_LIMIT_BYTES = 1_000_000;
const GOAL_ROWS = `SELECT substr(key, 6), iif(octet_length(value) > ${ROW_LIMIT_BYTES}, NULL, coalesce(CAST(value AS TEXT), ''))
  FROM state_meta WHERE key >= 'goal:' AND key < 'goal;'`;

export const statePath = (home: string) => join(home, "state.db");

type Owner = { name: string; key: string; home: string };

function parseRow({ name: agent, key }: Owner, sessionId: string, json: string | null, fingerprint: string): Row {
  const parsed = json === null ? { error: "it is larger than 1 MB" } : parseGoalRecord(json);
  if ("error" in parsed)
    return { fingerprint, problem: `Skipped the goal of chat ${plainLine(sessionId, 80)}: ${parsed.error}.` };
  const { record, unmasked } = parsed;
  // From the text as written, so that a change in what is masked changes no id.
  const id = digest(key, record.created_at ?? sessionId, unmasked.goal);
  const stopId = digest("goal", id, record.last_turn_at, record.status, unmasked.paused_reason);
  const { group, stop, reason, matched } = standingOf(record);
  return {
    fingerprint,
    goal: {
      id,
      stopId,
      agent,
      sessionId,
      record,
      group,
      stop,
      reason,
      matched,
      chat: undefined,
      repliedAt: null,
      lastWords: null,
    },
  };
}

/** A row that is as it was is `previous`'s own. */
function goalRows(db: Database, agent: Owner, previous?: StateSnapshot): Map<string, Row> {
  const stored = columnsOf(db, "state_meta") ? db.prepare<[], [string, string | null]>(GOAL_ROWS).raw().all() : [];
  const rows = new Map<string, Row>();
  letWritersIn(db, () => {
    for (const [sessionId, json] of stored) {
      const known = previous?.rows.get(sessionId);
      const fingerprint = hash("sha1", json ?? "", "base64");
      rows.set(sessionId, known?.fingerprint === fingerprint ? known : parseRow(agent, sessionId, json, fingerprint));
    }
  });
  return rows;
}

export function readState(agent: Owner, previous?: StateSnapshot, thorough = false): StateSnapshot {
  return readOnly(statePath(agent.home), (db) => {
    const live = readLiveChats(db, previous?.live, thorough);
    letWritersIn(db);
    const rows = goalRows(db, agent, previous);
    const chatOf = chatReader(db);
    let lockedAt = performance.now();

    function withChat(goal: StoredGoal, isNew: boolean): StoredGoal {
      const isLive = goal.group === "active" || goal.group === "waiting" || goal.sessionId === live.chats[0]?.id;
      if (!isNew && !isLive && (!thorough || (goal.group === null && goal.chat?.endedAt))) return goal;
      if (performance.now() - lockedAt > LONGEST_LOCK) {
        letWritersIn(db);
        lockedAt = performance.now();
      }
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

    for (const [sessionId, row] of rows) {
      if (!("goal" in row)) continue;
      const goal = withChat(row.goal, row !== previous?.rows.get(sessionId));
      if (goal !== row.goal) rows.set(sessionId, { fingerprint: row.fingerprint, goal });
    }
    return { rows, live };
  });
}

const wasCompressed = (goal: StoredGoal) => goal.chat?.endReason === "compression";

/** Of two copies of one goal, whether the first is the one that Hermes carried forward. */
function supersedes(goal: StoredGoal, twin: StoredGoal): boolean {
  if ((goal.group === null) !== (twin.group === null)) return goal.group !== null;
  if (wasCompressed(goal) !== wasCompressed(twin)) return wasCompressed(twin);
  return (goal.record.last_turn_at ?? 0) >= (twin.record.last_turn_at ?? 0);
}

/** Each goal once, without the leftovers of compression. */
export function distinctGoals(snapshot: StateSnapshot | undefined): StoredGoal[] {
  const byId = new Map<string, StoredGoal>();
  const copied = new Set<string>();
  const turnOf = ({ id, record }: StoredGoal) => `${id}@${record.last_turn_at}`;
  for (const row of snapshot?.rows.values() ?? []) {
    if (!("goal" in row)) continue;
    if (row.goal.group === null && row.goal.record.last_verdict === "done") copied.add(turnOf(row.goal));
    if (row.goal.group === null && wasCompressed(row.goal)) continue;
    const twin = byId.get(row.goal.id);
    if (!twin || supersedes(row.goal, twin)) byId.set(row.goal.id, row.goal);
  }
  return [...byId.values()].map((goal) => (copied.size && copied.has(turnOf(goal)) ? standingOfCopy(goal) : goal));
}

export function rowProblems(snapshot: StateSnapshot | undefined): string[] {
  return [...(snapshot?.rows.values() ?? [])].flatMap((row) => ("problem" in row ? row.problem : []));
}

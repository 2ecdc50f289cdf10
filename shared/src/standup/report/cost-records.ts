import type { ChatUsage, UsageReader } from "../../hermes/chat-usage.ts";
import type { Agent } from "../../hermes/team.ts";
import { type Cost, costOf, increase, isUsed, MEASURES, NO_USAGE, type Usage, usageOf } from "../../model/cost.ts";
import type { Period } from "../../model/period.ts";
import { readCursor, saveCursor } from "../../server/cursors.ts";
import type { Store } from "../../server/store.ts";
import { addTally, tallyOf } from "../../server/tallies.ts";

/** The most that a chat had used before a restore took it back, and the time whose messages that restore removed. */
interface Peak {
  total: Usage;
  after: number;
  until: number;
}

/** A chat whose totals differ from those in the store. */
export interface Change {
  chat: ChatUsage;
  added: Usage;
  /** The times that share what was added. None when it was spent before recording began. */
  times: number[];
  peak?: Peak | null;
}

const VALUES = MEASURES.map((measure) => `:${measure}`).join();

// Two profiles can give one id to different chats, as when a cloned job runs in both.
const keyOf = ({ id, startedAt }: ChatUsage) => `${id}@${startedAt}`;

const peakName = (agent: Agent, chat: ChatUsage) => `cost-peak:${agent.key}:${keyOf(chat)}`;
const isSame = (a: Usage, b: Usage) => MEASURES.every((measure) => a[measure] === b[measure]);

/** What the chat has added since the last look; undefined when its totals stand. A copy adds only what is its own. */
export function addedBy(store: Store, agent: Agent, chat: ChatUsage, reader: UsageReader, lookedAt: number) {
  const seen = store
    .sql<Usage & { agentKey: string }>("SELECT * FROM chat_totals WHERE chat = ? ORDER BY agentKey = ? DESC LIMIT 1")
    .get(keyOf(chat), agent.key);
  const isNew = seen?.agentKey !== agent.key;
  if (!seen || isNew) return { chat, added: increase(seen ?? NO_USAGE, chat.total), isNew };
  if (isSame(seen, chat.total)) return undefined;
  const peak = readCursor<Peak | null>(store, peakName(agent, chat));
  // The newer database is back, and what it holds was counted before.
  const isBack = peak && (isSame(peak.total, chat.total) || reader.hasMessageBetween(chat.id, peak.after, peak.until));
  const added = increase(isBack ? peak.total : seen, chat.total);
  if (!isBack && chat.total.tokens >= seen.tokens) return { chat, added, isNew };
  const total = peak && peak.total.tokens > seen.tokens ? peak.total : usageOf((measure) => seen[measure]);
  const next = { total, after: chat.lastAt + 1, until: lookedAt };
  return { chat, added, isNew, peak: total.tokens > chat.total.tokens ? next : null };
}

/** Inside a write. */
export function saveChange(store: Store, agent: Agent, { chat, added, times, peak }: Change): void {
  if (peak !== undefined) saveCursor(store, peakName(agent, chat), peak);
  const whose = { chat: keyOf(chat), key: agent.key };
  store.sql(`REPLACE INTO chat_totals VALUES (:chat, :key, ${VALUES})`).run({ ...whose, ...chat.total });
  for (const at of times) {
    for (const measure of MEASURES) addTally(store, agent.name, measure, at, added[measure] / times.length);
  }
  if (times.length > 0 || !isUsed(added)) return;
  store
    .sql(`REPLACE INTO early_usage VALUES (:key, :lastAt, :chat, :firstAt, ${VALUES})`)
    .run({ ...whose, ...added, firstAt: Math.floor(chat.startedAt), lastAt: Math.floor(chat.lastAt) });
}

const WITHIN = "firstAt >= :since AND lastAt < :until";
const EARLY = `SELECT ${MEASURES.map((measure) => `total(${measure}) FILTER (WHERE ${WITHIN}) AS ${measure}`)},
    count(*) FILTER (WHERE NOT (${WITHIN}) AND usd + unpricedTokens > 0) AS undated
  FROM early_usage WHERE agentKey = :key AND lastAt >= :since AND firstAt < :until`;

/** Inside a read. What a chat spent before recording began counts only if all of that chat lies in the period. */
export function costIn(store: Store, agent: Pick<Agent, "name" | "key">, period: Period, isCaughtUp: boolean): Cost {
  const early = store.sql<Usage & { undated: number }>(EARLY).get({ key: agent.key, ...period });
  const usage = usageOf((measure) => tallyOf(store, agent.name, measure, period) + (early?.[measure] ?? 0));
  return costOf(usage, !isCaughtUp || Boolean(early?.undated));
}

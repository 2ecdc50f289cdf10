import { type Message, questionsIn } from "../model/chat-turn.ts";
import type { Said } from "../model/details.ts";
import { maskSecrets } from "../model/secrets.ts";
import { iso } from "../model/time.ts";
import { isHermesNotice, requestIn } from "../model/user-message.ts";
import { messageReader } from "./messages.ts";
import type { Profile } from "./profiles.ts";
import { readOnly } from "./read-only.ts";
import { statePath } from "./state-db.ts";

const MESSAGES = 6;
const ROWS = 600;
const LENGTH = { lastWords: 12_000, earlier: 2000 };
const LONGEST_READ = 200_000;

const THOUGHTS = /<(think|thinking|reasoning|REASONING_SCRATCHPAD)>[\s\S]*?(?:<\/\1>|$)/g;
// Anchored to a key of the result itself, and not the text with which Hermes stands in for a missing answer.
const ANSWERS = /(?<!\\)"user_response": ?("(?!\[user did not|\[clarify prompt|The user did not)(?:[^"\\]|\\.)+")/g;

/** What is asked usually stands at the end, so a long message loses its middle. */
function shortened(text: string, limit: number): string {
  const whole = maskSecrets(text).trim();
  if (whole.length <= limit) return whole;
  return `${whole.slice(0, limit / 3)}\n\n[…]\n\n${whole.slice((-2 * limit) / 3)}`.replace(/\p{Surrogate}/gu, "");
}

function wordsIn(row: Message, whole: () => string): string {
  if (row.role === "user") return row.words ? requestIn(row.words) : "";
  if (row.role === "tool")
    return [...row.content.matchAll(ANSWERS)].map(([, text]) => JSON.parse(`${text}`)).join("\n");
  if (row.failure !== null || isHermesNotice(row.content)) return "";
  return [row.content && whole().replace(THOUGHTS, ""), ...questionsIn(row)].filter(Boolean).join("\n\n");
}

/** The last few things that the user and the agent said to each other, oldest first. */
export function lastSaid({ name, home }: Profile, sessionId: string): Said[] {
  return readOnly(statePath(home), (db) => {
    const said: Said[] = [];
    const content = () =>
      db.prepare<[number], string>(`SELECT substr(content, 1, ${LONGEST_READ}) FROM messages WHERE rowid = ?`).pluck();
    for (const row of messageReader(db)?.of(sessionId, "newest", ROWS) ?? []) {
      // There the user's place is taken by the job's prompt.
      if (row.role === "user" && sessionId.startsWith("cron_")) continue;
      const by = row.role === "assistant" ? "agent" : "user";
      const isLast = by === "agent" && !said.some((later) => later.by === "agent");
      const words = wordsIn(row, () => String(content().get(row.id)));
      const text = shortened(words, isLast ? LENGTH.lastWords : LENGTH.earlier);
      if (text) said.unshift({ by, author: by === "agent" ? name : "You", text, at: iso(row.at || null) });
      if (said.length === MESSAGES) break;
    }
    return said;
  });
}

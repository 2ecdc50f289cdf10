// Hermes puts these in front of what the user wrote, or stores them alone.
const LEADING_NOTE = /^\s*\[(?:Note:|System note:|Replying to\b)[\s\S]*?\](?=[ \t\r]*\n|\s*$)/i;
// In a chat that several people share, it also goes before Hermes's own notices.
const SENDER = /^\s*\[(?:[^[\]\n]|\[[^[\]\n]*\]){1,240}\] /;
const AFTER_CHANNEL_HISTORY = "\n\n[New message]\n";

const HERMES_NOTICE =
  /^\s*(?:\[(?:System(?: \w+)?:|Note: |IMPORTANT: (?!The user has invoked)|CONTEXT (?:COMPACTION|SUMMARY)|PRIOR CONTEXT|STILL IN PROGRESS|Skills pruned|Continuing toward|Your active task list|Cron delivery|Cronjob\b|Delivered from|ASYNC DELEGATION|Background process|Session was just handed off|Heartbeat|\/loop|kanban\])|Message from 🤖|You've reached the maximum number of tool-calling|You just executed tool calls but|Continue from the compressed conversation)/i;

/** Goes before the words that the user sends through us. */
export const DASHBOARD_PREFIX = "Reply from the dashboard: ";

export const isHermesNotice = (text: string) => HERMES_NOTICE.test(text);

function withoutNotes(text: string): string | null {
  let rest = text;
  while (LEADING_NOTE.test(rest)) rest = rest.replace(LEADING_NOTE, "");
  return isHermesNotice(rest) ? null : rest;
}

/** What a person wrote in a message stored with the role `user`. Null when it is Hermes's or another agent's. */
export function userWords(content: string): string | null {
  const signed = withoutNotes(content)?.split(AFTER_CHANNEL_HISTORY).at(-1);
  const words = signed && withoutNotes(signed.replace(SENDER, ""))?.trim();
  return (words?.startsWith(DASHBOARD_PREFIX) ? words.slice(DASHBOARD_PREFIX.length) : words) || null;
}

export const writtenByUser = (content: string) => userWords(content) !== null;

const SKILL = /^\[IMPORTANT: The user has invoked the "([^"]+)" skill/;
const WITH_IMAGES = "\0json:";

/** A person's words as a name for their chat, without what Hermes wraps round a skill or an image. */
export function requestIn(words: string): string {
  const skill = SKILL.exec(words)?.[1];
  if (skill) return `/${skill}`;
  if (!words.startsWith(WITH_IMAGES)) return words;
  const text = /"text": ?("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-f]{4})+")/u.exec(words)?.[1];
  return text ? JSON.parse(text) : "An image";
}

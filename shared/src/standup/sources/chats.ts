import type { Agent } from "../../hermes/team.ts";
import { MINUTE, soonestAfter } from "../../model/time.ts";
import { untilChanged } from "../../server/memo.ts";
import type { Suite } from "../../server/suite.ts";
import { eachAgent } from "../each-agent.ts";
import { type ItemSource, readingOf, type SourceReading } from "../source.ts";

const COUNTS_AS_WORK = 10 * MINUTE;

function watchChats({ name, state }: Agent): ItemSource["read"] {
  const cached = untilChanged<SourceReading>();
  return (now) => {
    const chat = state.current().value?.latestChat;
    const at = chat?.lastMessageAt ?? 0;
    // By the minute, so that pages do not refetch for each message of a working agent.
    return cached([chat?.id, chat?.title, Math.floor(at / MINUTE)], now, () => {
      if (!chat) return readingOf({});
      const title = chat.title ?? (chat.id.startsWith("cron_") ? "a cron job" : "untitled");
      const working = Number(now < at + COUNTS_AS_WORK);
      return readingOf({
        activities: [{ agent: name, kind: "chat", title, working, at: at || null }],
        validUntil: soonestAfter(now, [at + COUNTS_AS_WORK]),
      });
    });
  };
}

export const chatSource = (suite: Suite) => eachAgent(suite, watchChats);

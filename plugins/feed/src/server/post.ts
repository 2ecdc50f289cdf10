import { randomUUID } from "node:crypto";
import { StandupError } from "@standup/shared/model/errors.ts";
import { HOUR } from "@standup/shared/model/time.ts";
import { refuseIfLeftOut } from "@standup/shared/server/left-out.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { digest } from "@standup/shared/system/digest.ts";
import type { Card } from "../model/card.ts";
import type { Post } from "../model/post.ts";
import { type CardRow, findCard, toCard } from "./card-rows.ts";
import { saveCard } from "./card-writes.ts";

export function postCard(suite: Suite, agent: string, sessionId: string | null, post: Post): Card {
  const { store, team, now } = suite;
  refuseIfLeftOut(suite, agent);
  const { postsPerHour } = team.roster().settings.feed;
  const { title, body, icon, link } = post;
  return store.write(() => {
    const recent = store
      .sql<number>("SELECT count(*) FROM cards WHERE agent = ? AND position > ? AND source = 'agent'")
      .pluck();
    if ((recent.get(agent, (now() - HOUR) * 1000) ?? 0) >= postsPerHour) {
      throw new StandupError(
        "limit",
        `${agent} has posted ${postsPerHour} cards in the last hour, which is the limit. Gather further news into one card and post it later.`,
      );
    }
    const id = digest(randomUUID());
    const linkCard = link && {
      url: link.url,
      title: link.title || null,
      subtitle: link.subtitle || null,
      status: link.status || null,
    };
    const card = { id, agent, sessionId, title, body, icon: icon || null, link: linkCard, at: now() };
    saveCard(store, { ...card, source: "agent", outcome: "info", label: "Update" }, { news: true });
    return toCard(findCard(store, id) as CardRow);
  });
}

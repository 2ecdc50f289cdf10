import { plainLine } from "@standup/shared/model/text.ts";
import { iso } from "@standup/shared/model/time.ts";
import { defineTool } from "@standup/shared/server/tool.ts";
import * as z from "zod";
import { postSchema } from "../model/post.ts";
import { type CardRow, timeOf } from "./card-rows.ts";
import { postCard } from "./post.ts";

export const FEED_NOTE =
  "[Feed: tool feed_post shows the user a result worth keeping. If not listed, use tool search.]";

const CARDS_READ = 10;

export const feedTools = [
  defineTool({
    name: "feed_post",
    description:
      "Post a card to the user's Feed: a finished result or finding worth keeping, not progress chatter. Ended goals, kanban tasks and cron runs get a card by themselves, so do not repeat those.",
    parameters: postSchema,
    run: (suite, { agent, sessionId }, post) => ({ posted: postCard(suite, agent, sessionId, post).id }),
  }),
  defineTool({
    name: "feed_read",
    description: "Read your own recent Feed cards with the user's thumbs up or down, to learn what they find useful.",
    parameters: z.object({
      limit: z.coerce.number().int().min(1).max(50).nullish().describe(`How many cards; ${CARDS_READ} unless given`),
      only_reacted: z.boolean().nullish().describe("Only cards that got a thumb"),
    }),
    run({ store }, { agent }, { limit, only_reacted }) {
      const query =
        "SELECT * FROM cards WHERE agent = ? AND (reaction IS NOT NULL OR ?) ORDER BY position DESC LIMIT ?";
      const rows = store.read(() => store.sql<CardRow>(query).all(agent, Number(!only_reacted), limit ?? CARDS_READ));
      const cards = rows.map((row) => ({
        at: `${iso(timeOf(row)).slice(0, 16)}Z`,
        source: row.source,
        outcome: row.outcome,
        title: row.title,
        body: plainLine(row.body, 160),
        reaction: row.reaction,
        muted: row.muted ? true : undefined,
      }));
      return { cards };
    },
  }),
];

import { readFileSync } from "node:fs";
import { type Format, say, show } from "@standup/shared/cli/output.ts";
import { table, titled } from "@standup/shared/cli/table.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { ago } from "@standup/shared/model/ago.ts";
import { StandupError } from "@standup/shared/model/errors.ts";
import { agentName, parseInput } from "@standup/shared/model/fields.ts";
import { Store } from "@standup/shared/server/store.ts";
import { createSuite } from "@standup/shared/server/suite.ts";
import * as z from "zod";
import type { Card } from "../model/card.ts";
import { postSchema } from "../model/post.ts";
import { cardFilter, listMutes, selectCards, toCard, unreadCount } from "../server/card-reads.ts";
import * as cards from "../server/card-writes.ts";
import { Collector } from "../server/collect/collector.ts";
import { postCard } from "../server/post.ts";

interface ListOptions extends Format {
  limit: number;
  search?: string;
  unread?: boolean;
}

type PostOptions = Format &
  Partial<
    Record<"agent" | "title" | "body" | "bodyFile" | "icon" | `link${"" | "Title" | "Subtitle" | "Status"}`, string>
  >;

const row = (card: Card) => [
  `${card.unread ? "•" : "·"} ${card.id}`,
  ago(card.at, Date.now()),
  card.agent,
  card.label + (card.count > 1 ? ` ×${card.count}` : ""),
  card.title,
  card.body,
];

export function list(context: HermesContext, { unread = false, ...options }: ListOptions): void {
  const filter = { ...parseInput(cardFilter, { ...options, q: options.search }), unread };
  const suite = createSuite(context);
  const { store, team } = suite;
  const collector = new Collector(suite, "command");
  collector.collect();
  const result = store.read(() => ({
    cards: selectCards(store, filter, options.limit).map(toCard),
    unread: unreadCount(store),
    problems: [...team.problems, ...collector.problems],
  }));
  const empty = "No cards. They appear when a goal ends, a kanban task stops or a cron job reports.";
  show(options, result, () =>
    result.cards.length > 0 ? `${table(result.cards.map(row))}\n${result.unread} unread` : empty,
  );
}

export function post(context: HermesContext, options: PostOptions): void {
  const { bodyFile, link: url, linkTitle: title, linkSubtitle: subtitle, linkStatus: status } = options;
  if (!url && (title ?? subtitle ?? status))
    throw new StandupError("invalid", "A link's title, subtitle and status need --link URL.");
  const body = bodyFile ? new TextDecoder().decode(readFileSync(bodyFile === "-" ? 0 : bodyFile)) : options.body;
  const link = url === undefined ? undefined : { url, title, subtitle, status };
  const { agent, ...content } = parseInput(z.object({ agent: agentName, ...postSchema.shape }), {
    ...options,
    body,
    link,
  });
  const card = postCard(createSuite(context), agent, null, content);
  show(options, card, () => `Posted ${card.id}`);
}

export function react({ root }: HermesContext, id: string, reaction: "up" | "down" | "none", format: Format): void {
  const saved = reaction === "none" ? null : reaction;
  cards.react(new Store(root), id, saved);
  show(format, { id, reaction: saved }, () => "Saved.");
}

export function readAll(context: HermesContext): void {
  cards.markAllRead(new Store(context.root));
  say("All cards are marked read.");
}

export function mute({ root }: HermesContext, cardId: string): void {
  cards.muteJobOf(new Store(root), cardId);
  say("Muted. The job's failures still show.");
}

export function mutes({ root }: HermesContext, format: Format): void {
  const muted = listMutes(new Store(root));
  show(format, { mutes: muted }, () =>
    titled(
      "Muted jobs",
      muted.map(({ agent, jobId, name }) => [agent, jobId, name]),
    ),
  );
}

export function unmute({ root }: HermesContext, agent: string, jobId: string): void {
  cards.unmute(new Store(root), { agent, jobId });
  say("Unmuted.");
}

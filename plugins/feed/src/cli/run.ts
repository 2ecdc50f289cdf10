import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { type Format, say, show } from "@standup/shared/cli/output.ts";
import { table, titled } from "@standup/shared/cli/table.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { hermesTimeZone } from "@standup/shared/hermes/time-zone.ts";
import { ago } from "@standup/shared/model/ago.ts";
import { StandupError } from "@standup/shared/model/errors.ts";
import { agentName, parseInput } from "@standup/shared/model/fields.ts";
import { timeAt, when } from "@standup/shared/model/period.ts";
import { counted } from "@standup/shared/model/text.ts";
import { Store } from "@standup/shared/server/store.ts";
import { createSuite } from "@standup/shared/server/suite.ts";
import * as z from "zod";
import type { Card } from "../model/card.ts";
import { cardFilter, timed } from "../model/card-filter.ts";
import { postSchema } from "../model/post.ts";
import { listMutes, selectCards, unreadCount, visible } from "../server/card-reads.ts";
import { deleteCard, pruneCards } from "../server/card-removal.ts";
import { toCard } from "../server/card-rows.ts";
import * as cards from "../server/card-writes.ts";
import { Collector } from "../server/collect/collector.ts";
import { postCard } from "../server/post.ts";
import { markAllRead } from "../server/unread.ts";

interface ListOptions extends Format {
  limit: number;
  search?: string;
  since?: string;
  until?: string;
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

function readBody(path: string): string {
  const bytes = readFileSync(path === "-" ? 0 : path);
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  throw new StandupError("invalid", `${path === "-" ? "Standard input" : path} is not UTF-8 text. Save it as UTF-8.`);
}

export function list(context: HermesContext, { unread = false, ...options }: ListOptions): void {
  const timeZone = (options.since ?? options.until) && hermesTimeZone(context);
  const filter = { ...timed(parseInput(cardFilter, { ...options, q: options.search, timeZone }), Date.now()), unread };
  const suite = createSuite(context);
  const { store, team } = suite;
  const collector = new Collector(suite, "command");
  collector.collect();
  const result = store.read(() => ({
    cards: selectCards(store, visible(suite, filter), options.limit).map(toCard),
    unread: unreadCount(store, visible(suite)),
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
  const body = bodyFile ? readBody(bodyFile) : options.body;
  const link = url === undefined ? undefined : { url, title, subtitle, status };
  const { agent, ...content } = parseInput(z.object({ agent: agentName, ...postSchema.shape }), {
    ...options,
    body,
    link,
  });
  const card = postCard(createSuite(context), agent, null, content);
  show(options, card, () => `Posted ${card.id}`);
}

export function react(context: HermesContext, id: string, reaction: "up" | "down" | "none", format: Format): void {
  const saved = reaction === "none" ? null : reaction;
  cards.react(createSuite(context), id, saved);
  show(format, { id, reaction: saved }, () => "Saved.");
}

export function remove(context: HermesContext, id: string, format: Format): void {
  deleteCard(createSuite(context), id);
  show(format, { deleted: id }, () => "Deleted for good.");
}

export async function prune(context: HermesContext, options: Format & { before: string }): Promise<void> {
  const { before } = parseInput(z.object({ before: when }), options);
  const calendar = { now: Date.now(), timeZone: hermesTimeZone(context) };
  const result = await pruneCards(new Store(context.root), timeAt(before, "since", calendar));
  const space = result.pending
    ? ". Their space comes back in the background"
    : ` and freed ${(result.freedBytes / 1e6).toFixed(1)} MB`;
  show(options, result, () => `Removed ${counted(result.removed, "card")}${space}.`);
}

export function readAll(context: HermesContext): void {
  const suite = createSuite(context);
  markAllRead(suite.store, visible(suite));
  say("All cards are marked read.");
}

export function mute(context: HermesContext, cardId: string): void {
  cards.muteJobOf(createSuite(context), cardId);
  say("Muted. The job's failures still show.");
}

export function mutes(context: HermesContext, format: Format): void {
  const muted = listMutes(createSuite(context));
  show(format, { mutes: muted }, () =>
    titled(
      "Muted jobs",
      muted.map(({ agent, jobId, name }) => [agent, jobId, name]),
    ),
  );
}

export function unmute(context: HermesContext, agent: string, jobId: string): void {
  cards.unmute(createSuite(context), { agent, jobId });
  say("Unmuted.");
}

import { StandupError } from "@standup/shared/model/errors.ts";
import { maskAndClip, maskSecrets } from "@standup/shared/model/secrets.ts";
import { INDEX_CARD, indexEntry } from "@standup/shared/server/card-index.ts";
import { refuseIfLeftOut } from "@standup/shared/server/left-out.ts";
import type { Store } from "@standup/shared/server/store.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { BODY_LIMIT, type Draft, type Link, type Mute, type Reaction, TITLE_LIMIT } from "../model/card.ts";
import { type CardRow, getVisibleCard, KEPT_UNREAD, positionAt } from "./card-rows.ts";

const COLUMNS =
  "position id source outcome agent unread muted arrival reaction count firstAt sessionId jobId board taskId eventId ideaId icon label note link title body code verbatim".split(
    " ",
  );
const INSERT = `INSERT INTO cards (${COLUMNS.join()}) VALUES (${COLUMNS.map((name) => `:${name}`).join()})`;
const UNSET = {
  code: null,
  sessionId: null,
  jobId: null,
  board: null,
  taskId: null,
  eventId: null,
  ideaId: null,
};

/** The next place in the card's millisecond, or the first free one after it. */
function freePosition(store: Store, at: number): number {
  const lastTaken = store
    .sql<number | null>("SELECT max(position) FROM cards WHERE position BETWEEN ? AND ? + 999")
    .pluck();
  for (let start = positionAt(at); ; start += 1000) {
    const position = (lastTaken.get(start, start) ?? start - 1) + 1;
    if (position < start + 1000) return position;
  }
}

export const isMuted = (store: Store, { agent, jobId }: Pick<Draft, "agent" | "jobId">) =>
  store.sql("SELECT 1 FROM mutes WHERE agent = ? AND jobId = ?").get(agent, jobId) !== undefined;

const maskedLink = (link: Link) =>
  Object.fromEntries(Object.entries(link).map(([key, text]) => [key, text && maskSecrets(text)]));

export function deleteRow(store: Store, { position }: { position: number }): void {
  store.sql("DELETE FROM cards WHERE position = ?").run(position);
  store.sql("DELETE FROM card_words WHERE rowid = ?").run(BigInt(position));
}

/** The `unread` that leaves a card as it was, on a shelf that may have been marked read at another time. */
export function carriedUnread(store: Store, card: CardRow, shelf: Pick<Draft, "agent" | "source" | "outcome">): number {
  if (!card.isUnread) return 0;
  const query = "SELECT readThrough FROM shelves WHERE agent = :agent AND source = :source AND outcome = :outcome";
  return card.unread > (store.sql<number>(query).pluck().get(shelf) ?? 0) ? card.unread : KEPT_UNREAD;
}

/**
 * Saves a card inside a write, in place of `earlier` if its story has moved on. The thumb always stays. Only news
 * turns a card unread.
 */
export function saveCard(
  store: Store,
  draft: Draft,
  options: { news: boolean; earlier?: CardRow; count?: number },
): void {
  const { news, earlier } = options;
  if (earlier) deleteRow(store, earlier);
  const muted = draft.jobId && draft.outcome !== "failure" && (earlier ? earlier.muted : isMuted(store, draft));
  const arrival = earlier && !news ? earlier.arrival : store.revisions().feed + 1;
  const unread = news ? arrival : earlier ? carriedUnread(store, earlier, draft) : 0;
  const row = {
    ...UNSET,
    ...draft,
    position: freePosition(store, draft.at),
    title: maskAndClip(draft.title, TITLE_LIMIT),
    body: maskAndClip(draft.body, BODY_LIMIT),
    verbatim: draft.verbatim ? 1 : 0,
    note: draft.note ? maskSecrets(draft.note) : null,
    icon: draft.icon ? maskSecrets(draft.icon) : null,
    link: draft.link ? JSON.stringify(maskedLink(draft.link)) : null,
    muted: muted ? 1 : 0,
    unread: muted ? 0 : unread,
    arrival,
    reaction: earlier?.reaction ?? null,
    count: options.count ?? earlier?.count ?? 1,
    firstAt: earlier?.firstAt ?? Math.floor(draft.at),
  };
  store.sql(INSERT).run(row);
  store.sql(INDEX_CARD).run(...indexEntry(row));
}

/** A thumb also means that the card was read. */
export function react(suite: Suite, id: string, reaction: Reaction): void {
  const update = "UPDATE cards SET reaction = ?, unread = 0 WHERE id = ?";
  suite.store.write(() => suite.store.sql(update).run(reaction, getVisibleCard(suite, id).id));
}

export function muteJobOf(suite: Suite, cardId: string): void {
  const { store } = suite;
  store.write(() => {
    const card = getVisibleCard(suite, cardId);
    if (!card.jobId) throw new StandupError("invalid", "Only a cron job's cards can be muted.");
    store.sql("REPLACE INTO mutes VALUES (?, ?, ?)").run(card.agent, card.jobId, card.title);
  });
}

/** What the job reported while muted comes back, already read. */
export function unmute(suite: Suite, { agent, jobId }: Omit<Mute, "name">): void {
  const { store } = suite;
  refuseIfLeftOut(suite, agent);
  store.write(() => {
    const removed = store.sql("DELETE FROM mutes WHERE agent = ? AND jobId = ?").run(agent, jobId);
    if (removed.changes === 0) throw new StandupError("not-found", `${agent} has no muted job ${jobId}.`);
    store.sql("UPDATE cards SET muted = 0 WHERE muted = 1 AND agent = ? AND jobId = ?").run(agent, jobId);
  });
}

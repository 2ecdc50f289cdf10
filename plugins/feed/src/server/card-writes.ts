import { StandupError } from "@standup/shared/model/errors.ts";
import { maskAndClip, maskSecrets } from "@standup/shared/model/secrets.ts";
import { plainLine } from "@standup/shared/model/text.ts";
import { digest } from "@standup/shared/server/digest.ts";
import type { Store } from "@standup/shared/server/store.ts";
import { BODY_LIMIT, type Draft, type Link, type Mute, type Reaction, TITLE_LIMIT } from "../model/card.ts";
import { indexedWords } from "../model/search-words.ts";

export interface CardRow extends Required<Omit<Draft, "at" | "link">> {
  position: number;
  link: string | null;
  unread: number;
  muted: number;
  arrival: number;
  reaction: Reaction;
  count: number;
  firstAt: number;
}

const COLUMNS =
  "position id source outcome agent unread muted arrival reaction count firstAt sessionId jobId board taskId eventId ideaId icon label note link title body".split(
    " ",
  );
const INSERT = `INSERT INTO cards (${COLUMNS.join()}) VALUES (${COLUMNS.map((name) => `:${name}`).join()})`;
const UNSET = {
  note: null,
  icon: null,
  sessionId: null,
  jobId: null,
  board: null,
  taskId: null,
  eventId: null,
  ideaId: null,
};

export const FACETS = ["agent", "source", "outcome"] as const;

/** A filter as one searchable word, so the text index also serves any mix of filters. */
export const facet = (name: (typeof FACETS)[number], value: string) => digest(name, value).slice(0, 10);

export const timeOf = ({ position }: CardRow) => Math.floor(position / 1000);

export const findCard = (store: Store, id: string) => store.sql<CardRow>("SELECT * FROM cards WHERE id = ?").get(id);
export const hasCard = (store: Store, id: string) =>
  store.sql("SELECT 1 FROM cards WHERE id = ?").get(id) !== undefined;
export const noSuchCard = (id: string) => new StandupError("not-found", `There is no card ${plainLine(id, 60)}.`);

/** The next place in the card's millisecond, or the first free one after it. */
function freePosition(store: Store, at: number): number {
  const lastTaken = store
    .sql<number | null>("SELECT max(position) FROM cards WHERE position BETWEEN ? AND ? + 999")
    .pluck();
  for (let start = Math.floor(at) * 1000; ; start += 1000) {
    const position = (lastTaken.get(start, start) ?? start - 1) + 1;
    if (position < start + 1000) return position;
  }
}

export const isMuted = (store: Store, { agent, jobId }: Pick<Draft, "agent" | "jobId">) =>
  store.sql("SELECT 1 FROM mutes WHERE agent = ? AND jobId = ?").get(agent, jobId) !== undefined;

/** Whether a card that is not known by its id already tells of this kanban event. */
export function tellsEvent(store: Store, { at, board, taskId, eventId }: Omit<Draft, "id">): boolean {
  const query = `SELECT 1 FROM cards WHERE position BETWEEN :start AND :start + 999999
    AND board = :board AND taskId = :taskId AND eventId = :eventId`;
  return store.sql(query).get({ start: Math.floor(at) * 1000, board, taskId, eventId }) !== undefined;
}

const maskedLink = (link: Link) =>
  Object.fromEntries(Object.entries(link).map(([key, text]) => [key, text && maskSecrets(text)]));

function insertRow(store: Store, row: CardRow): void {
  store.sql(INSERT).run(row);
  const link: Partial<Link> = JSON.parse(row.link ?? "{}");
  const words = [row.title, row.body, row.label, row.note, row.agent, ...Object.values(link)].join("\n");
  const facets = FACETS.map((name) => facet(name, row[name])).join(" ");
  store
    .sql("INSERT INTO card_words (rowid, words, facets) VALUES (?, ?, ?)")
    .run(BigInt(row.position), indexedWords(words), facets);
}

function deleteRow(store: Store, { position }: CardRow): void {
  store.sql("DELETE FROM cards WHERE position = ?").run(position);
  store.sql("DELETE FROM card_words WHERE rowid = ?").run(BigInt(position));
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
  insertRow(store, {
    ...UNSET,
    ...draft,
    position: freePosition(store, draft.at),
    title: maskAndClip(draft.title, TITLE_LIMIT),
    body: maskAndClip(draft.body, BODY_LIMIT),
    icon: draft.icon ? maskSecrets(draft.icon) : null,
    link: draft.link ? JSON.stringify(maskedLink(draft.link)) : null,
    muted: muted ? 1 : 0,
    unread: !muted && (news || earlier?.unread) ? 1 : 0,
    arrival: earlier && !news ? earlier.arrival : store.revisions().feed + 1,
    reaction: earlier?.reaction ?? null,
    count: options.count ?? earlier?.count ?? 1,
    firstAt: earlier?.firstAt ?? Math.floor(draft.at),
  });
}

/** A thumb also means that the card was read. */
export function react(store: Store, id: string, reaction: Reaction): void {
  const update = "UPDATE cards SET reaction = ?, unread = 0 WHERE id = ?";
  if (store.write(() => store.sql(update).run(reaction, id).changes) === 0) throw noSuchCard(id);
}

export function setUnread(store: Store, id: string, unread: boolean): void {
  const update = "UPDATE cards SET unread = ? WHERE id = ? AND muted = 0";
  if (store.write(() => store.sql(update).run(Number(unread), id).changes) === 0) throw noSuchCard(id);
}

/** Cards that arrived after `revision` stay unread: the reader has not been shown them. */
export function markAllRead(store: Store, revision = Number.MAX_SAFE_INTEGER): void {
  store.write(() => store.sql("UPDATE cards SET unread = 0 WHERE unread = 1 AND arrival <= ?").run(revision));
}

export function muteJobOf(store: Store, cardId: string): void {
  store.write(() => {
    const card = findCard(store, cardId);
    if (!card) throw noSuchCard(cardId);
    if (!card.jobId) throw new StandupError("invalid", "Only a cron job's cards can be muted.");
    store.sql("REPLACE INTO mutes VALUES (?, ?, ?)").run(card.agent, card.jobId, card.title);
  });
}

/** What the job reported while muted comes back, already read. */
export function unmute(store: Store, { agent, jobId }: Omit<Mute, "name">): void {
  store.write(() => {
    const removed = store.sql("DELETE FROM mutes WHERE agent = ? AND jobId = ?").run(agent, jobId);
    if (removed.changes === 0) throw new StandupError("not-found", `${agent} has no muted job ${jobId}.`);
    store.sql("UPDATE cards SET muted = 0 WHERE muted = 1 AND agent = ? AND jobId = ?").run(agent, jobId);
  });
}

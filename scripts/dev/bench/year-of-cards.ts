import { DAY } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { openDatabase } from "@standup/shared/system/sqlite.ts";
import { A_YEAR, type Dice } from "@standup/test/fleets.ts";
import { copyRows, numbered } from "./copy-rows.ts";
import { fillFeed } from "./history.ts";

const DIFFERENT_CARDS = 2000;
const MUTED_JOB = "0000000000c1";

/**
 * Like `fillFeed`, but it saves few cards and repeats them, mostly unread. The muted ones are the newest, so that the
 * first page lies behind them all. Returns how many differ.
 */
export async function fillYearOfCards(suite: Suite, agents: string[], total: number, dice: Dice): Promise<number> {
  const { store } = suite;
  const collected = store.read(() => store.sql<number>("SELECT count(*) FROM cards").pluck().get() ?? 0);
  const db = openDatabase(store.path);
  db.exec("CREATE TEMP TABLE collected AS SELECT position FROM cards");
  await fillFeed(suite, agents, collected + DIFFERENT_CARDS, dice);

  db.pragma("synchronous = OFF");
  db.pragma("cache_size = -500000");
  // The index keeps no text, so each card's words are read back from its terms.
  db.exec(`CREATE VIRTUAL TABLE temp.terms USING fts5vocab(main, card_words, instance);
    CREATE TEMP TABLE indexed (place INTEGER PRIMARY KEY, original INTEGER UNIQUE, words, facets);
    INSERT INTO indexed (original, words, facets)
    SELECT doc, group_concat(term, ' ' ORDER BY offset) FILTER (WHERE col = 'words'), group_concat(term, ' ') FILTER (WHERE col = 'facets')
    FROM terms WHERE doc NOT IN collected GROUP BY doc`);

  /** Spreads `cards` evenly from `start`, `gap` microseconds apart, between the places that real cards take. */
  function repeat(cards: number, start: number, gap: number, changes: Record<string, string>): void {
    const copies = Math.round(cards / DIFFERENT_CARDS);
    const position = (place: string) => `${start} + ((n - 1) * ${DIFFERENT_CARDS} + ${place}) * ${gap}`;
    const placed = position("(SELECT place FROM indexed WHERE original = position)");
    const identity = { position: placed, id: `printf('%x', ${placed})`, firstAt: `(${placed}) / 1000` };
    copyRows(db, "cards", "position IN (SELECT original FROM indexed)", copies, { ...identity, ...changes });
    db.exec(`${numbered(copies)} INSERT INTO card_words (rowid, words, facets)
      SELECT ${position("place")}, words, facets FROM copy CROSS JOIN indexed`);
  }

  db.transaction(() => {
    const muted = total * A_YEAR.mutedShare;
    const rest = Math.max(DIFFERENT_CARDS, total - muted - collected - DIFFERENT_CARDS);
    const gap = Math.floor((360 * DAY) / (rest + DIFFERENT_CARDS)) * 1000;
    repeat(rest, (Date.now() - 365 * DAY) * 1000 + 999, gap, { unread: "n % 10 > 0" });
    repeat(muted, Date.now() * 1000, 1, { muted: "1", unread: "0", source: "'cron'", jobId: `'${MUTED_JOB}'` });
    for (const agent of agents) {
      db.prepare("INSERT INTO mutes (agent, jobId, name) VALUES (?, ?, 'Heartbeat')").run(agent, MUTED_JOB);
    }
  })();
  db.pragma("wal_checkpoint(TRUNCATE)");
  db.close();
  return DIFFERENT_CARDS;
}

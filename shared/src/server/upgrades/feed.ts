import { maskSecrets } from "../../model/secrets.ts";
import type { Database } from "../../system/sqlite.ts";
import { INDEX_CARD, type IndexedCard, indexEntry } from "../card-index.ts";
import { oweScrub } from "../erase.ts";

/** Format 3 stored only labels. These are the cards that a later run or event may change. */
const CODES = {
  "Job ran": "ran",
  "Job failed": "failed",
  "Ran, not delivered": "undelivered",
  "Goal stopped for you": "needs-user",
  "Worker crashed": "crashed",
  "Timed out": "timed_out",
  "Worker exited without finishing": "protocol_violation",
  "Worker could not start": "spawn_failed",
  "Gave up": "gave-up",
  "Review requested": "review",
};

const shelve = (row: "NEW" | "OLD", sign: "+" | "-") =>
  `UPDATE shelves SET cardCount = cardCount ${sign} 1, unreadCount = unreadCount ${sign} (${row}.unread > readThrough)
    WHERE agent = ${row}.agent AND source = ${row}.source AND outcome = ${row}.outcome;`;
const ADD_SHELF =
  "INSERT INTO shelves (agent, source, outcome) VALUES (NEW.agent, NEW.source, NEW.outcome) ON CONFLICT DO NOTHING;";

// A shelf holds the cards of one agent, source and outcome. A card is unread while its `unread`, the revision at which
// it turned so, is above its shelf's `readThrough`. Marking a million cards read, or counting them, touches no card.
const SCHEMA = `ALTER TABLE cards ADD COLUMN code TEXT;
  ALTER TABLE cards ADD COLUMN verbatim INTEGER NOT NULL DEFAULT 0;
  UPDATE cards SET code = CASE label ${Object.entries(CODES)
    .map(([label, code]) => `WHEN '${label}' THEN '${code}'`)
    .join(" ")} END;
  CREATE TABLE shelves (
    agent TEXT NOT NULL,
    source TEXT NOT NULL,
    outcome TEXT NOT NULL,
    cardCount INTEGER NOT NULL DEFAULT 0,
    unreadCount INTEGER NOT NULL DEFAULT 0,
    readThrough INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (agent, source, outcome)
  ) WITHOUT ROWID;
  INSERT INTO shelves SELECT agent, source, outcome, count(*), sum(unread), 0 FROM cards GROUP BY 1, 2, 3;
  CREATE TRIGGER shelve_insert AFTER INSERT ON cards BEGIN ${ADD_SHELF} ${shelve("NEW", "+")} END;
  CREATE TRIGGER shelve_delete AFTER DELETE ON cards BEGIN ${shelve("OLD", "-")} END;
  CREATE TRIGGER shelve_update AFTER UPDATE OF agent, source, outcome, unread ON cards
    BEGIN ${shelve("OLD", "-")} ${ADD_SHELF} ${shelve("NEW", "+")} END;
  CREATE TRIGGER shelves_read AFTER UPDATE OF readThrough ON shelves BEGIN UPDATE revisions SET feed = feed + 1; END;
  DROP INDEX cards_unread;
  CREATE INDEX cards_unread ON cards (agent, source, outcome, unread) WHERE unread != 0;
  CREATE INDEX cards_shelf ON cards (agent, source, outcome, muted);
  CREATE INDEX cards_shown ON cards (position) WHERE muted = 0;
  CREATE INDEX cards_split ON cards (board, taskId) WHERE code = 'split';
  -- Enough to know a deleted card again, and none of its text.
  CREATE TABLE deleted_cards (id TEXT PRIMARY KEY, position INTEGER NOT NULL, board TEXT, taskId TEXT, eventId INTEGER);
  CREATE INDEX deleted_tasks ON deleted_cards (taskId);
  -- A deleted idea's id stands for all its cards, also those that were not collected yet.
  CREATE TRIGGER idea_takes_cards AFTER DELETE ON ideas BEGIN
    DELETE FROM card_words WHERE rowid IN (SELECT position FROM cards WHERE ideaId = OLD.id);
    DELETE FROM cards WHERE ideaId = OLD.id;
    INSERT INTO deleted_cards (id, position) VALUES (OLD.id, 0);
  END;`;

const TEXTS = ["title", "body", "note", "icon", "link"];

/** Masks what earlier releases did not know for a secret. */
function maskStored(db: Database): void {
  db.function("masked", (text) => (typeof text === "string" ? maskSecrets(text) : text));
  db.function("masked_link", (link) =>
    typeof link === "string"
      ? JSON.stringify(JSON.parse(link, (_, value) => (typeof value === "string" ? maskSecrets(value) : value)))
      : link,
  );
  const masked = TEXTS.map((name) => (name === "link" ? "masked_link(link)" : `masked(${name})`));
  const changed = db
    .prepare<[], IndexedCard>(
      `UPDATE cards SET (${TEXTS}) = (${masked}) WHERE (${TEXTS}) IS NOT (${masked}) RETURNING *`,
    )
    .all();
  const index = db.prepare(INDEX_CARD);
  for (const card of changed) index.run(...indexEntry(card));
  db.exec("UPDATE mutes SET name = masked(name)");
}

export function upgradeFeed(db: Database): void {
  const wasUsed = db.prepare("SELECT feed FROM revisions").pluck().get() !== 0;
  db.exec(SCHEMA);
  maskStored(db);
  // Also when no card changed: the earlier text of a rewritten card is still in the file.
  if (wasUsed) oweScrub(db);
}

import type { Database } from "../system/sqlite.ts";
import { upgradeFeed } from "./upgrades/feed.ts";
import { upgradeGoals } from "./upgrades/goals.ts";
import { upgradeIdeas } from "./upgrades/ideas.ts";
import { upgradeMarks } from "./upgrades/marks.ts";
import { upgradeProfiles } from "./upgrades/profiles.ts";
import { upgradeReport } from "./upgrades/report.ts";

export type Migration = string | ((db: Database) => void);

/** Counts every change to a table under a topic, so any process can tell cheaply that another one wrote. */
const countChanges = (table: string, topic: string) =>
  ["INSERT", "UPDATE", "DELETE"]
    .map(
      (change) => `CREATE TRIGGER ${table}_${change.toLowerCase()} AFTER ${change} ON ${table}
        BEGIN UPDATE revisions SET ${topic} = ${topic} + 1; END;`,
    )
    .join("\n");

/** Step N takes a store from version N to N + 1. A released step never changes. Times are epoch milliseconds. */
export const MIGRATIONS: readonly Migration[] = [
  `CREATE TABLE revisions (feed INTEGER NOT NULL, ideas INTEGER NOT NULL, marks INTEGER NOT NULL);
  INSERT INTO revisions VALUES (0, 0, 0);

  CREATE TABLE cards (
    position INTEGER PRIMARY KEY, -- the time in microseconds, made unique, so row order is time order
    id TEXT NOT NULL UNIQUE,
    source TEXT NOT NULL,
    outcome TEXT NOT NULL,
    agent TEXT NOT NULL,
    unread INTEGER NOT NULL,
    muted INTEGER NOT NULL DEFAULT 0,
    arrival INTEGER NOT NULL, -- the feed revision at which the card last became news
    reaction TEXT,
    count INTEGER NOT NULL DEFAULT 1,
    firstAt INTEGER NOT NULL,
    sessionId TEXT,
    jobId TEXT,
    board TEXT,
    taskId TEXT,
    eventId INTEGER,
    ideaId TEXT,
    icon TEXT,
    label TEXT NOT NULL,
    note TEXT,
    link TEXT,
    title TEXT NOT NULL,
    body TEXT NOT NULL
  );
  CREATE INDEX cards_agent ON cards (agent);
  CREATE INDEX cards_unread ON cards (position, agent, source, outcome, arrival) WHERE unread = 1;
  CREATE INDEX cards_muted ON cards (agent, jobId) WHERE muted = 1;
  CREATE VIRTUAL TABLE card_words USING fts5 (
    words, facets, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
  );
  CREATE TABLE cursors (source TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE mutes (agent TEXT NOT NULL, jobId TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (agent, jobId));
  ${countChanges("cards", "feed")}
  ${countChanges("mutes", "feed")}`,

  `CREATE TABLE ideas (
    id TEXT PRIMARY KEY,
    author TEXT NOT NULL,
    agent TEXT,
    status TEXT NOT NULL,
    revision INTEGER NOT NULL,
    titleKey TEXT NOT NULL,
    title TEXT NOT NULL,
    reason TEXT NOT NULL,
    needs TEXT NOT NULL,
    plan TEXT,
    icon TEXT,
    thought TEXT,
    sessionId TEXT,
    assignee TEXT,
    answer TEXT,
    result TEXT,
    dismissReason TEXT,
    previousStatus TEXT,
    createdAt INTEGER NOT NULL,
    updatedAt INTEGER NOT NULL
  );
  CREATE INDEX ideas_status ON ideas (status, updatedAt);
  CREATE INDEX ideas_title ON ideas (agent, titleKey);
  CREATE TABLE handoffs (
    round INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    ideaId TEXT,
    purpose TEXT NOT NULL,
    assignee TEXT NOT NULL,
    startAt INTEGER NOT NULL,
    open INTEGER NOT NULL,
    attempted INTEGER NOT NULL,
    board TEXT,
    error TEXT,
    taskId TEXT,
    status TEXT,
    detail TEXT,
    eventId INTEGER,
    answer TEXT,
    notes TEXT,
    workspace TEXT,
    sessionId TEXT
  );
  CREATE INDEX handoffs_idea ON handoffs (ideaId);
  CREATE INDEX handoffs_open ON handoffs (round) WHERE open = 1;
  CREATE TABLE leases (name TEXT PRIMARY KEY, pid INTEGER NOT NULL, childPid INTEGER, expiresAt INTEGER NOT NULL);
  ${countChanges("ideas", "ideas")}
  ${countChanges("handoffs", "ideas")}`,

  `CREATE TABLE marks (id TEXT PRIMARY KEY, occurrence TEXT NOT NULL, until INTEGER);
  CREATE TABLE notices (id TEXT PRIMARY KEY, occurrence TEXT NOT NULL, unconfirmedSince INTEGER);
  ${countChanges("marks", "marks")}`,

  (db) => {
    for (const upgrade of [upgradeMarks, upgradeGoals, upgradeFeed, upgradeIdeas, upgradeProfiles, upgradeReport])
      upgrade(db);
  },
];

import type { Database } from "../../system/sqlite.ts";

/** The user's replies to waiting goals, which outlast the chats that they were written in. */
export function upgradeGoals(db: Database): void {
  db.exec("CREATE TABLE goal_replies (goalId TEXT PRIMARY KEY, askedAt REAL NOT NULL, repliedAt REAL NOT NULL)");
}

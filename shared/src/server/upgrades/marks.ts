import type { Database } from "../../system/sqlite.ts";

/** Marks and notices get a time. A job's mark names a code, where it named a label and one of the Feed's cards. */
export function upgradeMarks(db: Database): void {
  db.exec(`ALTER TABLE marks ADD COLUMN at INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE marks ADD COLUMN old INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE notices ADD COLUMN at INTEGER NOT NULL DEFAULT 0;
    UPDATE marks SET at = ${Date.now()};
    UPDATE notices SET at = ${Date.now()};
    UPDATE marks SET occurrence = CASE
        WHEN occurrence LIKE '%Job overdue@%' THEN 'job-overdue'
        WHEN occurrence LIKE 'Job failing@%' THEN 'job-failing'
        ELSE 'job-undelivered' END
      WHERE id LIKE 'cron:%'`);
  // A store that is in use has had its first run.
  if (db.pragma("user_version", { simple: true })) db.exec("INSERT INTO cursors VALUES ('first-look', 'true')");
}

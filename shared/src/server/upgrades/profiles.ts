import type { Database } from "../../system/sqlite.ts";

/** Notes the name under which each profile's rows are filed. Until now, that name was its key. */
export function upgradeProfiles(db: Database): void {
  db.exec(`CREATE TABLE filed_names (key TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;
    INSERT INTO filed_names SELECT agent, agent FROM (
      SELECT DISTINCT agent FROM cards UNION SELECT agent FROM mutes UNION SELECT agent FROM ideas WHERE agent IS NOT NULL
    )`);
}

import { titleKey } from "../../model/idea-key.ts";
import { maskSecrets } from "../../model/secrets.ts";
import type { Database } from "../../system/sqlite.ts";
import { oweScrub } from "../erase.ts";

const countChange = (
  change: string,
) => `CREATE TRIGGER retirements_${change.toLowerCase()} AFTER ${change} ON retirements
  BEGIN UPDATE revisions SET ideas = ideas + 1; END;`;

const SCHEMA = `ALTER TABLE ideas ADD context TEXT;
  ALTER TABLE ideas ADD changes TEXT;
  ALTER TABLE ideas ADD changesRevision INTEGER;
  ALTER TABLE ideas ADD readRevision INTEGER;
  ALTER TABLE ideas ADD writtenRevision INTEGER;
  ALTER TABLE handoffs ADD follows INTEGER;
  ALTER TABLE handoffs ADD stalled INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE handoffs ADD retryNote TEXT;
  ALTER TABLE handoffs ADD children TEXT;
  ALTER TABLE handoffs ADD completedAt INTEGER;
  CREATE TABLE retirements (
    round INTEGER PRIMARY KEY, key TEXT NOT NULL, ideaId TEXT, board TEXT, taskId TEXT, dueAt INTEGER NOT NULL, error TEXT
  );
  ${["INSERT", "UPDATE", "DELETE"].map(countChange).join("\n")}
  CREATE TABLE originals (
    id INTEGER PRIMARY KEY AUTOINCREMENT, ideaId TEXT NOT NULL, slot TEXT, text TEXT,
    board TEXT, taskId TEXT, start INTEGER, length INTEGER, UNIQUE (ideaId, slot)
  );`;

const ARCHIVED = "Archived when you closed the idea. It had stopped with: ";

// Format 3 took these from the order of rounds and from the idea's status, and wrote over an archived task's question.
const ROUNDS = `UPDATE handoffs SET follows = (
    SELECT max(round) FROM handoffs earlier WHERE earlier.round < handoffs.round AND earlier.ideaId = handoffs.ideaId
      AND earlier.purpose = handoffs.purpose AND earlier.answer IS NOT NULL);
  INSERT INTO retirements SELECT round, key, ideaId, board, taskId, startAt, NULL FROM handoffs JOIN ideas i ON id = ideaId
    WHERE open = 1 AND taskId IS NOT NULL AND (i.status = 'dismissed' OR (i.status = 'done' AND previousStatus = 'accepted'));
  UPDATE handoffs SET error = NULL WHERE taskId IS NOT NULL;
  UPDATE handoffs SET status = 'needs-you', detail = substr(detail, ${ARCHIVED.length + 1})
    WHERE detail GLOB '${ARCHIVED}*' AND detail NOT GLOB '${ARCHIVED}Gave up: *' AND detail NOT GLOB '${ARCHIVED}Blocked: *'
      AND ideaId IN (SELECT id FROM ideas WHERE status != 'done');`;

// What the user typed may still have to reach an agent. Each is erased once a task is seen to hold it.
const ORIGINALS = `INSERT INTO originals (ideaId, slot, text) SELECT * FROM (
    SELECT id, 'thought', thought AS text FROM ideas
    UNION ALL SELECT id, 'answer', answer FROM ideas
    UNION ALL SELECT ideaId, 'answer:' || round, answer FROM handoffs
  ) WHERE text != masked(text) AND id IN (SELECT id FROM ideas WHERE status != 'done')`;

const TEXTS = {
  ideas: ["title", "reason", "needs", "plan", "icon", "thought", "answer", "result", "dismissReason"],
  handoffs: ["error", "detail", "answer", "notes"],
};

export function upgradeIdeas(db: Database): void {
  db.function("masked", (text) => (typeof text === "string" ? maskSecrets(text) : text));
  db.function("title_key", (title) => titleKey(String(title)));
  db.exec(SCHEMA + ROUNDS + ORIGINALS);
  db.exec("UPDATE ideas SET titleKey = title_key(masked(title)) WHERE title != masked(title)");
  for (const [table, columns] of Object.entries(TEXTS)) {
    for (const column of columns) {
      const masking = `UPDATE ${table} SET ${column} = masked(${column}) WHERE ${column} != masked(${column})`;
      if (db.prepare(masking).run().changes > 0) oweScrub(db);
    }
  }
}

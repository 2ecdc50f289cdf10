import { SECOND } from "@standup/shared/model/time.ts";
import { owedScrub, scrub } from "@standup/shared/server/erase.ts";
import { Store } from "@standup/shared/server/store.ts";
import { whileLocked } from "@standup/shared/system/private-folder.ts";

/** Someone who deletes one card often deletes the next, and one rewrite serves for all. */
const QUIET = 5 * SECOND;
/** Long enough for each waiting writer to try again. */
const BETWEEN_STEPS = SECOND;

const pause = (length: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, length);

const root = process.argv[2] as string;

whileLocked(root, "rewriter", () => {
  const store = new Store(root, "rewriter");
  const db = store.read(() => store.sql("SELECT 1").database);
  for (let debt = owedScrub(db); debt !== undefined; debt = owedScrub(db)) {
    pause(QUIET);
    if (owedScrub(db) === debt) scrub(db, () => pause(BETWEEN_STEPS));
  }
  store.close();
});

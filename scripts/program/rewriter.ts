import { isMainThread, Worker, workerData } from "node:worker_threads";
import { SECOND } from "@standup/shared/model/time.ts";
import { owedScrub, scrub } from "@standup/shared/server/erase.ts";
import { onWaitingWriter, startRewriter } from "@standup/shared/server/rewriter.ts";
import { Store } from "@standup/shared/server/store.ts";
import { whileLocked } from "@standup/shared/system/private-folder.ts";

/** Someone who deletes one card often deletes the next, and one rewrite serves for all. */
const QUIET = 5 * SECOND;
/** Long enough for each waiting writer to try again. */
const BETWEEN_STEPS = SECOND;

const pause = (length: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, length);

function rewrite(root: string): void {
  const store = new Store(root, "rewriter");
  const db = store.read(() => store.sql("SELECT 1").database);
  new Worker(process.argv[1] as string, { workerData: root }).unref();
  for (let debt = owedScrub(db); debt !== undefined; debt = owedScrub(db)) {
    pause(QUIET);
    if (owedScrub(db) === debt) scrub(db, () => pause(BETWEEN_STEPS));
  }
  store.close();
}

/** A rewrite cannot be interrupted, but it is all or nothing. So a second thread ends it, and another begins later. */
function giveWay(root: string): void {
  startRewriter(root);
  process.kill(process.pid, "SIGKILL");
}

const root: string = workerData ?? process.argv[2];
if (isMainThread) whileLocked(root, "rewriter", () => rewrite(root));
else onWaitingWriter(root, () => giveWay(root));

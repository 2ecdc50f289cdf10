import { type CronJob, readCronJobs, wasDelivered } from "../hermes/cron-jobs.ts";
import { notificationText } from "../model/notification.ts";
import { readCursor, saveCursor } from "../server/cursors.ts";
import type { Store } from "../server/store.ts";
import type { Suite } from "../server/suite.ts";
import { isAbout, type Remembered, remembered } from "./marks.ts";
import type { Overview } from "./standup.ts";
import { toItem } from "./status-view.ts";

const SPOKE_AFTER = "notify-spoke-after";

function notifyJob(root: string): CronJob | undefined {
  try {
    return readCronJobs(root).find(({ isNotifyJob }) => isNotifyJob);
  } catch {
    // An unreadable jobs.json is named by `status`. It leaves deliveries unconfirmed, and holds back no news.
    return undefined;
  }
}

/**
 * Hermes delivers after the script exits, never retries, and keeps only the last run's result. So a notice remembers
 * how many runs the job had before it, and is sent again unless the very next one is seen to have delivered.
 */
function settleNotices(store: Store, job: CronJob, isJobRun: boolean): void {
  const { runs } = job;
  if (wasDelivered(job))
    store.sql("UPDATE notices SET unconfirmedSince = NULL WHERE unconfirmedSince = ?").run(runs - 1);
  // The job runs again with the same count when the gateway died before it recorded the run that spoke.
  const wasCutShort = isJobRun && readCursor(store, SPOKE_AFTER) === runs;
  store.sql("DELETE FROM notices WHERE unconfirmedSince != ?").run(wasCutShort ? -1 : runs);
}

/** Prints what is newly listed, once for each cause. If printing throws, nothing is recorded as said. */
export function notify({ store, team, now }: Suite, overview: Overview, print: (text: string) => void): void {
  store.write(() => {
    const job = notifyJob(team.context.root);
    const isJobRun = team.context.env.HERMES_STANDUP_JOB === "1";
    if (job) settleNotices(store, job, isJobRun);
    const said = new Map(
      store
        .sql<Remembered>("SELECT * FROM notices")
        .all()
        .map((notice) => [notice.id, notice]),
    );
    // A cause that has gone is news when it returns.
    const present = new Set(overview.findings.filter(({ latent, stops }) => !latent || stops).map(({ id }) => id));
    for (const id of said.keys()) {
      if (!present.has(id) && !overview.isUnreadable(id)) store.sql("DELETE FROM notices WHERE id = ?").run(id);
    }
    const newsIn = (list: "needsYou" | "attention") =>
      overview[list].filter((item) => !item.quiet && !isAbout(said.get(item.id), item));
    const [needsYou, attention] = [newsIn("needsYou"), newsIn("attention")];
    if (needsYou.length + attention.length === 0) return;
    const insert = "REPLACE INTO notices (id, occurrence, at, unconfirmedSince) VALUES (:id, :occurrence, :at, :since)";
    for (const item of [...needsYou, ...attention])
      store.sql(insert).run({ ...remembered(item, now()), since: job?.runs ?? null });
    if (job && isJobRun) saveCursor(store, SPOKE_AFTER, job.runs);
    print(notificationText(needsYou.map(toItem), attention.map(toItem), team.settings.dashboardUrl));
  });
}

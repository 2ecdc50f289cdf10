import { type CronJob, readCronJobs } from "../hermes/cron-jobs.ts";
import { notificationText } from "../model/notification.ts";
import type { Store } from "../server/store.ts";
import type { Suite } from "../server/suite.ts";
import { isAbout, type Remembered, remembered } from "./marks.ts";
import type { Overview } from "./standup.ts";
import { toItem } from "./status-view.ts";

function notifyJob(root: string): CronJob | undefined {
  try {
    return readCronJobs(root).find(({ isNotifyJob }) => isNotifyJob);
  } catch {
    // An unreadable jobs.json is named by `status`. It leaves deliveries unconfirmed, and holds back no news.
    return undefined;
  }
}

/**
 * Hermes delivers after the script exits and never retries. So a notice remembers the job's last run before it,
 * and the next run that Hermes records either confirms it or has it sent again.
 */
function settleNotices(store: Store, { lastRunAt, error, deliveryError }: CronJob): void {
  if (lastRunAt === null) return;
  const settle =
    (deliveryError ?? error) === null ? "UPDATE notices SET unconfirmedSince = NULL" : "DELETE FROM notices";
  store.sql(`${settle} WHERE unconfirmedSince != ?`).run(lastRunAt);
}

/** Prints what is newly listed, once for each cause. If printing throws, nothing is recorded as said. */
export function notify({ store, team, now }: Suite, overview: Overview, print: (text: string) => void): void {
  store.write(() => {
    const job = notifyJob(team.context.root);
    if (job) settleNotices(store, job);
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
      store.sql(insert).run({ ...remembered(item, now()), since: job?.lastRunAt ?? 0 });
    print(notificationText(needsYou.map(toItem), attention.map(toItem)));
  });
}

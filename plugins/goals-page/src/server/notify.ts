import { type CronJob, readCronJobs } from "@standup/shared/hermes/cron-jobs.ts";
import { notificationText } from "@standup/shared/model/notification.ts";
import type { Store } from "@standup/shared/server/store.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { toItem } from "./items.ts";
import type { Answer } from "./standup.ts";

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

/** Prints what newly needs the user. If printing throws, nothing is recorded as said. */
export function notify({ store, team }: Suite, answer: Answer, print: (text: string) => void): void {
  store.write(() => {
    const job = notifyJob(team.context.root);
    if (job) settleNotices(store, job);
    const said = store.sql("SELECT 1 FROM notices WHERE id = ? AND occurrence = ?");
    const news = answer.needsYou.filter(({ id, occurrence }) => !said.get(id, occurrence));
    if (news.length === 0) return;
    for (const { id, occurrence } of news)
      store.sql("REPLACE INTO notices VALUES (?, ?, ?)").run(id, occurrence, job?.lastRunAt ?? 0);
    print(notificationText(news.map(toItem)));
  });
}

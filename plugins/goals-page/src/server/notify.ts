import { readCronJobs } from "@standup/shared/hermes/cron-jobs.ts";
import { SECOND } from "@standup/shared/model/time.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { notificationText } from "../model/notification.ts";
import { toItem } from "./items.ts";
import type { Answer } from "./standup.ts";

// The job's time is written by another process, to its own precision.
const CLOCK_SLACK = 2 * SECOND;

/** Hermes delivers after the script exits and never retries, so each run checks on the one before it. */
function forgetUndelivered({ team, store }: Suite): void {
  const job = readCronJobs(team.context.root).find(({ isNotifyJob }) => isNotifyJob);
  if (job?.lastRunAt && (job.deliveryError ?? job.error) !== null) {
    store.sql("DELETE FROM notices WHERE unconfirmedSince <= ?").run(job.lastRunAt + CLOCK_SLACK);
  }
  store.sql("UPDATE notices SET unconfirmedSince = NULL WHERE unconfirmedSince IS NOT NULL").run();
}

/** Prints what newly needs the user. If printing throws, nothing is recorded as said. */
export function notify(suite: Suite, answer: Answer, print: (text: string) => void): void {
  const { store } = suite;
  store.write(() => {
    forgetUndelivered(suite);
    const said = store.sql("SELECT 1 FROM notices WHERE id = ? AND occurrence = ?");
    const news = answer.needsYou.filter(({ id, occurrence }) => !said.get(id, occurrence));
    if (news.length === 0) return;
    for (const { id, occurrence } of news)
      store.sql("REPLACE INTO notices VALUES (?, ?, ?)").run(id, occurrence, suite.now());
    print(notificationText(news.map(toItem)));
  });
}

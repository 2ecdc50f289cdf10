import type { CronJob } from "../../hermes/cron-jobs.ts";
import { DAY } from "../../model/time.ts";
import type { Suite } from "../../server/suite.ts";
import { delivered, saveTold } from "../deliveries.ts";

/** Where this run's report starts: 24 hours ago, or earlier if the last one that arrived ended earlier. */
export function startMorningReport({ store, now }: Suite, job: CronJob): number {
  return store.write(() => {
    const since = Math.min(delivered<number>(store, job) ?? Infinity, now() - DAY);
    saveTold(store, job, since, now());
    return since;
  });
}

import { DAY, HOUR } from "@standup/shared/model/time.ts";
import { oweScrub, scrubIfOwed } from "@standup/shared/server/erase.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { pruneBatch, routineBefore } from "../card-removal.ts";
import type { Source } from "./source.ts";

// New cards fill freed pages, so the file is rewritten only when much of it stands empty.
const IS_MOSTLY_FREE = "SELECT freelist_count * 4 > page_count FROM pragma_freelist_count, pragma_page_count";

/** Applies `feed.retentionDays`, in the collector's batches. */
export function retention({ team }: Suite): Source {
  let done: { days: number; at: number } | undefined;
  return {
    name: "retention",
    problems: () => [],
    collect({ store, now, write }) {
      const days = team.settings.feed.retentionDays;
      if (days === undefined || (done?.days === days && Math.abs(now - done.at) < HOUR)) return "caught-up";
      const before = now - days * DAY;
      if (routineBefore(store, before).length > 0) {
        write(() => pruneBatch(store, before));
        return "more";
      }
      const check = store.read(() => store.sql(IS_MOSTLY_FREE).pluck());
      if (check.get()) {
        write(() => oweScrub(check.database));
        scrubIfOwed(check.database, store.root);
      }
      done = { days, at: now };
      return "caught-up";
    },
  };
}

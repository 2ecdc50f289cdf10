import type { Period } from "../../model/period.ts";
import type { Gap } from "../../model/report.ts";
import { iso, MINUTE } from "../../model/time.ts";
import type { Store } from "../../server/store.ts";

const NOTE_EVERY = 5 * MINUTE;
/** A pause up to this long is no gap, so a job that collects every few minutes counts as always on. */
const SHORTEST_GAP = 20 * MINUTE;

interface Watch {
  since: number;
  until: number;
}

const LATEST = "SELECT * FROM watches WHERE since <= ? ORDER BY since DESC LIMIT 1";

/** Notes that something is collecting now. All processes together write once in five minutes. */
export function noteCollecting(store: Store, now: number, patience?: number): void {
  const latest = () => store.sql<Watch>(LATEST).get(now);
  if (now - (store.read(latest)?.until ?? -Infinity) < NOTE_EVERY) return;
  store.write(() => {
    const watch = latest();
    const since = watch && now - watch.until <= SHORTEST_GAP ? watch.since : now;
    store.sql("REPLACE INTO watches VALUES (?, ?)").run(since, Math.max(now, watch?.until ?? 0));
  }, patience);
}

/** Inside a read. */
export function gapsIn(store: Store, period: Period, now: number): Gap[] {
  const before = store.sql<Watch>(LATEST).get(period.since);
  const later = store.sql<Watch>("SELECT * FROM watches WHERE since > ? AND since <= ? ORDER BY since");
  const gaps: Gap[] = [];
  let watchedUntil = before?.until ?? -Infinity;
  for (const watch of [...later.all(period.since, now), { since: now, until: now }]) {
    const [since, until] = [Math.max(watchedUntil, period.since), Math.min(watch.since, period.until)];
    if (watch.since - watchedUntil > SHORTEST_GAP && since < until)
      gaps.push({ since: iso(since), until: iso(until), beforeFirstRun: watchedUntil === -Infinity });
    watchedUntil = Math.max(watchedUntil, watch.until);
  }
  return gaps;
}

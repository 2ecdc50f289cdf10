import { describeTotals, type News } from "../../model/report.ts";
import { DAY, iso, MINUTE } from "../../model/time.ts";
import { readCursor, saveCursor } from "../../server/cursors.ts";
import type { Suite } from "../../server/suite.ts";
import type { Core } from "../core.ts";
import { buildReport } from "./build.ts";

/** The user's latest visit to the tab, in any browser. */
interface Visit {
  /** The end of the visit before it. */
  previous: number | null;
  seenAt: number;
}

const NAME = "last-look";
/** Looks closer together than this are one visit, so the news outlasts a reload or a move to the phone. */
const AWAY = 10 * MINUTE;

function lastLook({ store, now }: Suite): number | null {
  const visit = readCursor<Visit>(store, NAME);
  const at = visit && (now() - visit.seenAt > AWAY ? visit.seenAt : visit.previous);
  return at && at <= now() ? at : null;
}

/** The tab calls this when it is shown, about once a minute while it is, and when it is left. */
export function noteLook(suite: Suite): void {
  const { store, now } = suite;
  store.write(() => saveCursor(store, NAME, { previous: lastLook(suite), seenAt: now() } satisfies Visit));
}

export function news(core: Core): News {
  const now = core.suite.now();
  const lookedAt = lastLook(core.suite);
  const period = { since: lookedAt ?? now - DAY, until: now + 1 };
  const { totals, gaps, problems } = buildReport(core, { period, timeZone: "UTC", limit: 0 });
  return {
    since: iso(period.since),
    isFirstLook: lookedAt === null,
    totals,
    incomplete: gaps.length + problems.length > 0,
    line: describeTotals(totals),
  };
}

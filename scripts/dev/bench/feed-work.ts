import type { CardPage } from "@standup/feed/model/card.ts";
import { now } from "@standup/test/records/time.ts";
import { until } from "@standup/test/rig/until.ts";
import { timeAgainst } from "./figures.ts";
import { againstEmptyRoute, timeEmptyRoute, timeRoute } from "./requests.ts";
import type { Measure } from "./stage.ts";
import { BUSY_JOB, endRun } from "./year.ts";

const CARDS = "feed/cards";
const MUTED_ROUNDS = 20;
// The service has only just started.
const WARM_UP_ROUNDS = 150;
const RUNS = 9;
const EMPTY_ROUNDS = 30;

/** It runs first, before ending jobs have put a page of cards in front of the muted ones. */
export const behindMuted: Measure = async ({ dashboard, suite: { store } }) => {
  const next = () => {
    // As after any change, so that the page is not the cached one.
    store.write(() => store.sql("UPDATE revisions SET feed = feed + 1").run());
    return { route: CARDS, holds: '"id":' };
  };
  const series = [{ name: "First Feed page behind muted cards", target: 3, next }];
  await againstEmptyRoute(dashboard, series, WARM_UP_ROUNDS);
  return againstEmptyRoute(dashboard, series, MUTED_ROUNDS);
};

/** The top of the feed collects before it answers, so its reply is timed until it holds the run. */
export const collectingOneRun: Measure = async ({ rig, dashboard }) => {
  const busy = { id: BUSY_JOB, times: [] as number[] };
  const fresh = { id: rig.home.cron().addJob({ name: "New today" }), times: [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    for (const { id, times } of [busy, fresh]) {
      const text = `Run ${run} of ${id} found ${"many ".repeat(run)}things`;
      // Runs that end in the same second would share a file.
      endRun(rig.home, id, now() - RUNS + run, text);
      const endedAt = performance.now();
      await until("the run's card", async () =>
        (await (await dashboard.fetch(`/api/plugins/${CARDS}`)).text()).includes(text),
      );
      times.push(performance.now() - endedAt);
    }
  }
  return [timeAgainst("Collecting one run of the busiest job, against a new job", busy.times, fresh.times, 1.2)];
};

/** One sample, since it leaves nothing unread. */
export const markAllRead: Measure = async ({ dashboard, fleet }) => {
  const firstPage = () => dashboard.json<CardPage>(`/api/plugins/${CARDS}`);
  const empty: number[] = [];
  for (let round = 0; round < EMPTY_ROUNDS; round++) empty.push(await timeEmptyRoute(dashboard));
  const before = await firstPage();
  const took = await timeRoute(dashboard, "feed/read-all", "", { revision: before.revision });
  const { unread } = await firstPage();
  // A job may have ended meanwhile.
  if (unread > before.unread / 2) throw new Error(`${unread} of ${before.unread} cards stayed unread.`);
  return [timeAgainst("Mark all read", [took], empty, fleet === "aged" ? 10 : undefined)];
};

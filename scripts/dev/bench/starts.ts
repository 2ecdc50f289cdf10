import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { savedStatesFolder } from "@standup/shared/hermes/saved-state.ts";
import { readCursor } from "@standup/shared/server/cursors.ts";
import type { Store } from "@standup/shared/server/store.ts";
import { Dashboard } from "@standup/test/rig/dashboard.ts";
import type { HermesRig } from "@standup/test/rig/hermes-rig.ts";
import { until } from "@standup/test/rig/until.ts";
import { type Figure, timeAgainst } from "./figures.ts";
import { timingReads } from "./reads.ts";
import { againstEmptyRoute, timeEmptyRoute } from "./requests.ts";
import type { Measure } from "./stage.ts";

const RESTARTS = 3;
const IMPORT_ROUNDS = 200;
const IMPORT_PAUSE_MS = 50;
const LONGEST_IMPORT_MS = 300_000;

/** A service that the bridge had to replace answers 503 meanwhile, and that wait counts too. */
export const firstGoalsReply = (dashboard: Dashboard) =>
  until("the first goals reply", async () => {
    const response = await dashboard.fetch("/api/plugins/goals-page/goals");
    return (await response.text()).includes('"goals":');
  });

/** Starts the first dashboard, and returns when it has copied the fleet's history into the feed. */
export async function firstImport(rig: HermesRig, store: Store): Promise<{ dashboard: Dashboard; figures: Figure[] }> {
  const isImported = () => readCursor<{ importing: string[] }>(store, "first-run")?.importing.length === 0;
  const startedAt = performance.now();
  const dashboard = await Dashboard.start(rig, { env: timingReads(rig) });
  await firstGoalsReply(dashboard);
  const series = ["goals-page/goals", "feed/cards"].map((route) => ({
    name: `\`${route}\` during the first import`,
    next: () => ({ route, holds: '"problems":[]' }),
  }));
  const stillImporting = () => sleep(IMPORT_PAUSE_MS).then(() => !isImported());
  const during = isImported() ? [] : await againstEmptyRoute(dashboard, series, IMPORT_ROUNDS, stillImporting);
  await until("the first import to end", isImported, LONGEST_IMPORT_MS);
  const value = performance.now() - startedAt;
  return { dashboard, figures: [...during, { name: "First start until history is imported", unit: "ms", value }] };
}

export const coldStart: Measure = async ({ dashboard, rig, fleet, isQuick }) => {
  async function restarts(name: string, meanwhile: () => void, target?: number): Promise<Figure> {
    const [ours, empty]: [number[], number[]] = [[], []];
    for (let round = 0; round < (isQuick ? 1 : RESTARTS); round++) {
      await dashboard.stop();
      meanwhile();
      const startedAt = performance.now();
      await dashboard.start();
      await timeEmptyRoute(dashboard);
      empty.push(performance.now() - startedAt);
      await firstGoalsReply(dashboard);
      ours.push(performance.now() - startedAt);
    }
    return timeAgainst(name, ours, empty, target);
  }
  const forget = () => rmSync(savedStatesFolder(rig.home.root), { recursive: true, force: true });
  return [
    await restarts("Cold start with no saved reading", forget),
    await restarts("Cold start until the first goals reply", () => {}, fleet === "huge" ? 2 : undefined),
  ];
};

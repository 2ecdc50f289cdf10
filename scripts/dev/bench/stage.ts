import type { Suite } from "@standup/shared/server/suite.ts";
import type { Dice, FleetName } from "@standup/test/fleets.ts";
import type { launchBrowser } from "@standup/test/rig/browser.ts";
import type { Dashboard } from "@standup/test/rig/dashboard.ts";
import type { HermesRig } from "@standup/test/rig/hermes-rig.ts";
import type { Figure } from "./figures.ts";

/** One fleet in a running dashboard, its history imported and its feed full. */
export interface Stage {
  fleet: FleetName;
  rig: HermesRig;
  dashboard: Dashboard;
  browser: Awaited<ReturnType<typeof launchBrowser>>;
  /** The benchmark's own connection to the store. */
  suite: Suite;
  agents: string[];
  fillerCards: number;
  dice: Dice;
  isQuick: boolean;
  /** How many of a measure's usual rounds to take. */
  rounds(usual: number): number;
}

export type Measure = (stage: Stage) => Promise<Figure[]>;

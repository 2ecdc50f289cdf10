import { Dashboard } from "../rig/dashboard.ts";
import { startRig } from "../rig/e2e.ts";
import type { HermesRig, RigOptions } from "../rig/hermes-rig.ts";
import { servicesOf } from "./service-process.ts";

export const GOALS = "/api/plugins/goals-page/goals";
export const CARDS = "/api/plugins/feed/cards";
export const IDEAS = "/api/plugins/ideas/ideas";

/** Real Hermes with the plugins, in a home whose path has a space and letters outside ASCII, for the current test. */
export async function installedRig(options?: RigOptions): Promise<HermesRig> {
  const rig = await startRig({ prefix: "standup é 家 ", ...options });
  await rig.installPlugins();
  return rig;
}

/** The same, with a dashboard whose service has answered once. */
export async function runningRig(options?: RigOptions) {
  const rig = await installedRig(options);
  const dashboard = await Dashboard.start(rig);
  await dashboard.json(CARDS);
  return { rig, dashboard, service: servicesOf(dashboard)[0] as number };
}

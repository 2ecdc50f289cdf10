import type { GatewayRecord } from "../hermes/gateway.ts";
import { Vitals } from "../hermes/vitals.ts";
import { oncePer } from "../system/memo.ts";
import { processSpace } from "../system/processes.ts";
import { readCursor, saveCursor } from "./cursors.ts";
import { ifPossible } from "./store.ts";
import type { Suite } from "./suite.ts";

/** Sightings are stored, so that a command too knows of a kill while the last heartbeat is still fresh. */
export const vitalsOf = oncePer(({ team, store, log }: Suite) => {
  const space = processSpace();
  const seen = new Set<string>();
  const nameOf = ({ host }: GatewayRecord) => `gateway-seen:${host}`;
  const sightingOf = ({ host, run }: GatewayRecord) => `${space} ${host} ${run}`;
  const has = (gateway: GatewayRecord) =>
    seen.has(sightingOf(gateway)) || ifPossible(() => readCursor(store, nameOf(gateway))) === sightingOf(gateway);

  function add(gateway: GatewayRecord): void {
    if (!has(gateway)) ifPossible(() => store.write(() => saveCursor(store, nameOf(gateway), sightingOf(gateway)), 0));
    seen.add(sightingOf(gateway));
  }

  return new Vitals(team, { add, has }, log);
});

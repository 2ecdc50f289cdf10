import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { HermesRig } from "./hermes-rig.ts";
import type { Program } from "./program.ts";

/** A real gateway with no chat platform. From five seconds after its start it dispatches kanban tasks every second. */
export async function startGateway(rig: HermesRig, profile = "default"): Promise<Program> {
  const statePath = join(rig.home.profile(profile), "gateway_state.json");
  rmSync(statePath, { force: true });
  const gateway = rig.spawn(rig.hermesInstall.bin, ["-p", profile, "gateway", "run"]);
  const isRunning = () =>
    existsSync(statePath) && JSON.parse(readFileSync(statePath, "utf8")).gateway_state === "running";
  await gateway.waitFor("the gateway to start", isRunning);
  return gateway;
}

import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { HermesRig } from "./hermes-rig.ts";
import type { Program } from "./program.ts";

const SERVED_BY_SHARED_GATEWAY = 78;

/**
 * A real gateway with no chat platform. From five seconds after its start it dispatches kanban tasks every second.
 * Where Hermes has one gateway for all profiles, that one is started.
 */
export async function startGateway(rig: HermesRig, profile = "default", env: NodeJS.ProcessEnv = {}): Promise<Program> {
  const statePath = join(rig.home.profile(profile), "gateway_state.json");
  rmSync(statePath, { force: true });
  const gateway = rig.spawn(rig.hermesInstall.bin, ["-p", profile, "gateway", "run"], { env });
  const isRunning = () =>
    existsSync(statePath) && JSON.parse(readFileSync(statePath, "utf8")).gateway_state === "running";
  try {
    await gateway.waitFor("the gateway to start", isRunning);
    return gateway;
  } catch (error) {
    if (profile !== "default" && gateway.child.exitCode === SERVED_BY_SHARED_GATEWAY)
      return startGateway(rig, "default", env);
    throw error;
  }
}

import { messageOf } from "@standup/shared/model/errors.ts";
import { Dashboard } from "@standup/test/rig/dashboard.ts";
import { startGateway } from "@standup/test/rig/gateway.ts";
import type { HermesInstall } from "@standup/test/rig/hermes-install.ts";
import { HermesRig } from "@standup/test/rig/hermes-rig.ts";
import { AGENTS } from "@standup/test/sample/agents.ts";
import { SAMPLE_SCRIPTS } from "@standup/test/sample/model-script.ts";
import { postSampleCards } from "@standup/test/sample/posts.ts";
import { writeSampleTeam } from "@standup/test/sample/team.ts";
import { type Lifetime, progress } from "./lifetime.ts";

async function startTeam(rig: HermesRig, { signal }: Lifetime): Promise<Dashboard> {
  progress(`Creating the sample team in ${rig.home.root}`);
  rig.model.script(...SAMPLE_SCRIPTS);
  writeSampleTeam(rig.home);

  progress("Installing the plugins there");
  await rig.installPlugins();

  progress("Starting the Hermes gateway and dashboard");
  const [dashboard, gatewayTrouble] = await Promise.all([
    Dashboard.start(rig),
    startGateway(rig).then(() => null, messageOf),
    postSampleCards((args) => rig.startCli(...args).output()),
  ]);
  signal.throwIfAborted();
  if (gatewayTrouble) progress(`Accepted ideas will stay queued, as no gateway runs: ${gatewayTrouble}`);
  return dashboard;
}

/** The sample team in the real dashboard. If that fails to start, nothing of it is left. */
export async function startSampleDashboard(hermes: HermesInstall, lifetime: Lifetime): Promise<Dashboard> {
  progress(`Using ${hermes.bin}`);
  const rig = await HermesRig.start(hermes, { profiles: Object.keys(AGENTS), prefix: "standup-sample-" });
  lifetime.onEnd(() => rig.close());
  return startTeam(rig, lifetime).catch(async (error) => {
    await rig.close();
    throw error;
  });
}

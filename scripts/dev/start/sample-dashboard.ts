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
import { announce } from "./options.ts";

/** Serves the sample team in the real dashboard. It only returns by throwing, when the dashboard fails. */
export async function serveSampleDashboard(hermes: HermesInstall, port: number, lifetime: Lifetime): Promise<never> {
  const rig = await HermesRig.start(hermes, { profiles: Object.keys(AGENTS), prefix: "standup-sample-" });
  lifetime.onEnd(() => rig.close());
  progress(`Creating the sample team in ${rig.home.root}`);
  rig.model.script(...SAMPLE_SCRIPTS);
  writeSampleTeam(rig.home);

  progress("Installing the plugins there");
  await rig.installPlugins();

  progress("Starting the Hermes gateway and dashboard");
  const gateway = startGateway(rig).catch((error) => {
    if (!lifetime.signal.aborted) progress(`Accepted ideas will stay queued, as no gateway runs: ${messageOf(error)}`);
  });
  const [dashboard] = await Promise.all([
    Dashboard.start(rig, { port }),
    postSampleCards((args) => rig.startCli(...args).output()),
    gateway,
  ]);
  announce(dashboard.url());

  await dashboard.program.exited;
  throw dashboard.program.failure();
}

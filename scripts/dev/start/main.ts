import { messageOf } from "@standup/shared/model/errors.ts";
import { type HermesInstall, PINNED_VERSION, pinnedHermes, usersHermes } from "@standup/test/rig/hermes-install.ts";
import { guardDashboard } from "./guard.ts";
import { progress, runUntilInterrupted } from "./lifetime.ts";
import { announce, sampleCommand } from "./options.ts";
import { startSampleDashboard } from "./sample-dashboard.ts";

const { port, pinned } = sampleCommand("npm start --")
  .description("Shows the three tabs in the real Hermes dashboard, on a sample team in a scratch home.")
  .option("--pinned", `use hermes-agent ${PINNED_VERSION} even if you have your own hermes`)
  .parse()
  .opts<{ port: number; pinned?: boolean }>();

await runUntilInterrupted(async (lifetime) => {
  const moveOn = (trouble: string) => (error: unknown) => {
    lifetime.signal.throwIfAborted();
    progress(`${trouble}: ${messageOf(error)}`);
  };
  const cannotBeHad = moveOn("Hermes cannot be had");
  async function startOnPinned() {
    const hermes = await pinnedHermes({ onProgress: progress, signal: lifetime.signal }).catch(cannotBeHad);
    return hermes && startSampleDashboard(hermes, lifetime);
  }
  async function startOnOwn(own: HermesInstall | null) {
    const started =
      own && (await startSampleDashboard(own, lifetime).catch(moveOn("Your Hermes cannot run the sample")));
    return started ?? startOnPinned();
  }

  progress("Looking for Hermes");
  const dashboard = await (pinned ? startOnPinned() : usersHermes().then(startOnOwn, cannotBeHad));
  if (!dashboard) {
    progress("Serving the same tabs on the preview page instead, where no agent runs");
    return (await import("../preview/serve.ts")).servePreview(port, lifetime);
  }

  const guard = await guardDashboard(dashboard.port, port);
  lifetime.onEnd(guard.close);
  announce(guard.origin);
  await dashboard.program.exited;
  throw dashboard.program.failure();
});

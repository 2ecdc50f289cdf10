import { messageOf } from "@standup/shared/model/errors.ts";
import { ensureHermes, PINNED_VERSION, pinnedHermes } from "@standup/test/rig/hermes-install.ts";
import { progress, runUntilInterrupted } from "./lifetime.ts";
import { sampleCommand } from "./options.ts";
import { serveSampleDashboard } from "./sample-dashboard.ts";

const { port, pinned } = sampleCommand("npm start --")
  .description("Shows the three tabs in the real Hermes dashboard, on a sample team in a scratch home.")
  .option("--pinned", `use hermes-agent ${PINNED_VERSION} even if you have your own hermes`)
  .parse()
  .opts<{ port: number; pinned?: boolean }>();

await runUntilInterrupted(async (lifetime) => {
  progress("Looking for Hermes");
  const findHermes = pinned ? pinnedHermes : ensureHermes;
  const hermes = await findHermes({ onProgress: progress, signal: lifetime.signal }).catch((error) => {
    lifetime.signal.throwIfAborted();
    progress(`Hermes cannot be had: ${messageOf(error)}`);
    progress("Serving the same tabs on the preview page instead, where no agent runs");
  });
  if (!hermes) return (await import("../preview/serve.ts")).servePreview(port, lifetime);

  progress(`Using ${hermes.bin}`);
  await serveSampleDashboard(hermes, port, lifetime).catch((error) => {
    if (hermes.origin === "pinned") throw error;
    throw new Error(`${messageOf(error)}\nTo use hermes-agent ${PINNED_VERSION} instead, run: npm start -- --pinned`);
  });
});

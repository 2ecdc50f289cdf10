import { runUntilInterrupted } from "../start/lifetime.ts";
import { sampleCommand } from "../start/options.ts";
import { servePreview } from "./serve.ts";

const { port } = sampleCommand("pnpm dev")
  .description("Serves the three tabs on the sample team without Hermes, and reloads them as their source changes.")
  .parse()
  .opts<{ port: number }>();

await runUntilInterrupted((lifetime) => servePreview(port, lifetime));

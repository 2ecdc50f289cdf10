import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createApp } from "@standup/program/app.ts";
import { PLUGINS } from "@standup/shared/model/plugin-names.ts";
import { ScratchHome } from "@standup/test/records/scratch-home.ts";
import { scratchEnv } from "@standup/test/rig/offline-home.ts";
import { Program } from "@standup/test/rig/program.ts";
import { AGENTS } from "@standup/test/sample/agents.ts";
import { postSampleCards } from "@standup/test/sample/posts.ts";
import { writeSampleTeam } from "@standup/test/sample/team.ts";
import { stringify } from "yaml";
import { type Lifetime, progress } from "../start/lifetime.ts";
import { announce } from "../start/options.ts";
import { startPageServer } from "./page-server.ts";

const checkout = fileURLToPath(new URL("../../..", import.meta.url));

/** `install` needs a build, and the routes only look at each profile's manifests and enabled list. */
function markPluginsInstalled(profileDir: string): void {
  writeFileSync(join(profileDir, "config.yaml"), stringify({ plugins: { enabled: PLUGINS } }));
  for (const plugin of PLUGINS) {
    const manifest = join("plugins", plugin, "plugin.yaml");
    cpSync(join(checkout, manifest), join(profileDir, manifest));
  }
}

/** Serves the real views and routes on the sample team, with no Hermes. */
export async function servePreview(port: number, lifetime: Lifetime): Promise<void> {
  const home = new ScratchHome("standup-preview-");
  lifetime.onEnd(() => home.remove());
  progress(`Creating the sample team in ${home.root}`);
  // Nothing could run a task here, so Accept only records the decision, and a `hermes` on PATH is not used.
  writeSampleTeam(home, { ideas: { handoff: "none" } });
  const env = { ...scratchEnv(home), HERMES_BIN: join(home.dir, "the-preview-has-no-hermes") };
  for (const agent of Object.keys(AGENTS)) markPluginsInstalled(home.profile(agent));

  await postSampleCards((args) => {
    lifetime.signal.throwIfAborted();
    const command = new Program(process.execPath, ["--import", "tsx", "scripts/program/cli.ts", ...args], {
      env,
      cwd: checkout,
    });
    lifetime.onEnd(() => command.kill());
    return command.output();
  });

  const app = createApp({ root: home.root, env });
  app.start();
  lifetime.onEnd(() => app.close());
  const server = await startPageServer((request) => app.fetch(request), port);
  lifetime.onEnd(() => server.close());
  announce(server.origin);
}

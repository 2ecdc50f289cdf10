import { chmodSync, cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint } from "@standup/program/install/files.ts";
import { NOTIFY_SCRIPT } from "@standup/program/install/layout.ts";
import { PLUGINS } from "@standup/shared/model/plugin-names.ts";
import { bundleProgram } from "./bundles.ts";
import { buildPluginFolder } from "./plugin-folder.ts";
import { bundleTabs } from "./tabs.ts";

// Vite takes this from the caller, and a test runner sets it to "test".
process.env.NODE_ENV = "production";

const checkout = fileURLToPath(new URL("../../..", import.meta.url));
const dist = join(checkout, "dist");

// Built aside and swapped in, so that a failed or concurrent build never leaves half a dist/.
mkdirSync(join(checkout, ".scratch"), { recursive: true });
const scratch = mkdtempSync(join(checkout, ".scratch", "build-"));
const out = join(scratch, "dist");
try {
  await bundleProgram(checkout, out, "cli", { split: true });
  await bundleProgram(checkout, out, "tool", { split: true });
  cpSync(join(checkout, "shared/src/model/reason/weights.json"), join(out, "weights.json"));
  await bundleProgram(checkout, out, "probe", { split: false });
  // These are one file each, because an upgrade may remove their folder while they run.
  await bundleProgram(checkout, out, "service", { split: false });
  await bundleProgram(checkout, out, "runner", { split: false });
  await bundleProgram(checkout, out, "rewriter", { split: false });
  for (const plugin of PLUGINS) buildPluginFolder(checkout, join(out, "plugins", plugin), plugin);
  await bundleTabs(checkout, (plugin) => join(out, "plugins", plugin, "dashboard/dist"));
  cpSync(join(checkout, "shared/bridge/notify_job.py"), join(out, NOTIFY_SCRIPT));
  chmodSync(join(out, "cli.cjs"), 0o755);
  if (fingerprint(out) !== fingerprint(dist)) {
    if (existsSync(dist)) renameSync(dist, join(scratch, "old"));
    renameSync(out, dist);
  }
  console.error("Built dist/");
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

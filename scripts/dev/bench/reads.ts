import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { launcherPath } from "@standup/program/install/layout.ts";
import type { HermesRig } from "@standup/test/rig/hermes-rig.ts";
import type { Measure } from "./stage.ts";

const TARGET_MS = 50;
const PROBE = fileURLToPath(new URL("read-probe.cjs", import.meta.url));

/** Under this environment, our program logs its longest reads. */
export const timingReads = ({ home }: HermesRig) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(PROBE)}`,
  STANDUP_READ_LOG: join(home.dir, "reads.log"),
});

/** Of all that the service has read since its first start, and of one `status`. */
export const longestRead: Measure = async ({ rig }) => {
  const env = timingReads(rig);
  await rig.spawn(launcherPath(rig.home.root), ["status"], { env }).output();
  const value = Math.max(...readFileSync(env.STANDUP_READ_LOG, "utf8").trim().split("\n").map(Number));
  return [{ name: "Longest read of a Hermes database", unit: "ms", value, target: TARGET_MS }];
};

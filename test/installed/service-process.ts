import { execFileSync } from "node:child_process";
import type { Dashboard } from "../rig/dashboard.ts";
import { descendantsOf } from "../rig/process-tree.ts";

/** The Node services that this dashboard has started. */
export function servicesOf(dashboard: Dashboard): number[] {
  const family = descendantsOf(dashboard.program.child.pid as number);
  return execFileSync("ps", ["-A", "-ww", "-o", "pid=,args="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => line.endsWith("service.cjs"))
    .map((line) => Number.parseInt(line, 10))
    .filter((pid) => family.includes(pid));
}

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "@standup/shared/model/time.ts";
import { servicesOf } from "@standup/test/installed/service-process.ts";
import { loadTab, watchTraffic, withPage } from "./page.ts";
import type { Measure } from "./stage.ts";

const QUICK_SETTLE = 10 * SECOND;
/** Percent of a core, and megabytes. */
const TARGETS = { small: [], large: [0.5, 100], huge: [2, 200], aged: [2] };
const CLOCK_TICK_MS = 10;

const ps = (pid: number, field: string) =>
  Number(execFileSync("ps", ["-o", `${field}=`, "-p", String(pid)], { encoding: "utf8" }));

/** User and system time of all threads. `ps` gives only whole seconds. */
function cpuMilliseconds(pid: number): number {
  const [, afterName = ""] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ");
  const [user, system] = afterName.split(" ").slice(11, 13);
  return (Number(user) + Number(system)) * CLOCK_TICK_MS;
}

/** A minute holds one periodic read of each profile. */
async function cpuOverAMinute(pid: number): Promise<number> {
  const before = cpuMilliseconds(pid);
  await sleep(MINUTE);
  return (100 * (cpuMilliseconds(pid) - before)) / MINUTE;
}

export const idle: Measure = async (stage) => {
  if (process.platform !== "linux") {
    console.error("Skipped the idle figures, which need Linux's /proc.");
    return [];
  }
  return withPage(stage, async (page) => {
    await loadTab(stage, page, "/goals");
    const [service] = servicesOf(stage.dashboard);
    if (!service) throw new Error("The dashboard runs no service.");
    // Node goes on compiling and shrinking its heap for a while after work.
    await sleep(stage.isQuick ? QUICK_SETTLE : MINUTE);
    const traffic = watchTraffic(page);
    const cpu = await cpuOverAMinute(service);
    const [cpuTarget, memoryTarget] = TARGETS[stage.fleet];
    const memory = (ps(service, "rss") * 1024) / 1e6;
    const isIdle = stage.fleet !== "aged";
    const state = isIdle ? "Idle service" : "Service while an agent writes";
    const kilobytes = (await traffic()).withHeaders / 1000;
    return [
      { name: `${state}, traffic per minute`, unit: "KB", value: kilobytes, target: isIdle ? 20 : undefined },
      { name: `${state}, CPU`, unit: "% of a core", value: cpu, target: cpuTarget },
      { name: `${state}, resident memory`, unit: "MB", value: memory, target: memoryTarget },
    ];
  });
};

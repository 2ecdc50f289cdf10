import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "@standup/shared/model/time.ts";
import { servicesOf } from "@standup/test/installed/service-process.ts";
import { loadTab, watchTraffic, withPage } from "./page.ts";
import type { Measure } from "./stage.ts";

const SETTLE = 2 * SECOND;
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
    await sleep(SETTLE);
    // Node goes on compiling and shrinking its heap for a while after work.
    const settlingCpu = await cpuOverAMinute(service);
    const traffic = watchTraffic(page);
    const cpu = await cpuOverAMinute(service);
    const onLarge = (target: number) => (stage.fleet === "large" ? target : undefined);
    return [
      { name: "Idle traffic per minute", unit: "KB", value: (await traffic()).withHeaders / 1000, target: 20 },
      { name: "Service, CPU in the first idle minute", unit: "% of a core", value: settlingCpu },
      { name: "Idle service, CPU", unit: "% of a core", value: cpu, target: onLarge(1) },
      {
        name: "Idle service, resident memory",
        unit: "MB",
        value: (ps(service, "rss") * 1024) / 1e6,
        target: onLarge(120),
      },
    ];
  });
};

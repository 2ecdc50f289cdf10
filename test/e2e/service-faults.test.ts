import { storePath } from "@standup/shared/server/store.ts";
import { openDatabase } from "@standup/shared/system/sqlite.ts";
import { expect, test } from "vitest";
import { IDEAS, installedRig, runningRig } from "../installed/installed-rig.ts";
import { servicesOf } from "../installed/service-process.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermes } from "../rig/e2e.ts";
import type { HermesRig } from "../rig/hermes-rig.ts";
import { until } from "../rig/until.ts";

/** Parks ideas from several connections until stopped, and remembers which ones were confirmed. */
function keepWriting(dashboards: Dashboard[]) {
  const writer = { saved: [] as string[], refusals: new Set<number>(), stop };
  let [count, running] = [0, true];
  const loops = dashboards.map(async (dashboard) => {
    while (running) {
      const text = `Thought ${count++}`;
      const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ text }) };
      const response = await dashboard.fetch(IDEAS, init);
      const { title } = await response.json();
      if (response.ok) writer.saved.push(title === text ? text : `the answer to another request than ${text}`);
      else writer.refusals.add(response.status);
    }
  });
  async function stop() {
    running = false;
    await Promise.all(loops);
  }
  return writer;
}

async function expectEachKeptOnce(rig: HermesRig, saved: string[]): Promise<void> {
  const { ideas } = JSON.parse(await rig.startCli("ideas", "--json").output());
  const titles = new Set(ideas.map((idea: { title: string }) => idea.title));
  expect(titles.size).toBe(ideas.length);
  expect(saved.filter((title) => !titles.has(title))).toEqual([]);
  const db = openDatabase(storePath(rig.home.root), { readonly: true });
  expect(db.pragma("integrity_check", { simple: true })).toBe("ok");
  db.close();
}

describeWithHermes("the service under faults", () => {
  test("killed 50 times while it writes, it loses nothing that it confirmed", async () => {
    const { rig, dashboard } = await runningRig();
    const writer = keepWriting([dashboard, dashboard, dashboard]);
    for (let kill = 0; kill < 50; kill++) {
      const enough = writer.saved.length + 4;
      await until("the service to save again", () => writer.saved.length > enough);
      const [service, ...others] = servicesOf(dashboard);
      expect(others).toEqual([]);
      // Listing processes holds up the writers, and the kill must meet a request.
      const resumed = writer.saved.length + 3;
      await until("the writers to go on", () => writer.saved.length > resumed);
      process.kill(service as number, "SIGKILL");
      await until("its successor", () => servicesOf(dashboard).some((pid) => pid !== service));
    }
    await writer.stop();
    expect([...writer.refusals]).toEqual([503]);
    await expectEachKeptOnce(rig, writer.saved);
  });

  test("two dashboards write to one store at once", async () => {
    const rig = await installedRig({ profiles: ["coder"] });
    const dashboards = [await Dashboard.start(rig), await Dashboard.start(rig, { isolatedProfile: "coder" })];
    const writer = keepWriting([...dashboards, ...dashboards]);
    await until("300 ideas", () => writer.saved.length > 300);
    await writer.stop();
    expect([...writer.refusals]).toEqual([]);
    await expectEachKeptOnce(rig, writer.saved);
  });
});

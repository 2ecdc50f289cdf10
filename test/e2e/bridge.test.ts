import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installedProgram, installRecordPath, launcherPath } from "@standup/program/install/layout.ts";
import { expect, test } from "vitest";
import { nextRelease } from "../installed/built-command.ts";
import { GOALS, installedRig, runningRig } from "../installed/installed-rig.ts";
import { servicesOf } from "../installed/service-process.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermes } from "../rig/e2e.ts";
import { stillRunning } from "../rig/process-tree.ts";

/** "ok", or the status and the error. */
async function state(dashboard: Dashboard): Promise<string> {
  const response = await dashboard.fetch(GOALS);
  const { error } = await response.json();
  return response.ok ? "ok" : `${response.status} ${error}`;
}

describeWithHermes("the bridge", () => {
  test("starts one service for three plugins with no request, and brings it back with none", async () => {
    const dashboard = await Dashboard.start(await installedRig());
    await expect.poll(() => servicesOf(dashboard)).toHaveLength(1);
    await Promise.all(
      ["goals-page/goals", "feed/cards", "ideas/ideas"].map((r) => dashboard.json(`/api/plugins/${r}`)),
    );
    const services = servicesOf(dashboard);
    expect(services).toHaveLength(1);
    process.kill(services[0] as number, "SIGKILL");
    await expect.poll(() => servicesOf(dashboard).filter((pid) => pid !== services[0])).toHaveLength(1);
  });

  test("refuses an oversized request, and serves no private file", async () => {
    const { dashboard } = await runningRig();
    const body = "x".repeat(1024 * 1024 + 1);
    for (const init of [{ body }, { body: new Blob([body]).stream(), duplex: "half" }]) {
      const refused = await dashboard.fetch("/api/plugins/ideas/ideas", { method: "POST", ...init });
      expect([refused.status, (await refused.json()).error]).toEqual([413, expect.stringContaining("1 MiB")]);
    }
    const asset = async (path: string) => (await fetch(dashboard.url(`/dashboard-plugins/feed/${path}`))).status;
    expect(await Promise.all(["dist/index.js", "plugin_api.py", "tools.json"].map(asset))).toEqual([200, 404, 404]);
    expect(await state(dashboard)).toBe("ok");
  });

  test("replaces a hung service, and the dashboard answers while the pipe is full", async () => {
    const { dashboard, service } = await runningRig();
    process.kill(service, "SIGSTOP");
    const large = dashboard.fetch("/api/plugins/ideas/none", { method: "POST", body: "x".repeat(500_000) });
    const stuck = state(dashboard);
    await dashboard.json("/api/dashboard/plugins");
    expect(stillRunning([service])).toEqual([service]);
    expect(await stuck).toMatch(/^503 .*was silent.*doctor$/);
    expect((await large).status).toBe(503);
    await expect.poll(() => state(dashboard)).toBe("ok");
    expect(stillRunning([service])).toEqual([]);
  });

  test("names the one command that repairs SQLite, and recovers without a restart", async () => {
    const rig = await installedRig();
    rmSync(join(installedProgram(rig.home.root) as string, "drivers"), { recursive: true });
    const dashboard = await Dashboard.start(rig);
    const message = await state(dashboard);
    expect(message).toMatch(/^503 SQLite does not load/);
    expect(message).toContain(`Run: "${launcherPath(rig.home.root)}" install`);
    await rig.installPlugins();
    await expect.poll(() => state(dashboard)).toBe("ok");
  });

  test("follows an upgrade and an uninstall while it runs", async () => {
    const { rig, dashboard, service } = await runningRig();
    await rig.spawn(process.execPath, [join(nextRelease(rig.home), "dist/cli.cjs"), "install"]).output();
    await expect.poll(() => stillRunning([service])).toEqual([]);
    await expect.poll(() => state(dashboard)).toBe("ok");
    await rig.startCli("uninstall").output();
    await expect.poll(() => servicesOf(dashboard)).toEqual([]);
  });
});

/** Later Hermes releases call a plugin's router in a host process, with no lifespan. TestClient also changes loop. */
const HOST = `
import importlib.util, json, os
from concurrent.futures import ThreadPoolExecutor
from fastapi import FastAPI
from fastapi.testclient import TestClient

os.environ.update(args["env"])
spec = importlib.util.spec_from_file_location("api", os.environ["HERMES_HOME"] + "/plugins/goals-page/dashboard/plugin_api.py")
api = importlib.util.module_from_spec(spec)
spec.loader.exec_module(api)
app = FastAPI()
app.include_router(api.router)
with ThreadPoolExecutor(4) as pool:
    replies = list(pool.map(lambda _: TestClient(app).get("/goals?profile=coder"), range(12)))
result = sorted({str(reply.json().get("error", reply.status_code)) for reply in replies})
`;

describeWithHermes("the bridge as later Hermes releases host it", () => {
  test("starts on the first request, from any event loop, in several profiles at once", async () => {
    const rig = await installedRig({ profiles: ["coder", "writer"] });
    const hosts = ["default", "coder", "writer"].map((profile) => rig.python(profile, HOST, { env: {} }));
    expect(await Promise.all(hosts)).toEqual([["200"], ["200"], ["200"]]);
  });

  test("finds another Node when the recorded one has moved, and names what is missing otherwise", async () => {
    const rig = await installedRig();
    const record = installRecordPath(rig.home.root);
    writeFileSync(record, JSON.stringify({ ...JSON.parse(readFileSync(record, "utf8")), node: "/moved/node" }));
    const ask = (env = {}) => rig.python("default", HOST, { env });
    expect(await ask()).toEqual(["200"]);
    expect(await ask({ PATH: rig.home.dir })).toEqual([expect.stringMatching(/^Node.js was not found.* install$/)]);
    const ownNode = join(rig.home.root, "tools/node-26.1.0-linux-x64/bin");
    mkdirSync(ownNode, { recursive: true });
    symlinkSync(process.execPath, join(ownNode, "node"));
    expect(await ask({ PATH: rig.home.dir })).toEqual(["200"]);
    renameSync(record, `${record}.away`);
    expect(await ask()).toEqual([expect.stringMatching(/not installed.*npm run setup/)]);
  });
});

const AGENT = `
import json
from hermes_cli.plugins import discover_plugins, invoke_hook
from tools.registry import registry

discover_plugins()
reply = registry.dispatch("feed_post", {"title": "Hello", "body": "There"}, session_id="chat-1")
result = [json.loads(reply), invoke_hook("pre_llm_call", is_first_turn=True), invoke_hook("pre_llm_call", is_first_turn=False)]
`;

describeWithHermes("the bridge inside an agent", () => {
  test("a broken program gives the model an error, and never breaks the turn", async () => {
    const rig = await installedRig();
    const [reply, firstTurn, laterTurn] = await rig.python<object[]>("default", AGENT);
    expect(reply).not.toHaveProperty("error");
    expect([firstTurn, laterTurn]).toEqual([expect.arrayContaining([{ context: expect.any(String) }]), []]);

    writeFileSync(join(installedProgram(rig.home.root) as string, "tool.cjs"), "throw new Error('damaged')");
    const error = expect.stringMatching(/feed_post is unavailable[\s\S]*damaged[\s\S]*doctor$/);
    expect(await rig.python("default", AGENT)).toEqual([{ error }, firstTurn, []]);
  });
});

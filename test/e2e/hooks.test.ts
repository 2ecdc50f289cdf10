import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hooksFolder } from "@standup/shared/hermes/hook-records.ts";
import type { Status } from "@standup/shared/model/status.ts";
import { beforeAll, expect, test } from "vitest";
import { DEAD_PID, writeHookRecord } from "../records/gateway-files.ts";
import { describeWithHermes } from "../rig/e2e.ts";
import { startGateway } from "../rig/gateway.ts";
import type { HermesRig } from "../rig/hermes-rig.ts";
import { MockPlatform } from "../rig/mock-platform.ts";
import { callTool, onPrompt, refuse } from "../stub-model/script.ts";

const TOKEN = `ghp_${"a1B2".repeat(9)}`;

describeWithHermes("the hooks, with one plugin enabled and no dashboard", ({ startRig }) => {
  let rig: HermesRig;
  const status = async (): Promise<Status> => JSON.parse(await rig.startCli("status", "--json").output());
  const attention = async () => (await status()).attention;
  const stored = () => {
    const folder = hooksFolder(rig.home.root);
    return readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  };

  beforeAll(async () => {
    rig = await startRig({ profiles: ["coder"] });
    await rig.installPlugins();
    rig.addProfile("coder", { approvals: { mode: "manual" }, plugins: { enabled: ["goals-page"] } });
  });

  test("note a refused key without the secret, name the chat's process, and sweep up after a kill", async () => {
    writeHookRecord(rig.home, { kind: "approval", pid: DEAD_PID, command: "left by a kill" });
    let duringTurn: string[] = [];
    rig.model.script(() => {
      duringTurn = stored();
      return refuse(`Bad key ${TOKEN}`, 401);
    });
    const chat = rig.spawn(rig.hermesInstall.bin, ["-p", "coder", "chat", "-Q", "-q", "Hello"]);
    await chat.exited;
    expect(duringTurn.map((text) => JSON.parse(text))).toContainEqual(
      expect.objectContaining({ kind: "owner", agent: "coder", pid: chat.child.pid }),
    );
    expect(await attention()).toMatchObject([{ agent: "coder", code: "key-refused" }]);
    expect(stored().join()).not.toMatch(new RegExp(`${TOKEN}|left by a kill`));

    rig.model.script();
    await rig.chat("coder", "Hello");
    expect(await attention()).toEqual([]);
  });

  test("name the right profile from inside a gateway, which later releases share", async () => {
    const platform = new MockPlatform(rig, "coder");
    rig.model.script(onPrompt("Tidy up", callTool("terminal", { command: `rm -rf ${rig.home.dir}/junk` })), () =>
      refuse("Insufficient credits", 402),
    );
    const gateway = await startGateway(rig, "coder");
    platform.write("Write an essay", { chat: "essay" });
    await expect.poll(attention).toMatchObject([{ agent: "coder", code: "out-of-credit" }]);
    platform.write("Tidy up");
    await expect.poll(async () => (await status()).needsYou).toMatchObject([{ agent: "coder", code: "approval-open" }]);

    await gateway.kill();
    const after = await status();
    expect(after.needsYou).toEqual([]);
    expect(after.attention.map(({ code }) => code)).toEqual(["gateway-died"]);
  });

  test("a pause is listed until its next step is followed", async ({ skip }) => {
    const { code } = await rig.spawn(rig.hermesInstall.bin, ["pause"]).outcome;
    skip(code === 2, "This Hermes has no pause command");
    const paused = async () => (await attention()).filter(({ code }) => code === "paused");
    expect(await paused()).toMatchObject([{ nextStep: expect.stringContaining("run `hermes -p default resume`.") }]);
    await rig.hermes("default", "resume");
    expect(await paused()).toEqual([]);
  });
});

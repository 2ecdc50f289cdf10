import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { NOTES } from "@standup/program/tools.ts";
import { hooksFolder } from "@standup/shared/hermes/hook-records.ts";
import type { Status } from "@standup/shared/model/status.ts";
import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { openPage } from "../rig/browser.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermesAndBrowser } from "../rig/e2e.ts";
import { startGateway } from "../rig/gateway.ts";
import type { HermesRig } from "../rig/hermes-rig.ts";
import { MockPlatform } from "../rig/mock-platform.ts";
import type { Program } from "../rig/program.ts";
import { callTool, onPrompt, refuse, say } from "../stub-model/script.ts";

const REGION = { question: "Which region?", choices: ["Frankfurt", "Dublin"] };

describeWithHermesAndBrowser("a real gateway's chats, seen in the dashboard", ({ startRig, startBrowser }) => {
  let rig: HermesRig;
  let platform: MockPlatform;
  let gateway: Program;
  let page: Page;
  let junk: string;

  const row = (list: string, text: string) =>
    page.getByRole("region", { name: list }).getByRole("listitem").filter({ hasText: text });
  const status = async (): Promise<Status> => JSON.parse(await rig.startCli("status", "--json").output());
  const codes = async () => {
    const { needsYou, attention } = await status();
    return [...needsYou, ...attention].map(({ code }) => code);
  };

  beforeAll(async () => {
    rig = await startRig({ config: { approvals: { mode: "manual" } } });
    await rig.installPlugins();
    platform = new MockPlatform(rig);
    junk = join(rig.home.dir, "junk");
    rig.model.script(
      onPrompt("Make a bucket", callTool("clarify", { ...REGION, questions: [REGION] }), say("Made it.")),
      onPrompt("Tidy up", callTool("terminal", { command: `rm -rf ${junk}` }), say("Tidied.")),
      onPrompt("Write an essay", refuse("Insufficient credits", 402)),
    );
    gateway = await startGateway(rig);
    page = await openPage(await startBrowser(), (await Dashboard.start(rig)).url("/goals"));
  });

  test("a question appears, and leaves when it is answered", async () => {
    platform.write("Make a bucket");
    await row("Needs you", "Which region?").waitFor();
    await expect.poll(() => JSON.stringify(platform.sent())).toMatch(/Which region|clarify\.question/);
    platform.write("Dublin");
    await platform.waitForSent("Made it.");
    await row("Needs you", "Which region?").waitFor({ state: "detached" });
    expect(await codes()).toEqual([]);
  });

  test("an approval appears once, privately, and leaves when its next step is followed", async () => {
    mkdirSync(junk);
    const thread = { chat: "ops", thread: "7" };
    platform.write("Tidy up", thread);
    await row("Needs you", "Approval needed").waitFor();
    expect(await status()).toMatchObject({
      needsYou: [{ title: `rm -rf ${junk}`, nextStep: "Send /approve or /deny in the Mockchat chat “ops”, thread 7." }],
      agents: [{ idle: true, doing: { title: "Tidy up", state: "waiting" } }],
    });
    const folder = hooksFolder(rig.home.root);
    expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600]);
    platform.write("/approve", thread);
    await platform.waitForSent("Tidied.");
    await row("Needs you", "Approval needed").waitFor({ state: "detached" });
    expect([existsSync(junk), readdirSync(folder)]).toEqual([false, []]);
  });

  test("a refusal for credit is one item until a call succeeds", async () => {
    platform.write("Write an essay", { chat: "essay" });
    await row("May need attention", "Out of credit").waitFor();
    expect((await status()).attention).toMatchObject([
      { evidence: expect.stringMatching(/Insufficient credits[\s\S]*Write an essay/) },
    ]);
    rig.model.script(onPrompt("Tidy up", callTool("terminal", { command: `rm -rf ${junk}` })), () => say("Paid."));
    platform.write("Hello");
    await expect.poll(codes).toEqual(["message-unanswered"]);
    platform.write("Write an essay", { chat: "essay" });
    await expect.poll(codes).toEqual([]);
  });

  test("agentNote: false applies to the next chat, with no restart", async () => {
    const firstPrompt = async (chat: string) => {
      platform.write(`Hello from ${chat}`, { chat });
      return (await gateway.waitFor("a turn", () => rig.model.turns.find(({ prompt }) => prompt.includes(chat))))
        .prompt;
    };
    expect(await firstPrompt("with-note")).toContain(NOTES.feed);
    rig.home.write("standup/config.yaml", "\ufeffagentNote: False # quiet\r\n");
    expect(await firstPrompt("without-note")).not.toContain(NOTES.feed);
  });

  test("killed during an approval, the gateway is shown as down until it is started again", async () => {
    platform.write("Tidy up", { chat: "late" });
    await row("Needs you", "Approval needed").waitFor();
    await gateway.kill();
    await row("May need attention", "Gateway down").waitFor();
    expect(await status()).toMatchObject({
      needsYou: [],
      attention: [{ code: "gateway-died", evidence: expect.stringContaining("Tidy up") }],
      agents: [{ idle: true, down: { code: "gateway-died" } }],
    });

    rig.model.script();
    platform.refuseConnections("The token was revoked");
    await rig.spawn(rig.hermesInstall.bin, ["-p", "default", "gateway", "run"]).exited;
    expect((await status()).attention).toMatchObject([
      { code: "gateway-failed", evidence: expect.stringContaining("The token was revoked") },
    ]);

    platform.refuseConnections(null);
    gateway = await startGateway(rig);
    await row("May need attention", "Gateway down").waitFor({ state: "detached" });
    expect(await codes()).toEqual([]);
  });
});

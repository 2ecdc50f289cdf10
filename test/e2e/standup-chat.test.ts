import { existsSync, readFileSync, rmSync } from "node:fs";
import { notifyJobs, scriptName, scriptPath } from "@standup/program/install/job-schedule.ts";
import { REFUSAL } from "@standup/program/team-access.ts";
import { MORNING_JOB_NAME } from "@standup/shared/model/notify-job.ts";
import type { Report } from "@standup/shared/model/report.ts";
import { beforeAll, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { describeWithHermes } from "../rig/e2e.ts";
import { startGateway } from "../rig/gateway.ts";
import type { HermesRig } from "../rig/hermes-rig.ts";
import { MockPlatform } from "../rig/mock-platform.ts";
import { runJobs } from "../rig/run-job.ts";
import { until } from "../rig/until.ts";
import { callTool, onPrompt, say } from "../stub-model/script.ts";

/** A turn, a side call, a subagent and a compression, booked by Hermes's own code. */
const SPEND = `
from hermes_state import SessionDB

db = SessionDB()
def spend(chat, usd, parent=None):
    db.create_session(chat, "cli", parent_session_id=parent)
    db.update_token_counts(chat, 100, 10, "m", estimated_cost_usd=usd, cost_status="estimated", api_call_count=1)

spend("thread", 1)
spend("thread", 2)
db.record_auxiliary_usage("thread", "compression", input_tokens=50, estimated_cost_usd=0.25)
spend("helper", 4, "thread")
db.end_session("thread", "compression")
spend("thread-2", 8, "thread")
db.close()
`;

describeWithHermes("the standup in chat", ({ startRig }) => {
  let rig: HermesRig;
  let file: string;

  async function ask(platform: MockPlatform, text: string, chat = "home"): Promise<string> {
    const before = platform.sent().length;
    platform.write(text, { chat });
    return (await until(`an answer to ${text}`, () => platform.sent()[before])).text;
  }

  /** A gateway calls itself running a moment before it takes commands. */
  async function listening(profile = "default") {
    const log = `${rig.home.profile(profile)}/logs/gateway.log`;
    rmSync(log, { force: true });
    const gateway = await startGateway(rig, profile);
    await until("the gateway to take commands", () => readFileSync(log, "utf8").includes("Press Ctrl+C"));
    return gateway;
  }

  beforeAll(async () => {
    rig = await startRig({ profiles: ["chief", "shop"] });
    await rig.installPlugins();
    rig.home.write("standup/config.yaml", "teamAccess: [chief]");
    file = rig.home.write("../tax.pdf", "private");
    const board = rig.home.board();
    board.block(board.create({ title: "File the return" }), { reason: `Send ${file} or MEDIA:${file} ?` });
    await rig.startCli("report").output();
    await rig.python("shop", SPEND);
  });

  test("costs that Hermes booked add up once", async () => {
    const { totals }: Report = JSON.parse(await rig.startCli("report", "--json").output());
    expect(totals.cost).toEqual({ usd: 15.25, estimated: true, incomplete: false, included: false, tokens: 490 });
  });

  test("a gateway answers in the allowed profile and not in another, with no model call and no file", async () => {
    const [chief, other] = [new MockPlatform(rig, "chief"), new MockPlatform(rig)];
    const gateways = [await listening()];
    // Later releases have one gateway for all profiles.
    if (!readFileSync(`${rig.home.root}/gateway_state.json`, "utf8").includes('"chief"'))
      gateways.push(await listening("chief"));
    const now = await ask(chief, "/standup");
    expect(now.replaceAll("\u2060", "")).toContain(`File the return – Send ${file} or MEDIA –${file} ?`);
    expect(await ask(chief, "/standup week")).toContain("shop ($15.25 est.)");
    expect(await ask(other, "/standup week")).toBe(REFUSAL);
    expect([chief.sent().length, rig.model.turns.length]).toEqual([2, 0]);
    await Promise.all(gateways.map((gateway) => gateway.kill()));
  });

  test("where one bot serves several profiles, the chat's own profile decides", async () => {
    rig.home.write("standup/config.yaml", "teamAccess: [default, chief]");
    const platform = new MockPlatform(rig);
    const config = parse(readFileSync(`${rig.home.root}/config.yaml`, "utf8"));
    const routes = ["shop", "chief"].map((name) => ({ name, platform: "mockchat", chat_id: name, profile: name }));
    const gatewayConfig = { multiplex_profiles: true, profile_routes: routes };
    rig.home.write("config.yaml", stringify({ ...config, gateway: gatewayConfig }));
    for (const { name } of routes) rig.addProfile(name, { platforms: { mockchat: { enabled: false } } });
    await rig.installPlugins();
    const gateway = await listening();
    expect(await ask(platform, "/standup", "shop")).toBe(REFUSAL);
    expect(await ask(platform, "/standup")).toContain("File the return");
    rig.home.write("standup/config.yaml", "teamAccess: [chief]");
    expect(await ask(platform, "/standup", "chief")).toContain("File the return");
    expect(await ask(platform, "/standup")).toBe(REFUSAL);
    await gateway.kill();
  });

  test("an agent's tool tells of the team only in the allowed profile", async () => {
    rig.model.script(onPrompt("How is the team", callTool("team_status", {}), say("Told.")));
    const heard = async (profile: string) => {
      await rig.chat(profile, "How is the team?");
      return rig.home
        .state(profile)
        .transact((db) => db.prepare("SELECT content FROM messages WHERE role = 'tool'").pluck().get());
    };
    expect(await heard("chief")).toContain("File the return");
    expect(await heard("shop")).toContain(REFUSAL);
  });

  test("install --morning delivers the report with no model call, and doctor and uninstall know the job", async () => {
    const { root } = rig.home;
    await rig.startCli("install", "--morning", "telegram:-100123").output();
    const [job] = notifyJobs(root, "morning");
    expect(new Date(job?.nextRunAt ?? 0).getHours()).toBe(8);
    const calls = rig.model.turns.length;
    const sent = await runJobs(rig, MORNING_JOB_NAME);
    expect(sent).toMatchObject([
      { text: expect.stringMatching(/Standup, since.*File the return.*\$15\.25/s), files: [] },
    ]);
    expect(rig.model.turns.length).toBe(calls);
    expect(await rig.startCli("feed", "--source", "cron").output()).toContain("No cards");

    await rig.hermes("default", "cron", "pause", job?.id ?? "");
    expect((await rig.cli("doctor")).stdout).toContain("morning: It is paused");
    await rig.startCli("uninstall").output();
    expect([notifyJobs(root, "morning"), existsSync(scriptPath(root, scriptName("morning")))]).toEqual([[], false]);
  });
});

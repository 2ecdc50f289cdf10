import { readFileSync } from "node:fs";
import type { Check } from "@standup/program/doctor/check.ts";
import { notifyJobs } from "@standup/program/install/job-schedule.ts";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { describeWithHermes } from "../rig/e2e.ts";
import { startGateway } from "../rig/gateway.ts";
import type { HermesRig } from "../rig/hermes-rig.ts";
import { GROUP, MockTelegram } from "../rig/mock-telegram.ts";
import { ALL, ASKS, askTool, deskOf, HALF, MAILING } from "../rig/speaking.ts";
import { until } from "../rig/until.ts";
import { onPrompt, say } from "../stub-model/script.ts";

const TOPIC = { alerts: 5, standup: 6, plans: 7, mailing: 8 };
const MARKED_UP = "Run rm *.log *.tmp || a_b_c || ~~x~~ (v1.2-rc!) in C:\\temp, #3 > {2}?";
/** Marks that a chat would obey are sent as look-alikes, or with an invisible joiner. */
const asRead = (text: string) => text.replaceAll("\u2060", "").replaceAll("∗", "*");

describeWithHermes("a forum group on Hermes's Telegram adapter", ({ startRig }) => {
  let rig: HermesRig;
  let desk: ReturnType<typeof deskOf>;
  let telegram: MockTelegram;

  beforeAll(async () => {
    rig = await startRig({ profiles: ["writer"] });
    desk = deskOf(rig, "default");
    telegram = new MockTelegram(rig);
    const env = await telegram.start();
    await rig.startCli("install", "--allow-replies", "--notify", `telegram:${GROUP.id}:${TOPIC.alerts}`).output();
    rig.home.write("standup/config.yaml", "teamAccess: [default]");
    const board = rig.home.board();
    board.block(board.create({ title: "Tidy the logs" }), { reason: MARKED_UP });
    // A gateway looks for due jobs as it starts, and then only once a minute.
    const job = notifyJobs(rig.home.root)[0]?.id;
    await rig.python("default", "from cron import jobs; jobs.trigger_job(args)", job);
    const gateway = await startGateway(rig, "default", env);
    const log = () => readFileSync(`${rig.home.root}/logs/gateway.log`, "utf8");
    await gateway.waitFor("the gateway to take commands", () => log().includes("Press Ctrl+C"));
  });

  afterEach(() => expect([telegram.refused, telegram.otherHosts()]).toEqual([[], []]));
  afterAll(() => telegram?.close());

  test("the notify job's message arrives in its topic, with no model call", async () => {
    expect(asRead(await telegram.shownIn(TOPIC.alerts, "1 thing needs you"))).toContain(MARKED_UP);
    expect(rig.model.turns).toEqual([]);
  });

  test("/standup answers with no model call, and its text survives the formatting", async () => {
    telegram.write(TOPIC.standup, "/standup@mock_bot");
    expect(asRead(await telegram.shownIn(TOPIC.standup, "Tidy the logs"))).toContain(MARKED_UP);
    expect(rig.model.turns).toEqual([]);
  });

  test("doctor finds that replies reach the gateway", async () => {
    const { checks }: { checks: Check[] } = JSON.parse((await rig.cli("doctor", "--json")).stdout);
    expect(checks.filter(({ name }) => name === "replies")).toMatchObject([
      { status: "ok", detail: expect.stringMatching(/^allowed and reachable for default/) },
    ]);
  });

  test("a question names its topic, and the reply is echoed and answered there", async () => {
    rig.model.script(onPrompt("Plan a day", askTool("Which day?"), say("Planned.")));
    telegram.write(TOPIC.plans, "Plan a day");
    await telegram.shownIn(TOPIC.plans, "Which day?");
    const item = await desk.item("Which day?");
    expect(item.evidence).toContain(`Asked in the Telegram chat “${GROUP.title}”, thread ${TOPIC.plans}`);

    expect(await desk.act(item.id, "reply", "Day 2*3 or 2*4")).toMatchObject({ ok: true });
    await telegram.shownIn(TOPIC.plans, "Planned.");
    expect(telegram.sentIn(TOPIC.plans).map(asRead)).toContain("Reply from the dashboard: Day 2*3 or 2*4");
    expect(rig.model.turns.at(-1)?.results[0]?.content).toContain("Day 2*3 or 2*4");
  });

  test("a reply to a waiting goal shows in its topic, and the goal runs to its end there", async () => {
    rig.model.script(...MAILING);
    telegram.write(TOPIC.mailing, "/goal Mail the studios");
    await telegram.shownIn(TOPIC.mailing, ASKS);
    const { id, links } = await desk.item("Mail the studios");
    // The gateway may still be sending that turn's last words, and the refusal then says to try again.
    const replied = await until("the turn to end", async () => {
      const tried = await desk.act(id, "reply", "Yes, send it");
      return tried.output.includes("in the middle of a turn") ? undefined : tried;
    });
    expect(replied).toEqual({ ok: true, output: expect.stringContaining("has your reply") });
    expect(replied.output).not.toContain("will not go on by itself");

    await desk.achieved(await desk.chatOf(links));
    await telegram.shownIn(TOPIC.mailing, ALL);
    const expected = [ASKS, "Reply from the dashboard: Yes, send it", HALF, ALL];
    expect(telegram.sent.filter(({ text }) => expected.includes(text))).toEqual(
      expected.map((text) => ({ topic: TOPIC.mailing, text })),
    );
  });
});

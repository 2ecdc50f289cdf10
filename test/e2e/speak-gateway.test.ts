import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readOwners } from "@standup/shared/hermes/chat-owners.ts";
import { type Door, knock } from "@standup/shared/hermes/door.ts";
import { beforeAll, expect, test } from "vitest";
import { describeWithHermes } from "../rig/e2e.ts";
import { startGateway } from "../rig/gateway.ts";
import type { HermesRig } from "../rig/hermes-rig.ts";
import { MockPlatform } from "../rig/mock-platform.ts";
import type { Program } from "../rig/program.ts";
import { ALL, ASKS, askTool, deskOf, HALF, holdBack, MAILING } from "../rig/speaking.ts";
import { until } from "../rig/until.ts";
import { callTool, onPrompt, say } from "../stub-model/script.ts";

describeWithHermes("a chat that a gateway has", ({ startRig }) => {
  let rig: HermesRig;
  let desk: ReturnType<typeof deskOf>;
  let platform: MockPlatform;
  let gateway: Program;

  beforeAll(async () => {
    rig = await startRig({ profiles: ["writer"], config: { approvals: { mode: "manual", timeout: 120 } } });
    await rig.installPlugins();
    platform = new MockPlatform(rig, "writer");
    desk = deskOf(rig, "writer");
    gateway = await startGateway(rig, "writer");
  });

  const sentIn = (thread: string) => platform.sent().flatMap((sent) => (sent.thread === thread ? sent.text : []));
  const shownIn = (thread: string, part: string) =>
    until(`"${part}" in the thread`, () => sentIn(thread).some((text) => text.includes(part)));

  async function waitingGoal(thread: string) {
    platform.write(`/goal Mail the ${thread}`, { thread });
    await shownIn(thread, ASKS);
    const item = await desk.item(`Mail the ${thread}`);
    return { ...item, chat: await desk.chatOf(item.links) };
  }

  function doorTo(chat: string): Door {
    const owner = readOwners(rig.home.root, { name: "writer", home: rig.home.profile("writer") }).get(chat);
    if (owner?.kind !== "gateway" || !owner.door) throw new Error("The gateway has no door");
    return owner.door;
  }

  test("without the permission nothing gets in, and sending what the item says runs the goal to its end", async () => {
    rig.model.script(...MAILING);
    const { id, chat, actions, nextStep } = await waitingGoal("teachers");
    expect(actions).toEqual(["handled", "snooze"]);
    expect(nextStep).toMatch(/In the Mockchat chat “home”, thread teachers, .*install --allow-replies/);
    expect(await desk.act(id, "reply", "Too early")).toMatchObject({ ok: false });
    const order = { do: "say", text: "Too early", echo: "Too early", resume: true } as const;
    expect(await knock(doorTo(chat), chat, order)).toEqual({ refused: "not-permitted" });

    for (const step of /send (.+?), then (.+?)\./.exec(nextStep)?.slice(1) ?? []) {
      const before = sentIn("teachers").length;
      platform.write(step === "your answer" ? "Yes" : step, { thread: "teachers" });
      await until("the gateway's answer", () => sentIn("teachers").length > before);
    }
    await desk.achieved(chat);
    expect(desk.turnsWith("Too early")).toBe(0);
  });

  test("with it, a reply shows in the thread once and the goal runs to its end", async () => {
    await rig.startCli("install", "--allow-replies").output();
    const { id, chat } = await waitingGoal("studios");
    const tries = await Promise.all([1, 2].map(() => desk.act(id, "reply", "Yes, send it")));
    expect(tries.filter(({ ok }) => ok)).toEqual([{ ok: true, output: "writer has your reply.\n" }]);

    await desk.achieved(chat);
    await shownIn("studios", ALL);
    const expected = [ASKS, "Reply from the dashboard: Yes, send it", HALF, ALL];
    expect(sentIn("studios").filter((text) => expected.includes(text))).toEqual(expected);
    expect(desk.turnsWith("Yes, send it")).toBe(1);
    expect(desk.said(chat).slice(-4)).toEqual([ASKS, "Yes, send it", HALF, ALL]);
    expect(desk.helpers()).toEqual([]);
  });

  test("no reply approves a command that waits for approval", async () => {
    const folder = join(rig.home.dir, "keep");
    mkdirSync(folder);
    const remove = callTool("terminal", { command: `rm -rf '${folder}'` });
    rig.model.script(onPrompt("Tidy up", remove, say("Left alone.")), ...MAILING);
    const goal = await waitingGoal("owners");
    platform.write("Tidy up", { thread: "owners" });
    const approval = await desk.item("rm -rf");
    expect(approval).toMatchObject({ code: "approval-open", actions: ["handled", "snooze"] });

    for (const text of ["yes", "/approve"]) {
      expect(await desk.act(approval.id, "reply", text)).toMatchObject({ ok: false });
      expect((await desk.act(goal.id, "reply", text)).output).toContain("waits for your approval");
    }
    expect((await desk.act(goal.id, "continue")).output).toContain("waits for your approval");
    expect((await desk.show(approval.id)).code).toBe("approval-open");
    platform.write("/deny", { thread: "owners" });
    await shownIn("owners", "Left alone.");
    expect(existsSync(folder)).toBe(true);
  });

  test("an open question is answered, also when several were asked at once", async () => {
    rig.model.script(onPrompt("Plan a day", askTool("Which day?", "Which hall?"), say("Planned.")));
    platform.write("Plan a day", { thread: "plans" });
    const { id } = await desk.item("Which day?");
    expect(await desk.act(id, "reply", "/new Friday, in the big hall")).toMatchObject({ ok: true });
    await shownIn("plans", "Planned.");
    expect(sentIn("plans").filter((text) => text.includes("Friday"))).toHaveLength(1);
    expect(rig.model.turns.at(-1)?.results[0]?.content).toContain("/new Friday, in the big hall");
    expect(await desk.act(id, "reply", "Again")).toMatchObject({ ok: false });
  });

  test("Pause holds although the judge was at work, and Clear ends the goal", async () => {
    const judge = holdBack("judge", HALF);
    rig.model.script(judge.script, ...MAILING);
    const { id, chat } = await waitingGoal("parents");
    expect(await desk.act(id, "continue")).toMatchObject({ ok: true });
    await judge.reached();
    expect(await desk.act(id, "pause")).toMatchObject({ ok: true });
    judge.release();
    await until("the judge's turn to be saved", () => desk.goal(chat)?.last_reason === "Some are left.");
    await until("the goal to be paused again", () => desk.goal(chat)?.status === "paused", 10_000);

    expect(await desk.act(id, "clear")).toMatchObject({ ok: true });
    expect(desk.goal(chat)?.status).toBe("cleared");
    await shownIn("parents", "cleared from the dashboard");
  });

  test("a question that timed out is answered late, and leaves the list", async () => {
    const config = join(rig.home.profile("writer"), "config.yaml");
    writeFileSync(config, `${readFileSync(config, "utf8")}agent:\n  clarify_timeout: 1\n`);
    rig.model.script(
      onPrompt("Book a room", askTool("Which room?"), say("I will wait.")),
      onPrompt("The blue one", say("Booked.")),
    );
    platform.write("Book a room", { thread: "rooms" });
    await shownIn("rooms", "I will wait.");
    const { id, code } = await desk.item("Which room?");
    expect(code).toBe("question-timed-out");
    expect(await desk.act(id, "reply", "The blue one")).toMatchObject({ ok: true });
    await shownIn("rooms", "Booked.");
    expect((await desk.show(id)).listed).toBe(false);
  });

  test("readOnly turns it all off", async () => {
    rig.model.script(...MAILING);
    const { id } = await waitingGoal("pupils");
    rig.home.write("standup/config.yaml", "readOnly: true\n");
    expect(await desk.show(id)).toMatchObject({
      actions: ["handled", "snooze"],
      nextStep: expect.stringContaining("/goal resume"),
    });
    expect(await desk.act(id, "clear")).toMatchObject({ ok: false });
    rmSync(join(rig.home.root, "standup", "config.yaml"));
  });

  test("once the gateway has ended, the helper goes on with the platform's tools and no more", async () => {
    rig.model.script(...MAILING);
    const { id, chat } = await waitingGoal("coaches");
    await gateway.kill();
    const config = join(rig.home.profile("writer"), "config.yaml");
    writeFileSync(config, readFileSync(config, "utf8").replace("hermes-telegram", "todo"));
    expect(await desk.act(id, "reply", "Yes, to all")).toMatchObject({ ok: true });
    await desk.achieved(chat);
    const { tools } = rig.model.turns.find(({ prompt }) => prompt.includes("Yes, to all")) ?? {};
    expect(tools).toContain("clarify");
    expect(tools).not.toContain("terminal");
    await desk.runnersEnded();
  });

  test("the helper lets go of a chat when its gateway is back", async () => {
    gateway = await startGateway(rig, "writer");
    const { id } = await waitingGoal("guests");
    await gateway.kill();
    const turn = holdBack("agent", "Take your time");
    rig.model.script(turn.script, ...MAILING);
    expect(await desk.act(id, "reply", "Take your time")).toMatchObject({ ok: true });
    await turn.reached();
    expect(desk.helpers()).not.toEqual([]);
    gateway = await startGateway(rig, "writer");
    await desk.runnersEnded();
    turn.release();
  });
});

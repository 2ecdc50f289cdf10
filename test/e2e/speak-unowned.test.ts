import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, test } from "vitest";
import { servicesOf } from "../installed/service-process.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { closeDoors } from "../rig/doors.ts";
import { describeWithHermes } from "../rig/e2e.ts";
import { manageGoal } from "../rig/goal-manager.ts";
import type { HermesRig } from "../rig/hermes-rig.ts";
import { ALL, ASKS, askTool, deskOf, HALF, holdBack, MAILING, NEEDS_USER } from "../rig/speaking.ts";
import { until } from "../rig/until.ts";
import { callTool, JUDGE_MODEL, onPrompt, type Script, say } from "../stub-model/script.ts";

describeWithHermes("a chat that nobody has open", ({ startRig }) => {
  let rig: HermesRig;
  let desk: ReturnType<typeof deskOf>;

  beforeAll(async () => {
    rig = await startRig({ profiles: ["writer"], prefix: "standup é 家 ", config: { approvals: { mode: "manual" } } });
    await rig.installPlugins();
    // As in a git install, `hermes` is a shell script with no Python beside it.
    rig.env.HERMES_BIN = join(rig.home.dir, "hermes");
    writeFileSync(rig.env.HERMES_BIN, `#!/bin/sh\nexec '${rig.hermesInstall.bin}' "$@"\n`, { mode: 0o755 });
    desk = deskOf(rig, "writer");
  });
  afterEach(() => closeDoors(rig.home.root));

  async function waitingGoal(chat: string) {
    await manageGoal(
      rig,
      "writer",
      chat,
      { do: "set", goal: `Mail the ${chat}` },
      { do: "message", role: "user", content: `Mail the ${chat}` },
      { do: "message", role: "assistant", content: ASKS },
      { do: "judge", verdict: "blocked", reason: NEEDS_USER },
    );
    return desk.item(`Mail the ${chat}`);
  }

  test("a reply is delivered once, and the goal runs to its end after the dashboard has gone", async () => {
    const turn = holdBack("agent", "Yes, send it");
    rig.model.script(turn.script, ...MAILING);
    const { id, occurrence, actions } = await waitingGoal("studios");
    expect(actions[0]).toBe("reply");
    const dashboard = await Dashboard.start(rig);
    const reply = () =>
      dashboard.json("/api/plugins/goals-page/act", { id, occurrence, action: "reply", text: "Yes, send it" });

    const clicks = await Promise.allSettled([reply(), reply()]);
    expect(clicks.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    await turn.reached();
    await expect(reply()).rejects.toThrow("has changed");
    expect((await desk.act(id, "reply", "And soon")).output).toContain("middle of a turn");
    dashboard.program.child.kill("SIGTERM");
    await until("the dashboard to stop", () => !dashboard.program.isRunning);
    turn.release();

    await desk.achieved("studios");
    await desk.runnersEnded();
    expect((await desk.act(id, "reply", "Yes, send it")).output).toContain("already has this reply");
    expect(desk.turnsWith("Yes, send it")).toBe(1);
    const { listed, details } = await desk.show(id);
    expect(listed).toBe(false);
    expect(details.said.map(({ text }) => text)).toEqual(["Mail the studios", ASKS, "Yes, send it", HALF, ALL]);
  });

  test("a reply that is tried again after the service was killed in mid-delivery arrives once", async () => {
    rig.model.script(...MAILING);
    const { id, occurrence } = await waitingGoal("teachers");
    const dashboard = await Dashboard.start(rig);
    await dashboard.json("/api/plugins/goals-page/status");
    const first = dashboard.json("/api/plugins/goals-page/act", {
      id,
      occurrence,
      action: "reply",
      text: "Go on then",
    });
    await until("the helper to start", () => desk.helpers().length > 0);
    process.kill(servicesOf(dashboard)[0] as number, "SIGKILL");
    await expect(first).rejects.toThrow("service");

    expect((await desk.act(id, "reply", "Go on then")).ok).toBe(false);
    await desk.achieved("teachers");
    expect(desk.turnsWith("Go on then")).toBe(1);
    await dashboard.stop();
  });

  test("a question comes back as an item and is answered, and a dangerous command is never run", async () => {
    const folder = join(rig.home.dir, "keep");
    mkdirSync(folder);
    const remove = callTool("terminal", { command: `rm -rf '${folder}'` });
    rig.model.script(onPrompt("/approve", askTool("Which list?"), remove, say(ALL)), ...MAILING);
    const goal = await waitingGoal("owners");
    expect(await desk.act(goal.id, "reply", "/approve")).toMatchObject({ ok: true });

    const question = await desk.item("Which list?");
    expect(question).toMatchObject({ source: "chat", code: "question-open" });
    expect(await desk.act(question.id, "reply", "yes")).toMatchObject({ ok: true });
    await desk.achieved("owners");
    expect((await desk.show(question.id)).details.said.map(({ text }) => text).slice(-3)).toEqual([
      "Which list?",
      "yes",
      ALL,
    ]);
    expect(rig.model.turns.findLast(({ results }) => results.length === 2)?.results[1]?.content).toMatch(/BLOCKED/);
    expect(existsSync(folder)).toBe(true);
  });

  test("Pause holds although the judge was at work, Continue runs the goal on, and Clear ends it", async () => {
    const judge = holdBack("judge", HALF);
    rig.model.script(judge.script, ...MAILING);
    const { id } = await waitingGoal("parents");
    expect(await desk.act(id, "pause")).toMatchObject({ ok: true });
    expect(desk.goal("parents")?.status).toBe("paused");
    expect(await desk.act(id, "continue")).toMatchObject({ ok: true });
    await judge.reached();
    expect(await desk.act(id, "pause")).toMatchObject({ ok: true });
    judge.release();
    await desk.runnersEnded();
    expect(desk.goal("parents")?.status).toBe("paused");

    expect(await desk.act(id, "clear")).toMatchObject({ ok: true });
    expect(desk.goal("parents")?.status).toBe("cleared");
  });

  test("a goal that waits for the agent's own background process goes on when that ends", async () => {
    const build = callTool("terminal", { command: "sleep 8", background: true, notify_on_complete: true });
    const waitForBuild: Script = ({ model, prompt }) => {
      if (model !== JUDGE_MODEL) return prompt.includes("Background process") ? say(ALL) : undefined;
      const verdict = { verdict: "wait", reason: "It is building.", wait_on_session: /proc_\w+/.exec(prompt)?.[0] };
      return prompt.includes("It is building") ? say(JSON.stringify(verdict)) : undefined;
    };
    rig.model.script(onPrompt("Build first", build, say("It is building.")), waitForBuild, ...MAILING);
    const { id } = await waitingGoal("printers");
    expect(await desk.act(id, "reply", "Build first")).toMatchObject({ ok: true });
    await until("the goal to be parked", () => desk.goal("printers")?.waiting_on_session);
    await desk.achieved("printers");
    expect(desk.turnsWith("completed normally")).toBe(1);
  });

  test("a chat that is open in a terminal is left to that terminal", async () => {
    const turn = holdBack("agent", "One moment");
    rig.model.script(turn.script, ...MAILING);
    const { id } = await waitingGoal("pupils");
    const terminal = rig.spawn(rig.hermesInstall.bin, [
      "-p",
      "writer",
      "chat",
      "--resume",
      "pupils",
      "-q",
      "One moment",
    ]);
    const early = await desk.act(id, "reply", "From the side");
    expect(early).toMatchObject({ ok: false, output: expect.stringContaining("terminal") });
    await turn.reached();
    await desk.runnersEnded();

    expect((await desk.show(id)).actions).not.toContain("reply");
    expect(await desk.act(id, "clear")).toMatchObject({ ok: false });
    expect(desk.turnsWith("From the side")).toBe(0);
    expect((await desk.show(id)).code).not.toMatch(/active|cleared/);
    turn.release();
    await terminal.exited;
    expect((await desk.show(id)).actions).toContain("reply");
  });

  test("a profile that cannot run says why, and its goal still waits", async () => {
    const { id } = await waitingGoal("coaches");
    rig.addProfile("writer", { model: { provider: "anthropic", default: "x" }, plugins: { enabled: ["goals-page"] } });
    expect(await desk.act(id, "reply", "Yes")).toMatchObject({
      ok: false,
      output: expect.stringMatching(/credential|key/i),
    });
    expect(await desk.show(id)).toMatchObject({ listed: true, code: "goal-waiting" });
  });
});

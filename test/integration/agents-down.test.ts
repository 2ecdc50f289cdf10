import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { hostname } from "node:os";
import { gatewayRunning } from "@standup/shared/hermes/gateway.ts";
import { MINUTE } from "@standup/shared/model/time.ts";
import { describe, expect, test } from "vitest";
import { standup } from "../installed/built-command.ts";
import { addExecution } from "../records/cron-ledger.ts";
import { DEAD_PID, writeGateway, writeHookRecord } from "../records/gateway-files.ts";
import { stopped } from "../records/goal-record.ts";
import { ago, now, toDate } from "../records/time.ts";
import { ASKS, goalsHome } from "./goals-home.ts";

function agentsHome() {
  const rig = goalsHome();
  rig.home.profile("coder");
  const items = async () => {
    const { needsYou, attention } = await rig.status();
    return [...needsYou, ...attention];
  };
  return {
    ...rig,
    items,
    codes: async () => (await items()).map(({ agent, code }) => `${agent} ${code}`).sort(),
    down: async () => (await rig.status()).agents.flatMap(({ name, down }) => (down ? name : [])).sort(),
    addWaitingTasks() {
      for (const title of ["One", "Two", "Three"])
        rig.home.board().create({ title, assignee: "coder", at: ago({ hours: 30 }) });
    },
  };
}

const iso = (at: number) => toDate(at).toISOString();

describe("gateways", () => {
  test.each([
    ["was killed", { pid: DEAD_PID }, "gateway-died"],
    ["gave up", { gateway_state: "startup_failed", exit_reason: "telegram: bad token" }, "gateway-failed"],
    ["never came back", { pid: DEAD_PID, restart_requested: true, updated_at: iso(ago({ hours: 1 })) }, "gateway-died"],
    ["was stopped", { gateway_state: "stopped" }, null],
    ["is restarting", { pid: DEAD_PID, gateway_state: "stopped", restart_requested: true }, null],
    ["runs with no pid file", {}, null],
  ])("one that %s is listed only if it is down", async (_, fields, code) => {
    const { home, codes, down } = agentsHome();
    writeGateway(home, "coder", fields);
    expect([await codes(), await down()]).toEqual(code ? [[`coder ${code}`], ["coder"]] : [[], []]);
    writeGateway(home, "coder");
    expect([await codes(), await down()]).toEqual([[], []]);
  });

  test.runIf(process.platform === "linux")("another process with the gateway's number is not the gateway", async () => {
    const { home, codes } = agentsHome();
    writeGateway(home, "coder", { start_time: 1 });
    expect(await codes()).toEqual(["coder gateway-died"]);
  });

  test.runIf(process.platform === "linux").each([
    ["has stopped", 10, {}, true],
    ["is old only because the machine slept", 0.2, {}, false],
    ["has ended with its stop under way", 10, { gateway_state: "draining" }, false],
    ["was never written", 10, { beatAt: undefined, monotonic: undefined }, false],
  ])("a live one whose heartbeat %s is down only if it is frozen", async (_, minutesAwake, fields, isFrozen) => {
    const { home, codes, down } = agentsHome();
    const [beatAt, monotonic] = [ago({ minutes: 10 }), process.hrtime()[0] - minutesAwake * 60];
    writeGateway(home, "coder", { updated_at: iso(beatAt), beatAt, monotonic, ...fields });
    expect([await codes(), await down()]).toEqual(isFrozen ? [["coder gateway-frozen"], ["coder"]] : [[], []]);
    home.write(
      "profiles/coder/state/gateway.heartbeat",
      JSON.stringify({ pid: process.pid, updated_at: now(), monotonic: process.hrtime()[0] }),
    );
    expect(await codes()).toEqual([]);
  });

  test("one in another container, with its workers, runs and approvals, lives for as long as its heartbeat", async () => {
    const { home, codes, status, passTime } = agentsHome();
    const [board, cron] = [home.board(), home.cron()];
    const id = board.create({ assignee: "coder" });
    board.claim(id);
    board.transact((db) => db.exec(`UPDATE tasks SET claim_lock = '${hostname()}:7', worker_pid = ${DEAD_PID}`));
    addExecution(cron, cron.addJob(), { status: "running", pid: DEAD_PID });
    const sessionId = home.state().addThread("Ops", "Tidy up");
    writeHookRecord(home, { kind: "approval", sessionId, pid: DEAD_PID, command: "rm -rf old" });
    writeGateway(home, "default", { pid: DEAD_PID, beatAt: ago({ seconds: 30 }) });
    passTime(6 * MINUTE);
    expect(await status()).toMatchObject({ needsYou: [{ source: "chat" }], attention: [] });
    expect((await status()).agents.find(({ name }) => name === "coder")?.idle).toBe(false);
    expect(gatewayRunning({ name: "default", home: home.root })).toBe(true);

    writeGateway(home, "default", { pid: DEAD_PID, beatAt: ago({ minutes: 2 }) });
    expect(await codes()).toEqual(["coder lost-worker", "default gateway-died"]);
  });

  test("no chat is taken over from one in another container", async () => {
    const { home, status } = agentsHome();
    home.state().addGoal(stopped.done(ASKS));
    const canReply = async () => (await status()).needsYou[0]?.actions.includes("reply");
    expect(await canReply()).toBe(true);
    writeGateway(home, "default", { pid: DEAD_PID, beatAt: now() });
    expect(await canReply()).toBe(false);
  });

  test("the end of one that was seen running is believed at once, also by the next command", async () => {
    const { home } = agentsHome();
    const gateway = spawn("sleep", ["60"]);
    writeGateway(home, "default", { pid: gateway.pid, beatAt: now() });
    const before = standup(home, "status").stdout;
    gateway.kill();
    await once(gateway, "exit");
    expect([before, standup(home, "status").stdout].map((text) => text.includes("has died"))).toEqual([false, true]);
  });

  test("the shared gateway serves a profile that has files of its own, and its death is one item", async () => {
    const { home, items, codes, down, mark, addWaitingTasks } = agentsHome();
    writeGateway(home, "coder", { pid: DEAD_PID });
    writeGateway(home, "default", { served_profiles: ["default", "coder"] });
    expect(gatewayRunning({ name: "coder", home: home.profile("coder") })).toBe(true);
    expect(gatewayRunning({ name: "other", home: home.profile("other") })).toBe(false);
    expect(await codes()).toEqual([]);

    addWaitingTasks();
    const state = home.state("coder");
    state.addThread("Ops", "Are you there?");
    state.addCall(state.addThread("Sales"), "clarify", { question: "Which region?" });
    writeGateway(home, "default", { served_profiles: ["default", "coder"], pid: DEAD_PID });
    const listed = await items();
    expect(listed).toMatchObject([{ code: "gateway-died", evidence: expect.stringContaining("5 pieces of work") }]);
    for (const item of listed) await mark(item);
    expect(await down()).toEqual(["coder", "default"]);
  });

  test("a platform that cannot connect is listed for its profile, and a removed one is not", async () => {
    const { home, items, down } = agentsHome();
    const failed = { state: "retrying", error_message: "Unauthorized", updated_at: iso(now()) };
    const platforms = {
      "coder:telegram": failed,
      slack: { ...failed, updated_at: iso(ago({ days: 2 })) },
      discord: { ...failed, writer_pid: DEAD_PID },
      matrix: { state: "connected" },
      signal: "garbled",
    };
    writeGateway(home, "default", { gateway_state: "degraded", served_profiles: ["coder"], platforms });
    expect(await items()).toMatchObject([
      { agent: "coder", title: "Telegram cannot connect", evidence: "Unauthorized" },
    ]);
    expect(await down()).toEqual(["coder"]);
  });
});

test.each([
  ["no-gateway", null, null],
  ["gateway-stopped", { gateway_state: "stopped" }, null],
  ["dispatch-off", {}, ["config.yaml", "kanban: {dispatch_in_gateway: no}"]],
  ["dispatch-off", {}, [".env", "export HERMES_KANBAN_DISPATCH_IN_GATEWAY='false'\r\n"]],
] as const)("%s is listed only while it holds work, as one item (%#)", async (code, gateway, file) => {
  const { home, items, addWaitingTasks } = agentsHome();
  if (gateway) writeGateway(home, "default", gateway);
  if (file) home.write(file[0], file[1]);
  expect(await items()).toEqual([]);
  addWaitingTasks();
  expect(await items()).toMatchObject([{ code, source: "agent", evidence: expect.stringContaining("3 pieces") }]);
});

test("a cause that was set aside for its age at the first run returns when it holds up new work", async () => {
  const { home, codes, addWaitingTasks } = agentsHome();
  home.board().create({ at: ago({ days: 40 }) });
  expect(standup(home, "status").stdout).toContain("1 item over a week old was set aside");
  expect(await codes()).toEqual([]);
  addWaitingTasks();
  expect(await codes()).toEqual(["default no-gateway"]);
});

test("a handled cause returns for work that starts waiting later, and not for the work that it held", async () => {
  const { home, items, codes, mark, route, passTime, addWaitingTasks } = agentsHome();
  addWaitingTasks();
  home.board().create({ title: "Not yet overdue", assignee: "coder" });
  for (const item of await items()) await mark(item);
  passTime(10 * MINUTE);
  expect(await codes()).toEqual([]);
  home.cron().addJob({ next_run_at: iso(ago({ minutes: 5 })) });
  const [item] = await items();
  expect(item).toMatchObject({ code: "no-gateway", evidence: expect.stringContaining("5 pieces") });
  await route("act", { id: item?.id, occurrence: item?.occurrence, action: "handled" });
  expect(await codes()).toEqual([]);
  addWaitingTasks();
  expect(await codes()).toEqual(["default no-gateway"]);
});

test("a handled refusal stays handled while the same job keeps failing for it", async () => {
  const { home, items, codes, mark } = agentsHome();
  const [state, cron] = [home.state("coder", { variant: "later" }), home.cron("coder")];
  state.addFailedTurn(state.addThread("Ops"), "billing", "No credit", ago({ minutes: 0.5 }));
  const id = cron.addJob({ last_status: "error", last_error: "RuntimeError: HTTP 402: No credit" });
  for (const item of await items()) await mark(item);
  cron.updateJob(id, { last_run_at: iso(now() + 60) });
  expect(await codes()).toEqual([]);
});

test.each(["", '{"reason": "Audit"}'])(
  "a pause file that holds %j is one item until it is removed",
  async (content) => {
    const { home, items, codes, down, addWaitingTasks } = agentsHome();
    writeGateway(home);
    const file = home.write("ESTOP", content);
    addWaitingTasks();
    expect(await items()).toMatchObject([{ code: "paused", evidence: expect.stringContaining("3 pieces") }]);
    expect(await down()).toEqual(["coder", "default"]);
    rmSync(file);
    expect(await codes()).not.toContain("default paused");
  },
);

describe("a provider that refuses", () => {
  test.each([
    ["billing", "out-of-credit"],
    ["auth", "key-refused"],
    ["rate_limit", "model-unavailable"],
  ])("for %s is one item until a call succeeds, and its messages then stand alone", async (reason, code) => {
    const { home, items, codes, down } = agentsHome();
    const state = home.state("coder", { variant: "later" });
    const chats = ["Ops", "Sales"].map((room) => state.addThread(room));
    for (const chat of chats) state.addFailedTurn(chat, reason, "Refused by the provider", ago({ minutes: 0.5 }));
    expect(await items()).toMatchObject([{ code, evidence: expect.stringMatching(/^Refused by.*\n.*2 pieces/) }]);
    expect(await down()).toEqual(["coder"]);
    state.addMessage(chats[0] ?? "");
    state.addAnswer(chats[0] ?? "");
    expect([await codes(), await down()]).toEqual([["coder message-unanswered"], []]);
  });

  test("is one item with the jobs and tasks that it stopped, but not with a job's own failure", async () => {
    const { home, codes } = agentsHome();
    writeGateway(home, "coder");
    const [state, cron, board] = [home.state("coder", { variant: "later" }), home.cron("coder"), home.board()];
    state.addFailedTurn(state.addThread("Ops"), "billing", "No credit", ago({ minutes: 0.5 }));
    for (const last_error of ["RuntimeError: HTTP 402: No credit", "RuntimeError: Error code: 402 - {}", "disk full"])
      cron.addJob({ last_status: "error", last_error });
    board.addEvent(board.create({ assignee: "coder" }), "respawn_guarded", { reason: "blocker_auth" });
    expect(await codes()).toEqual(["coder job-failing", "coder out-of-credit"]);
  });

  test("is not listed while a fallback may still carry the turn", async () => {
    const { home, codes, passTime } = agentsHome();
    const sessionId = home.state().addThread("Ops");
    writeGateway(home, "default", { active_agents: 1 });
    writeHookRecord(home, { kind: "failure", sessionId, status_code: 402, retryable: false, message: "No credit" });
    expect(await codes()).toEqual([]);
    passTime(2 * MINUTE);
    expect(await codes()).toEqual(["default out-of-credit"]);
  });

  test.each([400, 429, 503])("with HTTP %i and nothing left undone is no trouble", async (status_code) => {
    const { home, codes } = agentsHome();
    const sessionId = home.state().addSession();
    home.state().addMessage(sessionId);
    writeHookRecord(home, { kind: "failure", sessionId, pid: DEAD_PID, status_code, message: "Try later" });
    expect(await codes()).toEqual([]);
  });

  test("is not handed down to a new profile of the same name", async () => {
    const { home, codes } = agentsHome();
    writeHookRecord(home, { kind: "failure", agent: "coder", pid: DEAD_PID, status_code: 402 });
    expect(await codes()).toEqual([]);
  });
});

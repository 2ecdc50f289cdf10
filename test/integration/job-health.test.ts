import { spawnSync } from "node:child_process";
import { DAY } from "@standup/shared/model/time.ts";
import { expect, test } from "vitest";
import { standup } from "../installed/built-command.ts";
import { addExecution } from "../records/cron-ledger.ts";
import { cronTime } from "../records/cron-store.ts";
import { writeGateway } from "../records/gateway-files.ts";
import { ago } from "../records/time.ts";
import { goalsHome } from "./goals-home.ts";

const FAILURE = { layout: "script-failed", error: "disk full" } as const;

function withJobs() {
  const app = goalsHome();
  writeGateway(app.home);
  const codes = async () => (await app.status()).attention.map(({ code }) => code);
  return { ...app, cron: app.home.cron(), codes };
}

test("a job whose report says that it failed is listed while its latest run does", async () => {
  const { cron, status, codes } = withJobs();
  const id = cron.addJob();
  cron.addRun(id, { layout: "agent", response: "Sync failed. The folder is gone.", at: ago({ minutes: 2 }) });
  expect((await status()).attention).toMatchObject([
    { code: "job-reports-failure", evidence: expect.stringContaining("Sync failed") },
  ]);
  cron.addRun(id, { layout: "agent", response: "All 40 tests passed and none failed." });
  expect(await codes()).toEqual([]);
});

test("a one-off job that failed and that Hermes deleted is listed for a week; one that the user removed is not", async () => {
  const { cron, status, codes, passTime } = withJobs();
  for (const [name, keepOutputs] of [
    ["Send the invoice", true],
    ["Removed by hand", false],
  ] as const) {
    const id = cron.addJob({ name, no_agent: true });
    cron.addRun(id, FAILURE);
    addExecution(cron, id, { status: "failed", error: "disk full" });
    cron.removeJob(id, { keepOutputs });
  }
  expect((await status()).attention).toMatchObject([
    { code: "job-vanished", title: "Send the invoice", evidence: "disk full" },
  ]);
  passTime(7 * DAY);
  expect(await codes()).toEqual([]);
});

test("a deleted one-off job is listed when its report says that it failed, and not when it went well", async () => {
  const { cron, status } = withJobs();
  for (const response of ["Sync failed. The folder is gone.", "Synced 12 files."]) {
    const id = cron.addJob();
    cron.addRun(id, { layout: "agent", response });
    addExecution(cron, id, { status: "completed" });
    cron.removeJob(id, { keepOutputs: true });
  }
  expect((await status()).attention).toMatchObject([{ evidence: expect.stringContaining("Sync failed") }]);
});

test("a run whose scheduler died is listed, whether or not Hermes has noticed or kept the job", async () => {
  const { cron, codes } = withJobs();
  addExecution(cron, "deleted", { status: "unknown", at: ago({ minutes: 2 }) });
  addExecution(cron, cron.addJob(), { status: "running", pid: spawnSync("true").pid });
  addExecution(cron, cron.addJob({ next_run_at: cronTime(ago({ hours: 1 })) }), { status: "running" });
  expect(await codes()).toEqual(["job-interrupted", "job-vanished"]);
});

test("a job with runs left and no next one is listed, unless the user paused it", async () => {
  const { cron, status } = withJobs();
  const over = { next_run_at: null, enabled: false, state: "completed" };
  cron.addJob({ name: "no next run", next_run_at: null });
  cron.addJob({ name: "called completed", ...over });
  cron.addJob({ name: "paused", ...over, state: "paused" });
  cron.addJob({ name: "ran its three times", ...over, repeat: { times: 3, completed: 3 } });
  cron.addJob({ name: "one-off", ...over, schedule: { kind: "once", display: "once" } });
  expect((await status()).attention).toMatchObject([
    { title: "no next run", code: "job-unscheduled" },
    { title: "called completed", code: "job-unscheduled" },
  ]);
});

test("a failure marked handled before the Feed has collected it stays handled", async () => {
  const { cron, status, mark, call, codes } = withJobs();
  cron.addRun(cron.addJob({ no_agent: true }), FAILURE);
  for (const item of (await status()).attention) await mark(item);
  expect((await call("feed/cards")).cards).toHaveLength(1);
  expect([await codes(), (await status()).counts.setAside]).toEqual([[], 1]);
});

test("a failure after a good run that nobody saw is new, and is told again", async () => {
  const { home, cron, status, mark, codes } = withJobs();
  const id = cron.addJob({ no_agent: true });
  cron.addRun(id, { ...FAILURE, at: ago({ minutes: 2 }) });
  expect(standup(home, "notify").stdout).toContain("Job failing: disk full");
  cron.addRun(id, { ...FAILURE, at: ago({ minutes: 1 }) });
  expect(standup(home, "notify").stdout).toBe("");
  for (const item of (await status()).attention) await mark(item);

  addExecution(cron, id, { status: "completed", at: ago({ seconds: -1 }) });
  cron.addRun(id, FAILURE);
  expect(await codes()).toEqual(["job-failing"]);
  expect(standup(home, "notify").stdout).toContain("Job failing: disk full");
});

test.each([
  ["before firing (run time outside grace window)", /never ran.*2026-03-01T09:00:00/],
  ["without producing output", /result is unknown/],
])("a one-off job that a later Hermes removed %s is listed, and has a card", async (heading, evidence) => {
  const { cron, status, call, codes, passTime } = withJobs();
  const id = cron.addJob({ name: "Tell Ann the secret" });
  expect(await codes()).toEqual([]);
  const fields = `- job id: ${id}\n- name: Tell Ann the secret\n- scheduled run time: 2026-03-01T09:00:00+00:00\n`;
  cron.writeOutput(id, `# Cron job removed ${heading}\n\n${fields}`);
  cron.removeJob(id, { keepOutputs: true });
  expect((await status()).attention).toMatchObject([
    { code: "job-vanished", evidence: expect.stringMatching(evidence) },
  ]);
  expect(await call("feed/cards")).toMatchObject({ cards: [{ outcome: "failure" }], problems: [] });
  passTime(7 * DAY + 1000);
  expect(await codes()).toEqual([]);
});

test("a failed one-off job stays listed when busier jobs have pushed it out of the ledger", async () => {
  const { cron, codes } = withJobs();
  const id = cron.addJob({ no_agent: true });
  cron.addRun(id, { ...FAILURE, at: ago({ days: 2 }) });
  cron.removeJob(id, { keepOutputs: true });
  expect(await codes()).toEqual(["job-vanished"]);
});

test.runIf(process.platform === "linux")("another process with its scheduler's number keeps no run going", async () => {
  const { cron, codes } = withJobs();
  addExecution(cron, cron.addJob(), { status: "running", process_started_at: 1 });
  expect(await codes()).toEqual(["job-interrupted"]);
});

test("a job id that a cloned profile shares is refused, with the ids that tell them apart", () => {
  const { home, cron } = withJobs();
  home.cron("clone").addJob({ id: cron.addJob() });
  const id = cron.jobs()[0]?.id ?? "";
  const { status, stderr } = standup(home, "act", id, "snooze");
  expect([status, stderr]).toEqual([2, expect.stringContaining(`cron:clone:${id} (clone)`)]);
  expect(standup(home, "show", `cron:clone:${id}`).stdout).toMatch(/^clone/);
});

test("a job that was set aside for its age at the first run returns when it fails again", async () => {
  const { cron, codes } = withJobs();
  const id = cron.addJob({ no_agent: true });
  cron.addRun(id, { ...FAILURE, at: ago({ days: 30 }) });
  expect(await codes()).toEqual([]);
  cron.addRun(id, FAILURE);
  expect(await codes()).toEqual(["job-failing"]);
});

test("a run that never ends is listed, because Hermes skips the job meanwhile", async () => {
  const { cron, codes, passTime } = withJobs();
  addExecution(cron, cron.addJob(), { status: "running" });
  expect(await codes()).toEqual([]);
  passTime(DAY);
  expect(await codes()).toEqual(["job-hanging"]);
});

test("wait knows a failing job by its own id", () => {
  const { home, cron } = withJobs();
  const id = cron.addJob({ last_status: "error", last_error: "disk full" });
  expect(standup(home, "wait", id, "--strict")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("disk full"),
  });
});

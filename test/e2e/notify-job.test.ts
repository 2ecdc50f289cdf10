import { existsSync, renameSync } from "node:fs";
import { notifyJobs, scriptName, scriptPath } from "@standup/program/install/job-schedule.ts";
import { launcherPath } from "@standup/program/install/layout.ts";
import { expect, test } from "vitest";
import { describeWithHermes, startRig } from "../rig/e2e.ts";
import { BUILT_CLI } from "../rig/hermes-rig.ts";

const RUN_SCRIPT = `
import os
try:
    from cron.scheduler_script import _run_job_script
except ModuleNotFoundError:
    from cron.scheduler import _run_job_script

os.environ["PATH"] = "/nonexistent"
result = _run_job_script(args)
`;

describeWithHermes("install --notify", () => {
  test("keeps exactly one job, which uninstall removes", async () => {
    const rig = await startRig();
    const { root } = rig.home;
    const install = (...args: string[]) => rig.startCli("install", "--notify", ...args).output();
    await install("telegram", "--dry-run");
    expect(notifyJobs(root)).toEqual([]);
    await install("telegram:-100123");
    const id = notifyJobs(root)[0]?.id as string;
    expect(await install("telegram:-100123")).not.toContain("delivers to");
    await rig.hermes("default", "cron", "pause", id);
    await install("local");
    expect(notifyJobs(root)).toMatchObject([{ id, deliver: "local", enabled: true }]);
    await rig.startCli("uninstall").output();
    expect([notifyJobs(root), existsSync(scriptPath(root, scriptName("notify")))]).toEqual([[], false]);
  });

  test("fails when Hermes exits 0 without saving the job", async () => {
    const rig = await startRig();
    const { code, stderr } = await rig.spawn(process.execPath, [BUILT_CLI, "install", "--notify", "local"], {
      env: { HERMES_BIN: "true" },
    }).outcome;
    expect([code, stderr]).toEqual([1, expect.stringContaining("Hermes did not save it")]);
  });

  test("its script runs with a bare PATH, and reports each streak of failures once", async () => {
    const rig = await startRig({ prefix: "standup é 家 " });
    await rig.startCli("install", "--notify", "local").output();
    const tick = () => rig.python("default", RUN_SCRIPT, scriptPath(rig.home.root, scriptName("notify")));
    const failure = (cause: string) => [false, expect.stringMatching(`Notifications have stopped.*${cause}`)];
    const silence = [true, ""];
    expect(await tick()).toEqual(silence);

    const launcher = launcherPath(rig.home.root);
    renameSync(launcher, `${launcher}.away`);
    expect([await tick(), await tick()]).toEqual([failure("No such file"), silence]);
    renameSync(`${launcher}.away`, launcher);
    expect(await tick()).toEqual(silence);
    rig.home.write("standup/config.yaml", "agents: [");
    expect([await tick(), await tick()]).toEqual([failure("config.yaml"), silence]);
  });
});

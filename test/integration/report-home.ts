import { spawnSync } from "node:child_process";
import { wire } from "@standup/program/wiring.ts";
import { periodOf } from "@standup/shared/model/period.ts";
import { catchUp } from "@standup/shared/standup/core.ts";
import { buildReport } from "@standup/shared/standup/report/build.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import { testHome } from "../records/test-home.ts";
import { BUILT_CLI } from "../rig/hermes-rig.ts";
import { scratchEnv } from "../rig/offline-home.ts";

/** Hermes's seconds for a UTC time in March 2026, such as "10 09:30". */
export const march = (dayAndTime: string) => Date.parse(`2026-03-${dayAndTime.replace(" ", "T")}Z`) / 1000;

/** A scratch home on a clock that the test sets. Each report comes from a fresh start, as a command's does. */
export function reportHome(home = testHome()) {
  const clock = { now: Date.now() };
  const start = () => wire({ ...home, now: () => clock.now }, "command");

  async function report(since = "24h", until?: string, timeZone = "UTC") {
    const core = start();
    try {
      await catchUp(core);
      return buildReport(core, { period: periodOf({ since, until }, { now: clock.now, timeZone }), timeZone });
    } finally {
      core.suite.store.close();
    }
  }

  return {
    home,
    clock,
    start,
    report,
    day: (day: string, timeZone?: string) => report(`2026-03-${day}`, `2026-03-${day}`, timeZone),
    collectAt(dayAndTime: string) {
      clock.now = march(dayAndTime) * 1000;
      return report();
    },
  };
}

/** Calls the built program as the Python side of the plugin does. */
export function callAs(home: ScratchHome, agent: string, tool: "team_status" | "/standup", args: unknown) {
  const { stdout, stderr } = spawnSync(process.execPath, [BUILT_CLI.replace("cli.cjs", "tool.cjs")], {
    env: scratchEnv(home),
    input: JSON.stringify({ tool, agent, args }),
    encoding: "utf8",
  });
  if (stderr) throw new Error(stderr);
  return JSON.parse(stdout);
}

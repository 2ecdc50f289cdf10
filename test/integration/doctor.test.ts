import { chmodSync, cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Check } from "@standup/program/doctor/check.ts";
import { installedProgram, launcherPath, NOTIFY_SCRIPT } from "@standup/program/install/layout.ts";
import { NOTIFY_JOB_NAME } from "@standup/shared/model/notify-job.ts";
import { expect, test } from "vitest";
import { runAs, standup } from "../installed/built-command.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import { testHome } from "../records/test-home.ts";
import { BUILT_CLI } from "../rig/hermes-rig.ts";

/** A healthy installation: this process stands for the gateway, and a script for the `hermes` command. */
function installedHome(): ScratchHome {
  const home = testHome();
  home.state("coder");
  home.write("gateway.pid", JSON.stringify({ pid: process.pid }));
  chmodSync(home.write("hermes", "#!/bin/sh\n"), 0o755);
  standup(home, "install");
  return home;
}

const doctor = (home: ScratchHome, ...args: string[]) =>
  runAs(home, BUILT_CLI, ["doctor", ...args], { HERMES_BIN: join(home.root, "hermes") });

function troubles(home: ScratchHome) {
  const { status, stdout } = doctor(home, "--json");
  const report: { ok: boolean; checks: Check[] } = JSON.parse(stdout);
  expect(status).toBe(report.ok ? 0 : 1);
  const lines = report.checks
    .filter((check) => check.status !== "ok")
    .map(({ status, name, agent, detail, fix }) => `${status} ${name} ${agent ?? "-"}: ${detail} Fix: ${fix}`);
  expect(report.ok).toBe(!lines.some((line) => line.startsWith("failed")));
  return lines;
}

function notifyJob(home: ScratchHome, fields: object = {}): void {
  home.write(`scripts/${NOTIFY_SCRIPT}`, "");
  home.write("cron/jobs.json", JSON.stringify([{ id: "j1", name: NOTIFY_JOB_NAME, deliver: "telegram", ...fields }]));
}

test("a healthy installation passes", () => {
  const home = installedHome();
  notifyJob(home);
  expect(troubles(home)).toEqual([]);
  expect(doctor(home).stdout).toMatch(/delivers to telegram[\s\S]*profile coder: readable, installed, enabled/);
});

test("profiles made after the install are named, and the fix given fixes them", () => {
  const home = installedHome();
  home.profile("plain");
  cpSync(join(home.root, "config.yaml"), join(home.profile("cloned"), "config.yaml"));
  const fix = `Fix: Run: "${launcherPath(home.root)}" install`;
  expect(troubles(home)).toEqual([
    `failed installed cloned: It lacks the plugins goals-page, feed, ideas. ${fix}`,
    `failed installed plain: It lacks the plugins goals-page, feed, ideas. ${fix}`,
    `failed enabled plain: Not enabled: goals-page, feed, ideas. ${fix}`,
  ]);
  runAs(home, launcherPath(home.root), ["install"]);
  expect(troubles(home)).toEqual([]);
});

const FAULTS: [RegExp, (home: ScratchHome) => unknown][] = [
  [/^failed sqlite.*Fix: Run: .* install$/, (h) => rmSync(`${installedProgram(h.root)}/drivers`, { recursive: true })],
  [/^failed program.*not installed/, (h) => rmSync(join(h.root, "standup/install.json"))],
  [/^failed store.*Restore it/, (h) => h.write("profiles/.standup/standup.db", "not a database, ".repeat(20))],
  [/^warning settings.*stalAfter/, (h) => h.write("standup/config.yaml", "stalAfter: 3\n")],
  [/^failed hermes.*HERMES_BIN/, (h) => rmSync(join(h.root, "hermes"))],
  [/^failed hermes.*No module/, (h) => h.write("hermes", "#!/bin/sh\necho No module >&2; exit 1")],
  [/^warning dispatcher.*gateway start/, (h) => rmSync(join(h.root, "gateway.pid"))],
  [
    /^warning dispatcher.*dispatch_in_gateway/,
    (h) => h.write("config.yaml", `${readFileSync(join(h.root, "config.yaml"))}kanban: {dispatch_in_gateway: no}\n`),
  ],
  [/^failed notify.*bad token/, (h) => notifyJob(h, { last_delivery_error: "bad token" })],
  [/^warning notify.*share one job.* install$/, (h) => notifyJob(h, { deliver: "telegram,discord" })],
  [/^warning notify.*Name each/, (h) => notifyJob(h, { deliver: "all" })],
  [/^failed notify.*no Node/, (h) => [notifyJob(h), h.write("scripts/hermes-standup-notify.failed", "no Node")]],
  [/^failed readable coder/, (h) => h.write("profiles/coder/state.db", "not a database, ".repeat(20))],
  [/^failed enabled coder.*not valid YAML/, (h) => h.write("profiles/coder/config.yaml", "a: [")],
  [
    /^failed enabled coder.*plugins.disabled/,
    (h) => h.write("profiles/coder/config.yaml", "plugins: {disabled: [feed]}"),
  ],
  [
    /^failed version coder.*feed \(0.0.1\)/,
    (h) => h.write("profiles/coder/plugins/feed/plugin.yaml", "version: 0.0.1"),
  ],
];

test.each(FAULTS)("reports %s and nothing else", (expected, breakIt) => {
  const home = installedHome();
  breakIt(home);
  expect(troubles(home)).toEqual([expect.stringMatching(expected)]);
});

test("an excluded profile is not read, nor is any while the settings are broken", () => {
  const home = installedHome();
  home.write("profiles/coder/state.db", "not a database, ".repeat(20));
  home.write("standup/config.yaml", "agents: {exclude: [coder]}\n");
  expect(troubles(home)).toEqual([]);
  home.write("standup/config.yaml", "agents: {exclude: [coder}\n");
  const found = troubles(home);
  expect(found[0]).toMatch(/^failed settings/);
  expect(found.join()).not.toContain("state.db");
});

test("it gives the store's size and the jobs behind it, and knows that .env can turn dispatch off", () => {
  const home = installedHome();
  const cron = home.cron("coder");
  cron.addRun(cron.addJob({ name: "Digest" }), { layout: "agent", response: "Three new papers." });
  standup(home, "feed");
  home.write(".env", "HERMES_KANBAN_DISPATCH_IN_GATEWAY=false\n");
  expect(doctor(home).stdout).toMatch(/MB and holds 1 card.*Digest \(coder[\s\S]*No running gateway dispatches/);
});

test("replies that are off are no trouble, and allowed ones that cannot reach a gateway are a warning", () => {
  const home = installedHome();
  const line = () => /^ok +replies: (.*)/m.exec(doctor(home).stdout)?.[1];
  expect(line()).toMatch(/^off\. .*install --allow-replies$/);
  standup(home, "install", "--allow-replies");
  expect(troubles(home)).toEqual([
    expect.stringMatching(/^warning replies.*not reachable for default .*hermes -p default gateway restart$/),
  ]);
  rmSync(join(home.root, "gateway.pid"));
  expect(line()).toBe("allowed; no gateway runs");
  home.write("standup/config.yaml", "readOnly: true\n");
  expect(line()).toBe("off, because readOnly is set");
});

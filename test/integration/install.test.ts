import {
  chmodSync,
  chownSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { installedProgram, launcherPath, programsFolder, remedy } from "@standup/program/install/layout.ts";
import { pluginState } from "@standup/shared/hermes/plugins.ts";
import { PLUGINS } from "@standup/shared/model/plugin-names.ts";
import { privateFolder } from "@standup/shared/system/private-folder.ts";
import { expect, test } from "vitest";
import { filesUnder, nextRelease, runAs, standup } from "../installed/built-command.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import { testHome } from "../records/test-home.ts";
import { BUILT_CLI } from "../rig/hermes-rig.ts";

const working = (home: string) =>
  PLUGINS.filter((plugin) => pluginState(home, plugin).installed && pluginState(home, plugin).enabled);
const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const failures = (home: ScratchHome): string[] =>
  JSON.parse(runAs(home, launcherPath(home.root), ["doctor", "--json"]).stdout)
    .checks.filter((check: { status: string; name: string }) => check.status === "failed" && check.name !== "hermes")
    .map((check: { name: string }) => check.name);

test("installs on every profile, repeats without change, and uninstalls down to the data", () => {
  const home = testHome("it's mé $HOME ");
  home.write("config.yaml", "\uFEFF# mine\r\nplugins:\r\n  enabled: [other] # keep\r\n");
  home.profile("coder");
  home.write("standup/config.yaml", "stallAfterMinutes: 5\n");
  home.write("profiles/.standup/standup.db", "my data");
  const before = filesUnder(home.root);

  expect(standup(home, "install", "--dry-run")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("coder: would copy"),
  });
  expect(filesUnder(home.root)).toEqual(before);

  const first = standup(home, "install");
  expect(first.status, first.output).toBe(0);
  expect(first.stdout).toMatch(/default: copied.*\n.*coder: copied.*\nRestart `hermes dashboard`/);
  expect(first.stdout).toContain(launcherPath(home.root));
  expect([working(home.root), working(home.profile("coder"))]).toEqual([PLUGINS, PLUGINS]);
  const advice = /export PATH=.*/.exec(first.stdout)?.[0];
  expect(runAs(home, "sh", ["-c", `${advice}; hermes-standup install --dry-run`]).status).toBe(0);
  expect(runAs(home, "sh", ["-c", remedy(home.root, "install --dry-run").replace("Run: ", "")]).status).toBe(0);
  const installed = filesUnder(home.root);

  // With no PATH and no HERMES_HOME, as from cron.
  const again = runAs(home, launcherPath(home.root), ["install"], { PATH: "", HERMES_HOME: "", HOME: "/nonexistent" });
  expect(again.stdout).toContain("Nothing needs a restart");
  expect(standup(home, "uninstall", "--dry-run").stdout).toContain("coder: would remove");
  expect(filesUnder(home.root)).toEqual(installed);

  expect(runAs(home, launcherPath(home.root), ["uninstall"]).status).toBe(0);
  expect(filesUnder(home.root)).toEqual(before);
});

test("uninstall keeps what was changed in config.yaml after the install", () => {
  const home = testHome();
  const path = home.write("config.yaml", "plugins: null\n");
  standup(home, "install");
  writeFileSync(path, `model: new\n${read(path)}    - mine\n`);
  standup(home, "uninstall");
  expect(read(path)).toBe("model: new\nplugins:\n  enabled:\n    - mine\n");
});

test("the folder that Hermes serves without a login holds only the tab", () => {
  const home = testHome();
  standup(home, "install");
  for (const plugin of PLUGINS) {
    const served = filesUnder(join(home.root, "plugins", plugin, "dashboard"));
    const notScripts = Object.keys(served).filter((name) => !/^dist\/[\w-]+\.js$/.test(name));
    expect(notScripts).toEqual(["manifest.json", "plugin_api.py"]);
    expect(Object.values(served).join()).not.toContain(home.dir);
    expect(
      Object.entries(served)
        .filter(([name]) => name.endsWith(".js"))
        .join(),
    ).not.toMatch(/[\u0080-\u00ff]|process\.env/);
  }
});

test("a config that must be left alone is named, and the other profiles are installed", () => {
  const home = testHome();
  const alone = {
    broken: home.write("profiles/broken/config.yaml", "model: [unclosed\n"),
    latin: home.write("profiles/latin/config.yaml", Buffer.from("# caf\xe9\n", "latin1")),
    locked: home.write("profiles/locked/config.yaml", "model: x\n"),
  };
  chmodSync(alone.locked, 0o444);
  const bytes = Object.values(alone).map((path) => readFileSync(path));
  home.write("profiles/bare/SOUL.md", "");
  const dotfile = home.write("../dotfiles/hermes.yaml", "model: x\n");
  chmodSync(dotfile, 0o640);
  mkdirSync(join(home.root, "profiles/linked"));
  symlinkSync(dotfile, join(home.root, "profiles/linked/config.yaml"));

  const { status, stderr } = standup(home, "install");
  expect(status).toBe(1);
  for (const path of Object.values(alone)) expect(stderr).toContain(`${path} was left alone`);
  expect(Object.values(alone).map((path) => readFileSync(path))).toEqual(bytes);
  for (const name of ["default", "bare", "linked"]) expect(working(home.profile(name))).toEqual(PLUGINS);
  expect(lstatSync(join(home.root, "profiles/linked/config.yaml")).isSymbolicLink()).toBe(true);
  expect(statSync(dotfile).mode & 0o777).toBe(0o640);
  expect(standup(home, "uninstall").status).toBe(0);
});

test("another plugin of the same name is neither replaced, enabled nor removed", () => {
  const home = testHome();
  home.write("plugins/feed/plugin.yaml", "name: feed\nversion: 9\n");
  const { status, stderr } = standup(home, "install");
  expect([status, working(home.root)]).toEqual([1, ["goals-page", "ideas"]]);
  expect(stderr).toContain("another plugin has that name");
  home.write("config.yaml", "plugins: {enabled: [feed, ideas]}\n");
  standup(home, "uninstall");
  expect(filesUnder(join(home.root, "plugins"))).toEqual({ "feed/plugin.yaml": "name: feed\nversion: 9\n" });
  expect(working(home.root)).toEqual(["feed"]);
});

test("a first install enables a disabled name, but an upgrade keeps off what the user turned off", () => {
  const home = testHome();
  const config = "plugins:\n  enabled: [goals-page, feed]\n  disabled: [ideas]\n";
  home.write("config.yaml", config);
  standup(home, "install");
  expect(working(home.root)).toEqual(PLUGINS);
  home.write("config.yaml", config);
  expect(standup(home, "install")).toMatchObject({ status: 0, stdout: expect.stringMatching(/left off.*ideas/) });
  expect(read(home.root, "config.yaml")).toBe(config);
});

test("an upgrade reaches cloned profiles, outlives its source, and drops programs before the last", () => {
  const home = testHome();
  standup(home, "install");
  const old = installedProgram(home.root) as string;
  const older = join(programsFolder(home.root), "0.0.1-abcdef");
  mkdirSync(older);
  for (const folder of [old, older]) utimesSync(folder, 0, 0);
  cpSync(join(home.root, "plugins"), join(home.profile("clone"), "plugins"), { recursive: true });
  const leftover = home.write("plugins/feed/dashboard/dist/dropped.js", "");

  const release = nextRelease(home);
  expect(runAs(home, join(release, "dist/cli.cjs"), ["install"]).status).toBe(0);
  rmSync(release, { recursive: true });
  expect(read(home.profile("clone"), "plugins/feed/dashboard/dist/index.js")).toContain("next release");
  expect([old, older, leftover].map(existsSync)).toEqual([true, false, false]);
  expect(failures(home)).toEqual([]);
});

test("an upgrade killed at any step leaves a working installation, and a later one completes", () => {
  const home = testHome();
  standup(home, "install");
  const cli = join(nextRelease(home), "dist/cli.cjs");
  const preload = join(home.dir, "die.cjs");
  writeFileSync(
    preload,
    `const fs = require("node:fs"); let left = Number(process.env.STEPS);
    for (const name of ["renameSync", "mkdtempSync"]) {
      const real = fs[name];
      fs[name] = (...args) => (left-- === 0 ? process.kill(process.pid, "SIGKILL") : real(...args));
    }`,
  );
  let kills = 0;
  while (runAs(home, process.execPath, ["-r", preload, cli, "install"], { STEPS: `${kills}` }).signal) {
    expect(working(home.root)).toEqual(PLUGINS);
    expect(failures(home).filter((name) => name !== "version")).toEqual([]);
    kills++;
    standup(home, "install");
  }
  expect(kills).toBeGreaterThan(3);
  expect(failures(home)).toEqual([]);
  expect(readdirSync(join(home.root, "plugins/feed/dashboard/dist"))).toEqual(
    readdirSync(join(cli, "../plugins/feed/dashboard/dist")),
  );
}, 120_000);

test.runIf(process.platform === "linux")(
  "on a full disk, install changes nothing and doctor says to free space",
  () => {
    const home = testHome();
    home.state().addGoal();
    standup(home, "install");
    const before = filesUnder(home.root);
    const onFullDisk = (...args: string[]) => runAs(home, "prlimit", ["--fsize=1", ...args]);
    expect(onFullDisk(join(nextRelease(home), "dist/cli.cjs"), "install").stderr).toContain("no profile was changed");
    expect(filesUnder(home.root)).toEqual(before);
    const { stdout } = onFullDisk(BUILT_CLI, "doctor");
    expect(stdout).toMatch(/FAILED +store: .*Free some disk space/);
    expect(stdout).toMatch(/FAILED +profile default: .*\n +Fix: Free some disk space/);
  },
);

test("a program whose SQLite does not load never replaces a working one", () => {
  const home = testHome();
  standup(home, "install");
  const before = filesUnder(home.root);
  const release = nextRelease(home);
  rmSync(join(release, "node_modules"));
  const { status, stderr } = runAs(home, join(release, "dist/cli.cjs"), ["install"], { npm_config_offline: "true" });
  expect(status).toBe(1);
  expect(stderr).toMatch(/no profile was changed. SQLite does not load/);
  expect(filesUnder(home.root)).toEqual(before);
});

test("a missing home and a malformed notify target are refused before anything is written", () => {
  const home = testHome();
  const elsewhere = join(home.dir, "typo");
  expect(runAs(home, BUILT_CLI, ["install"], { HERMES_HOME: elsewhere }).stderr).toContain("no Hermes home");
  for (const target of ["my phone", "telegram,all"])
    expect(standup(home, "install", "--notify", target).status).toBe(2);
  expect([elsewhere, join(home.root, "standup")].map(existsSync)).toEqual([false, false]);
});

test.runIf(process.getuid?.() === 0)("root is told to install as the owner of the home", () => {
  const home = testHome();
  chownSync(home.root, 10_000, 10_000);
  expect(standup(home, "install")).toMatchObject({ status: 1, stderr: expect.stringContaining("exec -u 10000") });
  expect(existsSync(join(home.root, "standup"))).toBe(false);
});

test.each(["install", "uninstall", "status"])("%s closes the data that `hermes import` left open", (command) => {
  const home = testHome();
  standup(home, "install");
  standup(home, "status");
  chmodSync(privateFolder(home.root), 0o755);
  standup(home, command);
  expect(statSync(privateFolder(home.root)).mode & 0o077).toBe(0);
});

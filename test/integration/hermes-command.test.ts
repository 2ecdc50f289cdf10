import { chmodSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { launcherPath } from "@standup/program/install/layout.ts";
import { runHermes } from "@standup/shared/hermes/command.ts";
import { boardPath } from "@standup/shared/hermes/kanban-boards.ts";
import { expect, test } from "vitest";
import { runAs, standup } from "../installed/built-command.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import { testHome } from "../records/test-home.ts";
import { BUILT_CLI } from "../rig/hermes-rig.ts";

/** A `hermes` that leaves a file to show that it ran. */
function shellLauncher(home: ScratchHome, path: string) {
  const bin = home.write(path, '#!/bin/sh\necho "$@" > "$HERMES_HOME/ran"\n');
  chmodSync(bin, 0o755);
  return { bin, hasRun: () => existsSync(join(home.root, "ran")) };
}

test.each(["hermes-agent/.hermes/bin/hermes", "../.local/bin/hermes"])("%s is found off PATH", async (path) => {
  const home = testHome();
  const { hasRun } = shellLauncher(home, path);
  await runHermes({ root: home.root, env: { ...home.env, PATH: "/nonexistent" } }, ["kanban", "list"]);
  expect(hasRun()).toBe(true);
});

test("Hermes inherits neither the chat that ran us nor its leave to skip approvals", async () => {
  const home = testHome();
  const bin = home.write("hermes", '#!/bin/sh\necho "$HERMES_YOLO_MODE$HERMES_SESSION_KEY$HERMES_TIMEZONE"\n');
  chmodSync(bin, 0o755);
  const env = { HERMES_BIN: bin, HERMES_YOLO_MODE: "1", HERMES_SESSION_KEY: "chat", HERMES_TIMEZONE: "UTC" };
  expect((await runHermes({ root: home.root, env }, ["cron", "run", "job"])).stdout).toBe("UTC\n");
});

test("readOnly refuses before Hermes runs, as do settings that cannot be read, but doctor still tries it", async () => {
  const home = testHome();
  const { bin, hasRun } = shellLauncher(home, "hermes");
  const unblock = () => runHermes({ root: home.root, env: { HERMES_BIN: bin } }, ["kanban", "unblock", "t_1"]);
  home.write("standup/config.yaml", "readOnly: maybe");
  await expect(unblock()).rejects.toThrow(/Fix .*readOnly/);
  const path = home.write("standup/config.yaml", "readOnly: true");
  await expect(unblock()).rejects.toThrow(`readOnly is on. To allow it, take that out of ${path}`);
  expect(hasRun()).toBe(false);
  expect(runAs(home, BUILT_CLI, ["doctor"], { HERMES_BIN: bin }).stdout).toMatch(/ok +hermes: runs/);
});

test.each([
  ["", {}, "/home/me/env/kanban.db"],
  ["\uFEFFexport HERMES_KANBAN_HOME='/my boards' # here\r\n", {}, "/my boards/kanban.db"],
  ["not a setting\nHERMES_KANBAN_HOME=~/boards\n# HERMES_KANBAN_DB=/old.db", {}, "/home/me/boards/kanban.db"],
  [`HERMES_KANBAN_DB=\${HOME}/one.db`, { HERMES_KANBAN_TASK: "t_1", HERMES_KANBAN_DB: "/w.db" }, "/home/me/one.db"],
])("with %j in .env and %j, the board is %s", (dotenv, env, path) => {
  const home = testHome();
  home.write(".env", dotenv);
  const context = { root: home.root, env: { HOME: "/home/me", HERMES_KANBAN_HOME: "~/env", ...env } };
  expect(boardPath(context, "default")).toBe(path);
});

test("the command runs on Hermes's own Node when the recorded one is gone, also through a link", () => {
  const home = testHome();
  standup(home, "install");
  const launcher = launcherPath(home.root);
  writeFileSync(launcher, readFileSync(launcher, "utf8").replace(process.execPath, "/gone/node"));
  const link = join(home.dir, "standup");
  symlinkSync(launcher, link);
  const run = () => runAs(home, link, ["install", "--dry-run"], { PATH: "", HERMES_HOME: "", HOME: "/nonexistent" });
  expect(run().stderr).toContain("Node.js was not found");
  const node = join(home.root, "tools/node-26.1.0-linux-x64/bin/node");
  mkdirSync(dirname(node), { recursive: true });
  symlinkSync(process.execPath, node);
  expect(run().stdout).toContain(`in ${home.root}\n`);
});

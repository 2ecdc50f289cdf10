import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { launcherPath } from "@standup/program/install/layout.ts";
import { expect, onTestFinished, test, vi } from "vitest";
import { CHECKOUT } from "../installed/built-command.ts";
import { openPage } from "../rig/browser.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermesAndBrowser, startBrowser, startRig } from "../rig/e2e.ts";
import { manageGoal } from "../rig/goal-manager.ts";

/** With a cold cache, npm and pnpm download every dependency. */
const TIMEOUT = 20 * 60_000;

/** With the developer's own npm settings, but nothing that `npm test` set for itself. */
async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|npm_config_local_prefix)$/.test(name));
  return (await promisify(execFile)(command, args, { cwd, env: Object.fromEntries(inherited) })).stdout;
}

/** A repository that holds the working tree as it is now, and nothing built. */
async function freshRepository(folder: string): Promise<void> {
  const files = await run(CHECKOUT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter((name) => name && existsSync(join(CHECKOUT, name)))) {
    cpSync(join(CHECKOUT, file), join(folder, file));
  }
  const identity = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  await run(folder, "git", "init", "--quiet");
  await run(folder, "git", "add", ".");
  await run(folder, "git", ...identity.flatMap((setting) => ["-c", setting]), "commit", "--quiet", "-m", "Snapshot");
}

/**
 * Where no binary can be downloaded, npm compiles SQLite for Node 20 in every install, and twice for a git URL. Its
 * install script is offered the checkout's binary in place of that download, if the checkout has one.
 */
async function offerCompiledSqlite(folder: string): Promise<void> {
  const sqlite = join(CHECKOUT, "node_modules/better-sqlite3-node20");
  const binary = "build/Release/better_sqlite3.node";
  if (!existsSync(join(sqlite, binary))) return;
  const { version } = JSON.parse(readFileSync(join(sqlite, "package.json"), "utf8"));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}`;
  await run(sqlite, "tar", "-czf", join(folder, `${name}.tar.gz`), binary);
  vi.stubEnv("npm_config_better_sqlite3_local_prebuilds", folder);
  onTestFinished(() => void vi.unstubAllEnvs());
}

const SOURCES = {
  "the npm pack tarball": async (repository: string) =>
    join(repository, (await run(repository, "npm", "pack", "--silent")).trim()),
  "a git URL": async (repository: string) => `git+${pathToFileURL(repository)}`,
};

const CALL_TOOLS = `
import json
from hermes_cli.plugins import discover_plugins
from tools.registry import registry

discover_plugins()
result = [json.loads(registry.dispatch(tool, values, session_id="chat-1")) for tool, values in args.items()]
`;

describeWithHermesAndBrowser("the package", () => {
  test.for(Object.entries(SOURCES))(
    "installed from %s and then deleted, gives three working tabs and working tools",
    { timeout: TIMEOUT },
    async ([, source]) => {
      const outside = mkdtempSync(join(tmpdir(), "standup-package-"));
      onTestFinished(() => rmSync(outside, { recursive: true, force: true }));
      const [repository, project] = [join(outside, "repository"), join(outside, "project")];
      await freshRepository(repository);
      await offerCompiledSqlite(outside);
      mkdirSync(project);
      writeFileSync(join(project, "package.json"), "{}");
      await run(project, "npm", "install", "--no-audit", "--no-fund", await source(repository));

      const rig = await startRig({ profiles: ["coder"] });
      await rig.spawn(join(project, "node_modules/.bin/hermes-standup"), ["install"]).output();
      rmSync(outside, { recursive: true });

      await manageGoal(rig, "coder", "chat-1", { do: "set", goal: "Move the wiki to the new server" });
      const replies = await rig.python<object[]>("coder", CALL_TOOLS, {
        feed_post: { title: "The backup finished", body: "All 12 volumes were copied." },
        idea_propose: { title: "I can renew the domains", reason: "Three expire this month.", needs: "A yes" },
      });
      for (const reply of replies) expect(reply).not.toHaveProperty("error");
      await rig.spawn(launcherPath(rig.home.root), ["doctor"]).output();

      const [dashboard, browser] = [await Dashboard.start(rig), await startBrowser()];
      const tabs = { goals: "Move the wiki", feed: "The backup finished", ideas: "I can renew the domains" };
      for (const [tab, text] of Object.entries(tabs)) {
        const page = await openPage(browser, dashboard.url(`/${tab}`));
        await expect.poll(() => page.locator("main").innerText()).toContain(text);
      }
    },
  );
});

import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { MIGRATIONS } from "@standup/shared/server/migrations.ts";
import { storePath } from "@standup/shared/server/store.ts";
import { formerStorePath } from "@standup/shared/server/store-move.ts";
import { privateFolder } from "@standup/shared/system/private-folder.ts";
import { openDatabase } from "@standup/shared/system/sqlite.ts";
import { expect, onTestFinished, test } from "vitest";
import { filesUnder, runAs, standup } from "../installed/built-command.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import { testHome } from "../records/test-home.ts";
import { BUILT_CLI } from "../rig/hermes-rig.ts";
import { scratchEnv } from "../rig/offline-home.ts";

/** A store of format 3, held open as its service would, with one card that is only in the write-ahead log. */
function formerStore(home: ScratchHome, title = "Quarterly figures") {
  const db = openDatabase(home.write("standup/standup.db", ""));
  onTestFinished(() => void db.close());
  db.exec(`${MIGRATIONS.slice(0, 3).join(";")}; PRAGMA user_version = 3; PRAGMA journal_mode = WAL`);
  db.prepare(
    `INSERT INTO cards (position, id, source, outcome, agent, unread, arrival, firstAt, label, title, body)
    VALUES (1700000000000000, 'kept', 'agent', 'info', 'default', 1, 1, 1700000000000, '', ?, '')`,
  ).run(title);
  return db;
}

const titles = (home: ScratchHome): string[] =>
  JSON.parse(standup(home, "feed", "--json").stdout).cards.map(({ title }: { title: string }) => title);

test("a store that an older service holds open moves whole, and that service can write to neither place", () => {
  const home = testHome();
  const older = formerStore(home);
  expect(titles(home)).toEqual(["Quarterly figures"]);
  expect(JSON.stringify(filesUnder(join(home.root, "standup")))).not.toContain("Quarterly");
  expect(statSync(storePath(home.root)).mode & 0o777).toBe(0o600);
  const reopened = openDatabase(formerStorePath(home.root));
  for (const db of [older, reopened]) {
    expect(db.pragma("user_version", { simple: true })).toBeGreaterThan(3);
    db.close();
  }
  expect(titles(home)).toEqual(["Quarterly figures"]);
});

test("commands that start together move it once, and each keeps its card", async () => {
  const home = testHome();
  formerStore(home);
  const posts = ["a", "b", "c", "d"];
  const post = (title: string) =>
    promisify(execFile)(BUILT_CLI, ["feed", "post", "--agent=default", "--title", title, "--body", "x"], {
      env: scratchEnv(home),
    });
  await Promise.all(posts.map(post));
  expect(titles(home).sort()).toEqual(["Quarterly figures", ...posts]);
  expect(readdirSync(privateFolder(home.root)).filter((name) => name.endsWith(".db"))).toEqual(["standup.db"]);
});

test.each(["standup.db.tmp", "standup/standup.db.tmp"])("a move killed before it renames %s loses nothing", (file) => {
  const home = testHome();
  formerStore(home);
  const preload = home.write(
    "../die.cjs",
    `const fs = require("node:fs"), real = fs.renameSync;
    fs.renameSync = (from, to) => (from.endsWith("/${file}") ? process.kill(process.pid, "SIGKILL") : real(from, to));`,
  );
  expect(runAs(home, process.execPath, ["-r", preload, BUILT_CLI, "feed"]).signal).toBe("SIGKILL");
  expect(titles(home)).toEqual(["Quarterly figures"]);
  expect(JSON.stringify(filesUnder(join(home.root, "standup")))).not.toContain("Quarterly");
});

test("a second store at the former place is set aside, and replaces nothing", () => {
  const home = testHome();
  standup(home, "feed", "post", "--agent=default", "--title", "Current", "--body", "x");
  formerStore(home, "Stray").close();
  expect(titles(home)).toEqual(["Current"]);
  const kept = Object.entries(filesUnder(privateFolder(home.root))).filter(([, bytes]) => bytes.includes("Stray"));
  expect(kept.map(([name]) => name)).toEqual([expect.stringMatching(/^set-aside-/)]);
});

test("a damaged store is named and left where it is, and no empty one takes its place", () => {
  const home = testHome();
  const path = home.write("standup/standup.db", "not a database, ".repeat(20));
  expect(standup(home, "feed").stderr).toContain(`The store ${path} cannot be used`);
  expect([readFileSync(path, "utf8"), existsSync(storePath(home.root))]).toEqual([
    "not a database, ".repeat(20),
    false,
  ]);
});

test("install takes the store and the tasks' text out of all that an export of a clone would hold", () => {
  const home = testHome();
  formerStore(home).close();
  const task = home.write("standup/tasks/7.md", "Quarterly plan");
  cpSync(join(home.root, "standup"), join(home.profile("share"), "standup"), { recursive: true });
  const before = filesUnder(home.root);
  expect(standup(home, "install", "--dry-run").stdout).toMatch(/would move the store.*out of share/);
  expect(filesUnder(home.root)).toEqual(before);

  expect(standup(home, "install").stdout).toContain(`moved the store to ${storePath(home.root)}`);
  const telling = Object.entries(filesUnder(home.root)).filter(([name, text]) =>
    /standup\.db|Quarterly/.test(name + (name.endsWith(".cjs") ? "" : text)),
  );
  expect(telling.map(([name]) => name).filter((name) => !name.startsWith("profiles/.standup/"))).toEqual([]);
  const [pointer = ""] = /\.\.\S+md/.exec(readFileSync(task, "utf8")) ?? [];
  expect(readFileSync(join(task, "..", pointer), "utf8")).toBe("Quarterly plan");
  expect(titles(home)).toEqual(["Quarterly figures"]);
  expect(standup(home, "doctor").stdout).toMatch(/WARNING store: .*set-aside-share/);
});

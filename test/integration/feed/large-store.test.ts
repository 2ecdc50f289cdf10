import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { owedScrub } from "@standup/shared/server/erase.ts";
import { MIGRATIONS } from "@standup/shared/server/migrations.ts";
import { bytesOf, QUICK_BYTES } from "@standup/shared/server/rewriter.ts";
import { ifPossible, Store, storePath } from "@standup/shared/server/store.ts";
import { formerStorePath } from "@standup/shared/server/store-move.ts";
import { LOCK_PATIENCE } from "@standup/shared/system/private-folder.ts";
import { openDatabase } from "@standup/shared/system/sqlite.ts";
import { expect, test, vi } from "vitest";
import { filesHolding } from "../../ideas/files-holding.ts";
import { CHECKOUT, standup } from "../../installed/built-command.ts";
import type { ScratchHome } from "../../records/scratch-home.ts";
import { testHome } from "../../records/test-home.ts";
import { scratchEnv } from "../../rig/offline-home.ts";
import { Program } from "../../rig/program.ts";
import { until } from "../../rig/until.ts";
import { feedRig } from "./feed-rig.ts";

vi.setConfig({ testTimeout: 120_000 });

// The index stores a word without the start that it shares with the one before, so only the end is looked for.
const PRIVATE = "zqxprivateword";
const BALLAST = `CREATE TABLE ballast AS SELECT zeroblob(${QUICK_BYTES})`;

const isOnDisk = ({ root }: ScratchHome) => filesHolding(root, PRIVATE.slice(3)).length > 0;

function isScrubOwed({ root }: ScratchHome): boolean {
  const db = openDatabase(storePath(root));
  const debt = owedScrub(db);
  db.close();
  return debt !== undefined;
}

async function post(home: ScratchHome, body: string): Promise<{ error?: string }> {
  const input = JSON.stringify({ tool: "feed_post", agent: "default", args: { title: "Post", body } });
  const options = { env: scratchEnv(home), cwd: home.dir, input };
  return JSON.parse(await new Program(process.execPath, [join(CHECKOUT, "dist/tool.cjs")], options).output());
}

const cards = (home: ScratchHome): { id: string }[] => JSON.parse(standup(home, "feed", "--json").stdout).cards;

test("deleting from a large store does not wait for the rewrite, and the text leaves the files all the same", async () => {
  const home = testHome();
  await post(home, "Kept");
  await post(home, PRIVATE);
  openDatabase(storePath(home.root)).exec(BALLAST).close();

  expect(standup(home, "feed", "delete", cards(home)[0]?.id ?? "").stdout).toBe("Deleted for good.\n");
  expect([isScrubOwed(home), isOnDisk(home)]).toEqual([true, true]);
  await until("the rewrite", () => !isScrubOwed(home));
  expect(isOnDisk(home)).toBe(false);
  expect(cards(home)).toMatchObject([{ body: "Kept" }]);
});

test("a rewrite that outlasts a writer's patience gives way, and is made up for", async () => {
  const home = testHome();
  await post(home, PRIVATE);
  // Emptying the log waits for this reader, and holds the store meanwhile as the rewrite of gigabytes does.
  const reader = openDatabase(storePath(home.root)).exec(BALLAST);
  standup(home, "feed", "delete", cards(home)[0]?.id ?? "");
  reader.exec("BEGIN; SELECT * FROM revisions");
  const store = new Store(home.root, "rewriter");
  // The log holds the rewritten store, so this is the last step.
  const isRewritten = () => bytesOf(store.path) > 2 * QUICK_BYTES;
  await until("the rewrite to hold the store", () => isRewritten() && !ifPossible(() => store.write(() => true, 500)));

  // Far less than the rewrite would go on for.
  expect(store.write(() => "saved", LOCK_PATIENCE / 2)).toBe("saved");
  for (const db of [reader, store]) db.close();
  await until("the next rewrite", () => !isScrubOwed(home));
  expect(isOnDisk(home)).toBe(false);
});

test("pruning a large store waits for its space", async () => {
  const { home, seed } = feedRig();
  seed([{ source: "cron", outcome: "success" }]);
  openDatabase(storePath(home.root)).exec(`${BALLAST}; DROP TABLE ballast`).close();
  const result = JSON.parse(standup(home, "feed", "prune", "--before", "1d", "--json").stdout);
  expect(result).toMatchObject({ removed: 1, pending: false });
  expect(result.freedBytes).toBeGreaterThan(0.9 * QUICK_BYTES);
});

test.each([
  ["at its former path", formerStorePath],
  ["in place", storePath],
])("a process with a time limit has a large store %s upgraded by one that outlives it", async (_, pathOf) => {
  const home = testHome();
  mkdirSync(dirname(pathOf(home.root)), { recursive: true });
  openDatabase(pathOf(home.root))
    .exec(`PRAGMA journal_mode = WAL; ${MIGRATIONS.slice(0, 3).join(";")}; PRAGMA user_version = 3; ${BALLAST}`)
    .close();

  expect((await post(home, "Early")).error).toContain("is being upgraded");
  await until("the upgrade", async () => !(await post(home, "Later")).error);
  expect(cards(home)).toMatchObject([{ body: "Later" }]);
});

import { mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { storeUsage } from "@standup/feed/server/card-removal.ts";
import { MIGRATIONS } from "@standup/shared/server/migrations.ts";
import { Store, storePath } from "@standup/shared/server/store.ts";
import { openDatabase } from "@standup/shared/system/sqlite.ts";
import { expect, test } from "vitest";
import { filesHolding } from "../../ideas/files-holding.ts";
import { standup } from "../../installed/built-command.ts";
import { stopped } from "../../records/goal-record.ts";
import { ago } from "../../records/time.ts";
import { feedRig, titles } from "./feed-rig.ts";

// The index stores a word without the start that it shares with the one before, so only the end is looked for.
const PRIVATE = "zqxprivateword";
const DAY = 86_400_000;

const isOnDisk = (root: string) => filesHolding(root, PRIVATE.slice(3)).length > 0;

test("a deleted card of any source leaves no trace in the files, and is never collected again", async () => {
  const { home, seed, cards, call, tool } = feedRig();
  seed(Array(300).fill({ body: "filler ".repeat(50) }));
  const [cron, board] = [home.cron(), home.board()];
  const job = cron.addJob();
  for (const minutes of [3, 2]) {
    cron.addRun(job, { layout: "agent-failed", error: PRIVATE, at: ago({ minutes }) });
    await cards();
  }
  home.state().addGoal({ goal: PRIVATE, ...stopped.done("The export was moved and its checks pass.") });
  const task = board.create();
  board.claim(task);
  board.crash(task);
  board.complete(task, { summary: PRIVATE });
  tool({ agent: "coder" }, "feed_post", { title: "Post", body: `${"long ".repeat(3000)}${PRIVATE}` });
  const found = await cards({ q: PRIVATE });
  expect([found.length, isOnDisk(home.root)]).toEqual([4, true]);

  for (const { id } of found.slice(1)) await call(`feed/cards/${id}/delete`, {});
  expect(standup(home, "feed", "delete", found[0]?.id ?? "").stdout).toBe("Deleted for good.\n");
  expect(isOnDisk(home.root)).toBe(false);

  board.transact((db) => db.exec("DELETE FROM task_events WHERE kind = 'crashed'"));
  openDatabase(storePath(home.root))
    .exec("DELETE FROM cursors WHERE source GLOB 'kanban:*' OR source GLOB 'goals:*'")
    .close();
  expect(await cards()).toHaveLength(300);
  await expect(call(`feed/cards/${found[0]?.id}/delete`, {})).rejects.toThrow("no card");
});

test("the upgrade masks stored cards, drops old copies of their text, and keeps the rest", async () => {
  const { home, cards, call } = feedRig();
  mkdirSync(dirname(storePath(home.root)), { recursive: true });
  const db = openDatabase(storePath(home.root)).exec(`${MIGRATIONS.slice(0, 3).join(";")}; PRAGMA user_version = 3`);
  const secret = `password: X&9${PRIVATE}`;
  for (const position of [1000, 2000, 3000]) {
    db.prepare(`INSERT INTO cards (position, id, source, outcome, agent, unread, arrival, reaction, firstAt, label, title, body, note, link)
      VALUES (:position, 'c' || :position, 'cron', 'success', 'ops', :position = 1000, 1, 'up', 1, 'Job ran', 'Report', :text, :text, :link)`).run(
      { position, text: `kept ${secret}`, link: JSON.stringify({ url: "https://example.com", title: secret }) },
    );
    db.prepare("INSERT INTO card_words (rowid, words) VALUES (?, ?)").run(BigInt(position), `kept ${PRIVATE}`);
  }
  db.exec("DELETE FROM cards WHERE position = 3000; DELETE FROM card_words WHERE rowid = 3000").close();

  const masked = { body: "kept password: [masked]", link: { title: "password: [masked]" }, reaction: "up" };
  expect(await cards({ q: "kept" })).toMatchObject([
    { ...masked, unread: false },
    { ...masked, unread: true },
  ]);
  expect(isOnDisk(home.root)).toBe(false);
  expect((await call("feed/cards")).unread).toBe(1);
});

async function withOldReports() {
  const rig = feedRig();
  const report = {
    source: "cron",
    outcome: "success",
    jobId: "j",
    title: "Routine",
    body: "word ".repeat(200),
  } as const;
  rig.seed([
    { ...report, title: "Liked" },
    { ...report, title: "Failed", outcome: "failure" },
    { title: "Post" },
    ...Array(1500).fill(report),
    { ...report, title: "Recent", at: Date.now() - 29 * DAY },
  ]);
  await rig.call("feed/cards/card-0/reaction", { reaction: "up" });
  return { ...rig, size: () => statSync(storePath(rig.home.root)).size };
}

type Rig = Awaited<ReturnType<typeof withOldReports>>;

test.each<[string, (rig: Rig) => unknown]>([
  [
    "feed prune",
    ({ home }) => expect(standup(home, "feed", "prune", "--before", "30d").stdout).toContain("Removed 1500 cards"),
  ],
  ["the retention setting", ({ home }) => home.write("standup/config.yaml", "feed: {retentionDays: 30}")],
])("%s removes only old routine cards with no thumb, and gives the space back", async (_, prune) => {
  const rig = await withOldReports();
  rig.collect();
  const before = rig.size();
  prune(rig);
  expect(titles(await rig.cards())).toEqual(["Recent", "Post", "Failed", "Liked"]);
  expect((await rig.call("feed/cards")).unread).toBe(3);
  expect(rig.size()).toBeLessThan(before / 5);
});

test("the store's size comes with the jobs behind it", async () => {
  const { home, size } = await withOldReports();
  const store = new Store(home.root);
  const usage = storeUsage(store);
  store.close();
  expect(usage).toMatchObject({ cards: 1504, jobs: [{ jobId: "j", name: "Recent", cards: 1503, bytes: 1_503_000 }] });
  expect(usage.bytes).toBeGreaterThanOrEqual(size());
});

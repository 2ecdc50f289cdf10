import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { storePath } from "@standup/shared/server/store.ts";
import { openDatabase } from "@standup/shared/system/sqlite.ts";
import { expect, test } from "vitest";
import { feedRig } from "./feed-rig.ts";

const withSql = (sql: string) => (path: string) => void openDatabase(path).exec(sql).close();
const foreign = (version: number) => withSql(`CREATE TABLE theirs (a); PRAGMA user_version = ${version}`);

test.for([
  { kind: "newer", content: "", spoil: withSql("PRAGMA user_version = 99"), cause: "newer hermes-standup" },
  { kind: "corrupt", content: "not a database ".repeat(50), spoil: () => {}, cause: "Restore it from a backup" },
  ...[0, 1, 3, -1].map((n) => ({
    kind: `foreign (version ${n})`,
    content: "",
    spoil: foreign(n),
    cause: "another program",
  })),
])("a $kind store is named and left byte for byte, and Goals keeps working", async ({ content, spoil, cause }) => {
  const { home, request, call, tool, collect } = feedRig();
  home.state().addGoal({ status: "done" });
  const path = home.write("profiles/.standup/standup.db", content);
  spoil(path);
  const before = readFileSync(path);

  const { status, json } = await request("feed/cards");
  expect(status).toBe(503);
  for (const message of [json.error, collect()[0], tool({ agent: "a" }, "feed_post", { title: "T", body: "" }).error]) {
    expect(message).toContain(path);
    expect(message).toContain(cause);
  }
  expect((await call("goals-page/goals")).counts.done).toBe(1);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a store that cannot be opened is named, and the Feed fills once it can", async () => {
  const { home, call } = feedRig();
  home.state().addGoal({ status: "done" });
  const path = storePath(home.root);
  mkdirSync(path, { recursive: true });
  await expect(call("feed/cards")).rejects.toThrow(`The store ${path} cannot be used`);
  expect((await call("goals-page/goals")).counts.done).toBe(1);

  rmSync(path, { recursive: true });
  await expect
    .poll(() => call("feed/cards"), { timeout: 20_000 })
    .toMatchObject({ cards: [{ source: "goal" }], problems: [] });
});

test("a running service fills a store that was moved away", async () => {
  const { home, call } = feedRig();
  home.state().addGoal({ status: "done" });
  const filled = () =>
    expect.poll(() => call("feed/cards"), { timeout: 20_000 }).toMatchObject({ cards: [{ source: "goal" }] });
  await filled();
  rmSync(storePath(home.root));
  await filled();
});

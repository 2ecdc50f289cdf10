import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../system/sqlite.ts";
import { MIGRATIONS } from "./migrations.ts";
import { Store } from "./store.ts";

function newStore(): Store {
  const root = mkdtempSync(join(tmpdir(), "standup-"));
  const store = new Store(root);
  onTestFinished(() => {
    store.close();
    rmSync(root, { recursive: true });
  });
  return store;
}

const column = (store: Store, query: string) => store.read(() => store.sql(query).pluck().all());
const addCursor = (store: Store) => store.sql("INSERT INTO cursors VALUES ('a', '1')").run();

test("opening it takes back the access that `hermes import` gives to others", () => {
  const store = newStore();
  store.revisions();
  store.close();
  const paths = [dirname(store.path), store.path];
  for (const path of paths) chmodSync(path, 0o755);
  store.revisions();
  expect([...paths, `${store.path}-wal`].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0, 0]);
});

/** For each step, a row in the tables that it brought. */
const ROWS = [
  {
    insert: `INSERT INTO cards (id, source, outcome, agent, unread, arrival, reaction, firstAt, label, title, body)
      VALUES ('kept', 'agent', 'info', 'a', 1, 1, 'up', 1, '', '', '')`,
    query: "SELECT id FROM cards WHERE reaction = 'up' AND unread = 1",
  },
  {
    insert: `INSERT INTO ideas (id, author, status, revision, titleKey, title, reason, needs, createdAt, updatedAt)
      VALUES ('kept', 'user', 'parked', 1, '', '', '', '', 1, 1)`,
    query: "SELECT id FROM ideas",
  },
  { insert: "INSERT INTO cursors VALUES ('kept', '1')", query: "SELECT source FROM cursors WHERE source = 'kept'" },
];

function storeAt(version: number, extra = ""): Store {
  const store = newStore();
  mkdirSync(dirname(store.path), { recursive: true });
  const inserts = ROWS.slice(0, version).map(({ insert }) => insert);
  const steps = [...MIGRATIONS.slice(0, version), ...inserts, extra, `PRAGMA user_version = ${version}`];
  openDatabase(store.path).exec(steps.join(";\n")).close();
  return store;
}

test.each([...MIGRATIONS.keys()])("a store at version %i is migrated with its rows", (version) => {
  const store = storeAt(version);
  const schema = "SELECT sql FROM sqlite_schema ORDER BY name";
  expect(column(store, schema)).toEqual(column(newStore(), schema));
  expect(column(store, "PRAGMA user_version")).toEqual([MIGRATIONS.length]);
  expect(ROWS.slice(0, version).flatMap(({ query }) => column(store, query))).toEqual(Array(version).fill("kept"));
});

test("a migration that fails halfway changes nothing", () => {
  const store = storeAt(1, "CREATE TABLE marks (inTheWay)");
  const before = readFileSync(store.path);
  expect(() => store.revisions()).toThrow(store.path);
  expect(readFileSync(store.path).equals(before)).toBe(true);
});

test("the store and its side files are for their owner alone", () => {
  const store = newStore();
  store.write(() => addCursor(store));
  const folder = dirname(store.path);
  expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600, 0o600, 0o600]);
});

test("a write that throws saves nothing and keeps its own error", () => {
  const store = newStore();
  const work = () => {
    addCursor(store);
    throw new Error("Changed my mind");
  };
  expect(() => store.write(work)).toThrow(/^Changed my mind$/);
  expect(column(store, "SELECT source FROM cursors")).toEqual([]);
});

test("an open store stops when a newer release migrates it", () => {
  const store = newStore();
  store.revisions();
  openDatabase(store.path).exec("PRAGMA user_version = 99").close();
  expect(() => store.write(() => addCursor(store))).toThrow("newer hermes-standup");
});

test("background work does not wait for another writer, and reading goes on", () => {
  const store = newStore();
  store.revisions();
  const other = openDatabase(store.path).exec("BEGIN IMMEDIATE");
  expect(() => store.write(() => addCursor(store), 0)).toThrow("Another process is holding it");
  expect(store.revisions().feed).toBe(0);
  other.close();
});

test("an unwritable store is named and left byte for byte", () => {
  const store = newStore();
  store.revisions();
  store.close();
  const before = readFileSync(store.path);
  // File modes do not bind root, who therefore acts as nobody for this write.
  const isRoot = process.geteuid?.() === 0;
  for (const folder of ["..", "../..", "../../.."]) chmodSync(join(store.path, folder), 0o777);
  chmodSync(store.path, 0o444);
  if (isRoot) process.seteuid?.(65_534);
  try {
    expect(() => store.write(() => addCursor(store))).toThrow(/standup\.db cannot be used.*readonly.*may write/);
  } finally {
    if (isRoot) process.seteuid?.(0);
  }
  expect(readFileSync(store.path).equals(before)).toBe(true);
});

import { createRequire } from "node:module";
import type BetterSqlite3 from "better-sqlite3";
import { messageOf, StandupError } from "../model/errors.ts";

export type Database = BetterSqlite3.Database;
export type Statement<Row> = BetterSqlite3.Statement<unknown[], Row>;

// Version 13 survives Node upgrades but crashes the process on Node 20, so choose before loading.
const driver = Number(process.versions.napi) >= 10 ? "better-sqlite3" : "better-sqlite3-node20";
let Sqlite: typeof BetterSqlite3 | undefined;

export function loadSqlite(): typeof BetterSqlite3 {
  if (Sqlite) return Sqlite;
  try {
    const loaded: typeof BetterSqlite3 = createRequire(import.meta.url)(driver);
    // The native part only loads with the first database.
    new loaded(":memory:").close();
    Sqlite = loaded;
    return loaded;
  } catch (error) {
    const cause = messageOf(error).split("\n")[0];
    throw new StandupError("unavailable", `SQLite does not load under Node ${process.version} (${cause}).`);
  }
}

export function openDatabase(path: string, options?: BetterSqlite3.Options): Database {
  return new (loadSqlite())(path, options);
}

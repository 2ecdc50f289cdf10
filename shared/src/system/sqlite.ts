import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type BetterSqlite3 from "better-sqlite3";
import { messageOf, StandupError } from "../model/errors.ts";

export type Database = BetterSqlite3.Database;
export type Statement<Row> = BetterSqlite3.Statement<unknown[], Row>;

/** Holds the packages in an installed program. `hermes backup` would leave out a folder named node_modules. */
export const DRIVERS_FOLDER = "drivers";
export const DRIVERS = { current: "better-sqlite3", node20: "better-sqlite3-node20" };
export const BUILT_BINARY = "build/Release/better_sqlite3.node";

// Version 13 survives Node upgrades but crashes the process on Node 20, so choose before loading.
const driver = Number(process.versions.napi) >= 10 ? DRIVERS.current : DRIVERS.node20;
type Open = (path: string, options?: BetterSqlite3.Options) => Database;
let open: Open | undefined;

export function loadSqlite(): Open {
  if (open) return open;
  try {
    const load = createRequire(import.meta.url);
    const installed = join(dirname(fileURLToPath(import.meta.url)), DRIVERS_FOLDER, driver);
    const folder = existsSync(installed) ? installed : dirname(load.resolve(`${driver}/package.json`));
    const Sqlite: typeof BetterSqlite3 = load(folder);
    // Told where its binary is, version 12 needs no other package.
    const binary = driver === DRIVERS.node20 && { nativeBinding: join(folder, BUILT_BINARY) };
    const loaded: Open = (path, options) => new Sqlite(path, { ...options, ...binary });
    // The native part only loads with the first database.
    loaded(":memory:").close();
    open = loaded;
    return loaded;
  } catch (error) {
    const cause = messageOf(error).split("\n")[0];
    throw new StandupError("unavailable", `SQLite does not load under Node ${process.version} (${cause}).`);
  }
}

export function openDatabase(path: string, options?: BetterSqlite3.Options): Database {
  return loadSqlite()(path, options);
}

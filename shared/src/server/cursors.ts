import type { Store } from "./store.ts";

/** A small value that the suite remembers under a name, such as how far a source has been read. */
export function readCursor<T>(store: Store, name: string): T | undefined {
  const value = store.read(() => store.sql<string>("SELECT value FROM cursors WHERE source = ?").pluck().get(name));
  return value === undefined ? undefined : JSON.parse(value);
}

/** Call inside a write. */
export function saveCursor(store: Store, name: string, value: unknown): void {
  store.sql("REPLACE INTO cursors VALUES (?, ?)").run(name, JSON.stringify(value));
}

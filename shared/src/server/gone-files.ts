import type { Reading } from "../hermes/cached-read.ts";
import { oncePer } from "../system/memo.ts";
import { readCursor, saveCursor } from "./cursors.ts";
import { ifPossible } from "./store.ts";
import type { Suite } from "./suite.ts";

const judgeOf = oncePer(({ store }: Suite) => {
  const known = new Map<string, boolean>();
  return (name: string, { state, value }: Reading<unknown>): boolean => {
    if (!known.has(name)) known.set(name, ifPossible(() => readCursor(store, name)) === true);
    if (value && !known.get(name)) {
      known.set(name, true);
      ifPossible(() => store.write(() => saveCursor(store, name, true), 0));
    }
    return state === "empty" && known.get(name) === true;
  };
});

/** A database that has gone, as during a restore, must not pass for one that nobody has used yet. */
export const hasGone = (suite: Suite, name: string, reading: Reading<unknown>) => judgeOf(suite)(name, reading);

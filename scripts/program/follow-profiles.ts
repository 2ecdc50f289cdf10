import { renameAgent } from "@standup/feed/server/rename-agent.ts";
import { type Identity, retiredName } from "@standup/shared/model/identity.ts";
import type { Store } from "@standup/shared/server/store.ts";
import { createSuite, type Suite, type SuiteOptions } from "@standup/shared/server/suite.ts";
import { moveTallies } from "@standup/shared/server/tallies.ts";
import { sameItems } from "@standup/shared/system/memo.ts";

/** Starts the key of a name that the store knew before any profile was given a key, and that no profile had then. */
const UNOWNED = "~";

const filedNames = (store: Store) =>
  new Map(store.sql<[key: string, name: string]>("SELECT key, name FROM filed_names").raw().all());

function moveRows(store: Store, from: string, to: string): void {
  renameAgent(store, from, to);
  moveTallies(store, from, to);
  for (const [table, column] of [
    ["ideas", "agent"],
    ["ideas", "assignee"],
    ["handoffs", "assignee"],
  ])
    store.sql(`UPDATE ${table} SET ${column} = ? WHERE ${column} = ?`).run(to, from);
}

/** Files each profile's rows under the name that it has now. */
function refile(store: Store, identities: readonly Identity[]): void {
  const wanted = new Map(identities.map(({ key, name }) => [key, name]));
  const isOwned = (key: string) => wanted.has(key) || key.startsWith(UNOWNED);
  const filed = new Map([...filedNames(store)].map(([key, name]) => [isOwned(key) ? key : UNOWNED + name, name]));
  const file = (key: string, name: string) => {
    const from = filed.get(key);
    if (from !== undefined && from !== name) moveRows(store, from, name);
    filed.set(key, name);
  };
  for (const [key, name] of wanted) {
    const [holder] = [...filed].find(([other, held]) => other !== key && held === name) ?? [];
    if (holder) {
      // It makes way, to its own name if that is free already. Two profiles may have swapped names.
      const [own, taken] = [wanted.get(holder), [...filed.values()]];
      file(holder, own && !taken.includes(own) ? own : retiredName(name, [...taken, ...wanted.values()]));
    }
    file(key, name);
  }
  store.sql("DELETE FROM filed_names").run();
  for (const row of filed) store.sql("INSERT INTO filed_names VALUES (?, ?)").run(...row);
}

/** From now on the store's rows follow a renamed profile, and never pass to a new one of the same name. */
export function followProfiles({ team, store }: Suite): void {
  let settled: unknown[] = [];
  store.upkeep = {
    isDue(connection) {
      let identities: readonly Identity[];
      try {
        identities = team.identities;
      } catch {
        return false; // The settings are bad, which whatever needs them says.
      }
      if (sameItems(settled, [connection, identities])) return false;
      const filed = filedNames(store);
      if (identities.some(({ key, name }) => filed.get(key) !== name)) return true;
      if ([...filed.keys()].filter((key) => !key.startsWith(UNOWNED)).length > identities.length) return true;
      settled = [connection, identities];
      return false;
    },
    // A fresh look, so that a process with an old view does not move rows back.
    run: () => refile(store, team.freshRoster().identities),
  };
}

/** Brings the store up to date once. */
export function settleStore(options: SuiteOptions): void {
  const suite = createSuite(options);
  followProfiles(suite);
  try {
    suite.store.revisions();
  } finally {
    suite.store.close();
  }
}

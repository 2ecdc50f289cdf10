import type { HermesContext } from "../hermes/profiles.ts";
import { Team } from "../hermes/team.ts";
import { Store, type StoreUser } from "./store.ts";

export interface SuiteOptions extends HermesContext {
  storeUser?: StoreUser;
  now?: () => number;
  log?: (line: string) => void;
}

/** What every plugin's server side is handed. */
export interface Suite {
  team: Team;
  store: Store;
  now: () => number;
  log: (line: string) => void;
}

export function createSuite({ root, env, storeUser, now = Date.now, log = () => {} }: SuiteOptions): Suite {
  return { team: new Team({ root, env }, log), store: new Store(root, storeUser), now, log };
}

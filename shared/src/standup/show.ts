import type { Details } from "../model/details.ts";
import { type Item, LISTS } from "../model/status.ts";
import { lookUp } from "./act.ts";
import type { Core } from "./core.ts";
import { shownItem } from "./status-view.ts";

export interface Shown extends Item {
  /** Whether it is in one of the lists, or set aside. A goal, task or job that is going well is not. */
  listed: boolean;
  details: Details;
}

/** An item, goal, task or job with what the user needs in order to decide. Null when nothing has this id. */
export function show(core: Core, id: string): Shown | null {
  const finding = lookUp(core, id);
  if (!finding) return null;
  const overview = core.standup.current();
  const list = LISTS.find((name) => overview[name].some((item) => item.id === finding.id));
  const { said = [], facts = [], files = [], runs = [] } = finding.describe().details?.() ?? {};
  const details = { said, facts, files, runs };
  return { ...shownItem(overview, list ?? finding.list, finding), listed: list !== undefined, details };
}

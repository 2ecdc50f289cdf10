import type { Item } from "@standup/shared/model/status.ts";

export const SETTLED = "This no longer needs anything from you.";

/** The actions that Hermes carries out, the main one first. The others only set the item aside. */
export const hermesActions = ({ actions }: Item) => actions.filter((name) => name !== "handled" && name !== "snooze");

const WORKER_ENDED = /(?<=^|Last error: )pid \d+ (?=exited|killed|not alive)/;
const PARKED = /(?<=^Parked on )(background )?process \S+/;

/** Without the numbers by which Hermes names processes. The panel has them further down. */
export const plainEvidence = ({ evidence }: Item) =>
  evidence.replace(WORKER_ENDED, "The worker ").replace(PARKED, "a background process");

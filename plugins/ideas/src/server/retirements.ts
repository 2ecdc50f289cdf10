import { refuseIfReadOnly } from "@standup/shared/hermes/command.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { isMoving } from "../model/idea-state.ts";
import { findHandoff, type Handoff } from "./idea-rows.ts";

/** A task that is to be archived, so that it stops asking for the user. It may outlive its hand-off and its idea. */
export interface Retirement extends Pick<Handoff, "round" | "key" | "ideaId" | "board" | "taskId" | "error"> {
  dueAt: number;
}

/** Inside a write: has this round's task archived after `delay`, and the task that it failed to replace. */
export function retire(suite: Suite, handoff: Handoff | undefined, delay: number): void {
  if (!handoff || handoff.status === "done") return;
  const replaced =
    handoff.taskId === null && handoff.follows !== null ? findHandoff(suite, handoff.follows) : undefined;
  for (const { round, key, ideaId, board, taskId, attempted } of replaced ? [handoff, replaced] : [handoff]) {
    const values = [round, key, ideaId, board, taskId, suite.now() + delay];
    if (!attempted) continue;
    refuseIfReadOnly(suite.team.context.root);
    suite.store.sql("REPLACE INTO retirements VALUES (?, ?, ?, ?, ?, ?, NULL)").run(...values);
  }
}

/** Newest first, because archiving a task releases the one that waits behind it. */
export const readRetirements = ({ store }: Suite) =>
  store.read(() => store.sql<Retirement>("SELECT * FROM retirements ORDER BY round DESC").all());

/** A stopped task that someone has set going again on the board is left alone until it stops. */
export function waitsToRetire(suite: Suite, { round }: Retirement): boolean {
  const handoff = findHandoff(suite, round);
  return !(handoff?.open && handoff.taskId && isMoving(handoff));
}

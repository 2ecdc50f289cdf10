import type { ClosedGoals, GoalKey } from "@standup/shared/hermes/goal-table.ts";
import { oncePer } from "@standup/shared/system/memo.ts";
import type { Flag } from "../model/goal.ts";
import type { JudgedGoal } from "./goal-view.ts";

type ClosedSection = "done" | "cleared";

const NO_FLAGS: Flag[] = [];

/** A class, so that tens of thousands share one getter. */
class ClosedGoal implements JudgedGoal {
  readonly id: string;
  readonly at: number;
  readonly achieved: boolean;
  readonly section: ClosedSection;
  readonly flags = NO_FLAGS;
  readonly halted = undefined;
  words: string | undefined;
  readonly #among: ClosedGoals;
  readonly #index: number;

  constructor(among: ClosedGoals, section: ClosedSection, [id, , at, achieved]: GoalKey, index: number) {
    [this.id, this.at, this.achieved, this.section, this.#among, this.#index] = [
      id,
      at,
      achieved,
      section,
      among,
      index,
    ];
  }

  get stored() {
    return this.#among.goalAt(this.#index);
  }
}

const judgedAs = (section: ClosedSection) =>
  oncePer((among: ClosedGoals): JudgedGoal[] =>
    among.keys().map((key, index) => new ClosedGoal(among, section, key, index)),
  );

export const judgedClosed = { done: judgedAs("done"), cleared: judgedAs("cleared") };

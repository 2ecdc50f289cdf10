import { statePath } from "../../hermes/state-db.ts";
import type { Agent } from "../../hermes/team.ts";
import { isBusy, messageOf, type Problem } from "../../model/errors.ts";
import { SECOND } from "../../model/time.ts";
import { ifPossible } from "../../server/store.ts";
import type { Suite } from "../../server/suite.ts";
import { oncePer } from "../../system/memo.ts";
import { costRecorder } from "./cost-recorder.ts";
import { noteCollecting } from "./gaps.ts";

const RECORD_EVERY = 3 * SECOND;

/** Records what a report needs and Hermes does not keep: when money was spent, and when nothing was collecting. */
export class Recorder {
  readonly #suite: Suite;
  readonly #stateOf: (agent: Agent) => { record: (patience?: number) => boolean; caughtUp: boolean; error?: string };
  #dueAt = 0;

  constructor(suite: Suite) {
    this.#suite = suite;
    this.#stateOf = oncePer((agent: Agent) => ({ record: costRecorder(suite, agent), caughtUp: false }));
  }

  /** The service's turn. Returns whether more is left. */
  tick(budget: number): boolean {
    if (performance.now() < this.#dueAt) return false;
    const more = this.record(budget);
    this.#dueAt = more ? 0 : performance.now() + RECORD_EVERY;
    return more;
  }

  /** With a budget, in milliseconds, it never waits for another writer. Returns whether more is left. */
  record(budget = Infinity): boolean {
    const { team, store, now } = this.#suite;
    const [deadline, patience] = [performance.now() + budget, budget === Infinity ? undefined : 0];
    const { agents } = team.roster();
    ifPossible(() => noteCollecting(store, now(), patience));
    for (const agent of agents) {
      const state = this.#stateOf(agent);
      try {
        let more = state.record(patience);
        while (more && performance.now() < deadline) more = state.record(patience);
        Object.assign(state, { caughtUp: !more, error: undefined });
        if (more) return true;
      } catch (error) {
        // A lock passes, and the next turn finds the same increase.
        if (!isBusy(error)) Object.assign(state, { caughtUp: false, error: messageOf(error) });
      }
    }
    return false;
  }

  isCaughtUp(agent: Agent): boolean {
    return this.#stateOf(agent).caughtUp;
  }

  /** A database that cannot be read at all is named by the overview. */
  problems(agent: Agent): Problem[] {
    const { error } = this.#stateOf(agent);
    if (!error || agent.state.current().error) return [];
    return [{ agent: agent.name, message: `The costs in ${statePath(agent.home)} are not being recorded: ${error}` }];
  }
}

import { statePath } from "../../hermes/state-db.ts";
import type { Agent } from "../../hermes/team.ts";
import { isBusy, messageOf, type Problem } from "../../model/errors.ts";
import { SECOND } from "../../model/time.ts";
import { ifPossible } from "../../server/store.ts";
import type { Suite } from "../../server/suite.ts";
import { oncePer } from "../../system/memo.ts";
import { costRecorder, MODES, type Mode } from "./cost-recorder.ts";
import { noteCollecting } from "./gaps.ts";

const RECORD_EVERY = 3 * SECOND;

/** Records what a report needs and Hermes does not keep: when money was spent, and when nothing was collecting. */
export class Recorder {
  readonly #suite: Suite;
  readonly #stateOf: (agent: Agent) => { record: (mode: Mode) => boolean; caughtUp: boolean; error?: string };
  #dueAt = 0;
  #hasCaughtUp = false;

  constructor(suite: Suite) {
    this.#suite = suite;
    this.#stateOf = oncePer((agent: Agent) => ({ record: costRecorder(suite, agent), caughtUp: false }));
  }

  /** The service's turn. Returns whether more is left. */
  tick(budget: number): boolean {
    if (performance.now() < this.#dueAt) return false;
    const more = this.record("tick", budget);
    this.#dueAt = more ? 0 : performance.now() + RECORD_EVERY;
    return more;
  }

  /** For a command. One that keeps looking, such as `wait`, then goes on as lightly as the service. */
  catchUp(): void {
    this.record(this.#hasCaughtUp ? "tick" : "command");
    this.#hasCaughtUp = true;
  }

  /** Works for about `budget` milliseconds, and returns whether more is left. */
  record(mode: Mode, budget = Infinity): boolean {
    const { team, store, now } = this.#suite;
    const deadline = performance.now() + budget;
    const { agents } = team.roster();
    ifPossible(() => noteCollecting(store, now(), MODES[mode].patience));
    for (const agent of agents) {
      const state = this.#stateOf(agent);
      try {
        let more = state.record(mode);
        while (more && performance.now() < deadline) more = state.record(mode);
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

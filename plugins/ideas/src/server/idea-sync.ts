import { DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { isBusy, messageOf, type Problem } from "@standup/shared/model/errors.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { memo, sameItems } from "@standup/shared/system/memo.ts";
import { followTasks, ownBoard } from "./follow.ts";
import { handOverDue, waitsForUs } from "./hand-over.ts";
import { type Handoff, openHandoffs } from "./idea-rows.ts";

/** Keeps ideas in step with their tasks in a long-running process, doing nothing while nothing changes. */
export class IdeaSync {
  readonly #suite: Suite;
  readonly #board: string;
  readonly #open = memo<Handoff[]>();
  readonly #waiting = memo<Handoff[]>();
  #followed: unknown[] = [];
  #handingOver: Promise<void> | undefined;
  problems: Problem[] = [];

  constructor(suite: Suite) {
    this.#suite = suite;
    this.#board = ownBoard(suite);
  }

  open(): Handoff[] {
    return this.#open([this.#suite.store.revisions().ideas], "", () => openHandoffs(this.#suite));
  }

  /** Never waits for the store: what it could not save is seen again on the next tick. */
  follow(): void {
    const open = this.open();
    const board = this.#suite.team.roster().boards.find(({ slug }) => slug === DEFAULT_BOARD);
    const inputs = [open, open.length > 0 && board?.snapshot.current()];
    const allWatched = open.every(({ board }) => board === null || board === this.#board);
    if (this.problems.length === 0 && allWatched && sameItems(inputs, this.#followed)) return;
    try {
      this.problems = followTasks(this.#suite, open, 0);
      this.#followed = inputs;
    } catch (error) {
      if (!isBusy(error)) this.problems = [{ agent: null, message: messageOf(error) }];
    }
  }

  /** Before a decision, which must not rest on a look that was skipped. */
  followNow(): void {
    this.problems = followTasks(this.#suite, this.open());
  }

  /** Starts the hand-overs that are due. They take seconds, so nothing waits for them. */
  handOver(): void {
    if (this.#handingOver) return;
    const open = this.open();
    const waiting = this.#waiting([open], "", () => open.filter((handoff) => waitsForUs(this.#suite, handoff)));
    const due = waiting.filter(({ startAt }) => startAt <= this.#suite.now());
    if (due.length === 0) return;
    this.#handingOver = handOverDue(this.#suite, due)
      .catch((error) => this.#suite.log(messageOf(error)))
      .finally(() => {
        this.#handingOver = undefined;
      });
  }
}

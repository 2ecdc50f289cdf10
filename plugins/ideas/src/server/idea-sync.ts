import { isBusy, messageOf, type Problem } from "@standup/shared/model/errors.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { currentTasks } from "@standup/shared/server/task-index.ts";
import { memo, sameItems } from "@standup/shared/system/memo.ts";
import { followTasks, ownBoard } from "./follow.ts";
import { dueErrands, type Errand, errands, runErrands } from "./hand-over.ts";
import { type Handoff, openHandoffs } from "./idea-rows.ts";
import { eraseDelivered } from "./originals.ts";
import { type Retirement, readRetirements } from "./retirements.ts";
import { removeSpentFiles } from "./task-files.ts";

/** Keeps ideas in step with their tasks in a long-running process, doing nothing while nothing changes. */
export class IdeaSync {
  readonly #suite: Suite;
  readonly #board: string;
  readonly #open = memo<Handoff[]>();
  readonly #retirements = memo<Retirement[]>();
  readonly #errands = memo<Errand[]>();
  #tidied: Handoff[] | undefined;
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

  retirements(): Retirement[] {
    return this.#retirements([this.open()], "", () => readRetirements(this.#suite));
  }

  /** Removes the secrets and files that no task needs any more. What fails is tried again after the next change. */
  tidy(): void {
    const open = this.open();
    if (open === this.#tidied) return;
    this.#tidied = open;
    try {
      removeSpentFiles(this.#suite);
      eraseDelivered(this.#suite);
    } catch (error) {
      this.#suite.log(messageOf(error));
    }
  }

  /** Does for a command what the service does on its ticks. */
  async catchUp(): Promise<void> {
    await this.#handingOver;
    await runErrands(this.#suite);
    this.follow();
    this.tidy();
  }

  /** Never waits for the store: what it could not save is seen again on the next tick. */
  follow(): void {
    const open = this.open();
    const inputs = [open, open.length > 0 && currentTasks(this.#suite)];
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
    const due = dueErrands(
      this.#suite,
      this.#errands([open], "", () => errands(this.#suite, open, this.retirements())),
    );
    if (due.length === 0) return;
    this.#handingOver = runErrands(this.#suite, due)
      .then(() => this.tidy())
      .catch((error) => this.#suite.log(messageOf(error)))
      .finally(() => {
        this.#handingOver = undefined;
      });
  }
}

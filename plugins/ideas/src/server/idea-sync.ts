import { CachedRead } from "@standup/shared/hermes/cached-read.ts";
import { boardPath, DEFAULT_BOARD } from "@standup/shared/hermes/kanban-boards.ts";
import { databaseFiles } from "@standup/shared/hermes/read-only.ts";
import { codeOf, messageOf, type Problem } from "@standup/shared/model/errors.ts";
import { memo, sameItems } from "@standup/shared/server/memo.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { followTasks } from "./follow.ts";
import { dueHandoffs, handOverDue } from "./hand-over.ts";
import { type Handoff, openHandoffs } from "./idea-rows.ts";

/** Keeps ideas in step with their tasks in a long-running process, doing nothing while nothing changes. */
export class IdeaSync {
  readonly #suite: Suite;
  readonly #boardChanges: CachedRead<number>;
  readonly #open = memo<Handoff[]>();
  #followed: unknown[] = [];
  #handingOver: Promise<void> | undefined;
  problems: Problem[] = [];

  constructor(suite: Suite) {
    this.#suite = suite;
    const path = boardPath(suite.team.context, DEFAULT_BOARD);
    // Counts the times that the board is worth another look.
    this.#boardChanges = new CachedRead({
      label: path,
      files: databaseFiles(path),
      read: (looks = 0) => looks + 1,
      log: suite.log,
    });
  }

  open(): Handoff[] {
    return this.#open([this.#suite.store.revisions().ideas], "", () => openHandoffs(this.#suite));
  }

  follow(): void {
    const open = this.open();
    const inputs = [open, open.length > 0 && this.#boardChanges.current()];
    if (this.problems.length === 0 && sameItems(inputs, this.#followed)) return;
    try {
      this.problems = followTasks(this.#suite, open, 0);
      this.#followed = inputs;
    } catch (error) {
      if (!codeOf(error).startsWith("SQLITE_BUSY")) this.problems = [{ agent: null, message: messageOf(error) }];
    }
  }

  /** Starts the hand-overs that are due. They take seconds, so nothing waits for them. */
  handOver(): void {
    if (this.#handingOver) return;
    const due = dueHandoffs(this.#suite, this.open());
    if (due.length === 0) return;
    this.#handingOver = handOverDue(this.#suite, due)
      .catch((error) => this.#suite.log(messageOf(error)))
      .finally(() => {
        this.#handingOver = undefined;
      });
  }
}

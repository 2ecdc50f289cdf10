/** Where a goal, task or idea stands, as `wait` tells it. */
export interface Progress {
  state: string;
  detail: string | null;
  /** Null while it has not stopped. */
  outcome: "success" | "failure" | "needs-you" | "stopped" | null;
}

export const progress = (state: string, outcome: Progress["outcome"], detail: string | null = null): Progress => ({
  state,
  outcome,
  detail,
});

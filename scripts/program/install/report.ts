import { messageOf } from "@standup/shared/model/errors.ts";
import { plainLine } from "@standup/shared/model/text.ts";

export interface Outcome {
  changes: string[];
  notes: string[];
  failures: string[];
}

export const causeOf = (error: unknown) => messageOf(error).replace(/\.$/, "");

/** Runs one step. Its failure is recorded with the fix, and does not stop the others. */
export function attempt(outcome: Outcome, failure: string, fix: string, step: () => void): void {
  try {
    step();
  } catch (error) {
    outcome.failures.push(`${failure}: ${causeOf(error)}. ${fix}`);
  }
}

export function printOutcome(name: string, { changes, notes, failures }: Outcome, unchanged: string): void {
  const done = [...changes, ...notes];
  if (done.length > 0 || failures.length === 0)
    console.log(`  ${plainLine(`${name}: ${done.join("; ") || unchanged}`)}`);
  for (const failure of failures) console.error(`  ${plainLine(`${name}: FAILED. ${failure}`)}`);
}

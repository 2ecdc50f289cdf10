import { loadWeights } from "./load-weights.cjs";
import { createReader, type ReasonReading, type Verdict } from "./reader.ts";

let reader: ReturnType<typeof createReader> | undefined;

/**
 * Reads a judge's reason: must the human supply something, did the work stop for another cause, or was it achieved?
 * A `blocked` verdict is only ever `user` or `stopped`.
 */
export function readReason(text: string, verdict: Verdict): ReasonReading {
  reader ??= createReader(loadWeights());
  return reader(text, verdict);
}

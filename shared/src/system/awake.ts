import { SECOND } from "../model/time.ts";

const LONGEST_GAP = 10 * SECOND;

let [askingSince, askedAt] = [0, 0];

/** For how long the machine has surely been awake since Python's `time.monotonic()` gave this reading. */
export function awakeSince(monotonic: number): number {
  if (process.platform === "linux") return Number(process.hrtime.bigint() / 1_000_000n) - monotonic * SECOND;
  // Elsewhere the two clocks differ, or run on during sleep. Only having asked all along shows that there was none.
  const now = Date.now();
  if (Math.abs(now - askedAt) > LONGEST_GAP) askingSince = now;
  askedAt = now;
  return now - askingSince;
}

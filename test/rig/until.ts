import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `probe` gives something truthy, and returns that. `what` completes "Timed out waiting for". */
export async function until<T>(what: string, probe: () => T | Promise<T>, timeoutMs = 90_000): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeoutMs;
  while (Date.now() < deadline) {
    const found = await probe();
    if (found) return found;
    await sleep(100);
  }
  throw new Error(`Timed out waiting for ${what}`);
}

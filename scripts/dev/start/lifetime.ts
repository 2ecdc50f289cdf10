import { messageOf } from "@standup/shared/model/errors.ts";

export interface Lifetime {
  signal: AbortSignal;
  /** Clean-ups run in reverse order. */
  onEnd(cleanUp: () => unknown): void;
}

export const progress = (step: string): void => console.error(`• ${step}`);

/** Runs `start`, then stays until Ctrl-C or a failure. Either way it cleans up and exits. */
export async function runUntilInterrupted(start: (lifetime: Lifetime) => Promise<void>): Promise<never> {
  const ending = new AbortController();
  const cleanUps: (() => unknown)[] = [];
  const fail = (error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  };
  const stopped = new Promise((resolve, reject) => {
    // The handlers stay, because npm passes on a Ctrl-C that this process has already had from the terminal.
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
    process.on("uncaughtException", reject);
    start({ signal: ending.signal, onEnd: (cleanUp) => cleanUps.push(cleanUp) }).catch(reject);
  });
  await stopped.catch(fail);
  ending.abort();
  while (cleanUps.length > 0) await Promise.resolve().then(cleanUps.pop()).catch(fail);
  progress("Stopped, and removed the sample team.");
  process.exit();
}

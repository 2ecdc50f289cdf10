import { uptime } from "node:os";
import { MINUTE, SECOND } from "../model/time.ts";
import { readText } from "../system/files.ts";
import { processAlive } from "../system/processes.ts";

/** A process as Hermes records one. */
export interface RecordedProcess {
  pid: number;
  /** On Linux, the clock tick since boot at which it started. */
  start: number | null;
  /** A time at which it ran. */
  at: number | null;
}

// Fields of /proc/<pid>/stat, counted from the one after the command's name.
const [STATE, START] = [0, 19];

const statOf = (pid: number) => readText(`/proc/${pid}/stat`).split(") ").at(-1)?.split(" ") ?? [];

/** For recording a process of our own, which has not been waited for yet. */
export const startOf = (pid: number) => (process.platform === "linux" ? Number(statOf(pid)[START]) : null);

/** Whether that same process still runs. After a reboot or a long time, its number may be another's. */
export function stillRuns({ pid, start, at }: RecordedProcess): boolean {
  if (!processAlive(pid)) return false;
  if (process.platform !== "linux") return at === null || at > Date.now() - uptime() * SECOND - MINUTE;
  try {
    const fields = statOf(pid);
    return fields[STATE] !== "Z" && (start === null || Number(fields[START]) === start);
  } catch {
    // Another user's process may be hidden.
    return true;
  }
}

/** `stillRuns` for asking often. An end is seen at once, and the dearer proof that it is the same process is spaced out. */
export function watchProcess(recorded: RecordedProcess): () => boolean {
  let [runs, proveAt] = [true, 0];
  return () => {
    const now = performance.now();
    if (now < proveAt) runs &&= processAlive(recorded.pid);
    else [runs, proveAt] = [runs && stillRuns(recorded), now + SECOND];
    return runs;
  };
}

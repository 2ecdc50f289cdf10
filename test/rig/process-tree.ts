import { execFileSync } from "node:child_process";

function liveProcesses(): { pid: number; parent: number }[] {
  return execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith("Z"))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

export function descendantsOf(pid: number): number[] {
  const processes = liveProcesses();
  const below = (parent: number): number[] =>
    processes.filter((entry) => entry.parent === parent).flatMap((child) => [child.pid, ...below(child.pid)]);
  return below(pid);
}

export function stillRunning(pids: number[]): number[] {
  const live = new Set(liveProcesses().map(({ pid }) => pid));
  return pids.filter((pid) => live.has(pid));
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}

/**
 * Kills a process and all below it. Hermes starts workers and chats in sessions of their own, which a signal to
 * the process group would miss. The parent is frozen first, so that it starts nothing new meanwhile.
 */
export function killTree(pid: number): void {
  signal(pid, "SIGSTOP");
  for (const member of [...descendantsOf(pid), pid]) signal(member, "SIGKILL");
}

import { COMMAND_TIMEOUT } from "../hermes/command.ts";
import { processAlive } from "../system/processes.ts";
import type { Suite } from "./suite.ts";

interface Lease {
  pid: number;
  childPid: number | null;
  expiresAt: number;
}

const LEASE_LENGTH = 2 * COMMAND_TIMEOUT;

/**
 * Runs `work` unless some process is already running it under this name, and says whether it ran. A lease ends with
 * its holder, but not before the `hermes` command that a crashed holder left running.
 */
export async function exclusively(
  { store, now }: Suite,
  name: string,
  work: (onSpawn: (pid: number) => void) => Promise<void>,
): Promise<boolean> {
  const hold = (childPid: number | null) =>
    store.sql("REPLACE INTO leases VALUES (?, ?, ?, ?)").run(name, process.pid, childPid, now() + LEASE_LENGTH);
  const acquired = store.write(() => {
    const held = store.sql<Lease>("SELECT * FROM leases WHERE name = ?").get(name);
    if (held && held.expiresAt > now() && (processAlive(held.pid) || processAlive(held.childPid ?? 0))) return false;
    return hold(null).changes > 0;
  });
  if (!acquired) return false;
  try {
    await work((pid) => store.write(() => hold(pid)));
  } finally {
    store.write(() => store.sql("DELETE FROM leases WHERE name = ? AND pid = ?").run(name, process.pid));
  }
  return true;
}

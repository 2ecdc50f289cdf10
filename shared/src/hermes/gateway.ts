import { existsSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../server/files.ts";
import { processAlive } from "../server/processes.ts";
import type { Profile } from "./profiles.ts";

/** Judged from the pid file alone: probing the dispatcher's lock could stop a starting gateway. */
export function gatewayRunning({ home }: Profile): boolean {
  const path = join(home, "gateway.pid");
  // Most profiles have none, and a thrown error costs far more than a look.
  if (!existsSync(path)) return false;
  try {
    const record = JSON.parse(readText(path));
    return processAlive(Number(record.pid ?? record));
  } catch {
    return false;
  }
}

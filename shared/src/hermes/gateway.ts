import { join } from "node:path";
import { readText } from "../server/files.ts";
import { processAlive } from "../server/processes.ts";
import type { Profile } from "./profiles.ts";

/** Judged from the pid file alone: probing the dispatcher's lock could stop a starting gateway. */
export function gatewayRunning({ home }: Profile): boolean {
  try {
    const record = JSON.parse(readText(join(home, "gateway.pid")));
    return processAlive(Number(record.pid ?? record));
  } catch {
    return false;
  }
}

import { MINUTE } from "./time.ts";

export interface FailedPlatform {
  name: string;
  /** The profile whose connection it is. */
  profile: string;
  error: string | null;
  code: string | null;
  at: number | null;
}

export interface Gateway {
  /** The profile in whose home it was started. */
  host: string;
  pid: number;
  running: boolean;
  /** It runs where its processes cannot be seen from here, as in another container. */
  outOfSight?: boolean;
  /** Its process lives and holds its chats, but its heartbeat has stopped. */
  frozen?: boolean;
  /** How it ended, if it is not running. */
  ending: "died" | "failed" | "stopped" | "restarting";
  reason: string | null;
  /** Differs from one run of the gateway to the next. */
  run: string;
  startedAt: number | null;
  updatedAt: number | null;
  lastSeenAt: number | null;
  /** How many turns it was running at `updatedAt`. */
  turns: number | null;
  failedPlatforms: FailedPlatform[];
}

// Ten beats. On Hermes 0.19 a slow judge holds up the whole gateway for a while.
export const FROZEN_AFTER = 5 * MINUTE;

/** When a gateway that left in order to restart should have been back. */
export const backBy = ({ updatedAt }: Gateway) => (updatedAt ?? 0) + 2 * MINUTE;

export function gatewayState(gateway: Gateway, now: number): "running" | "frozen" | Gateway["ending"] {
  if (gateway.running) return gateway.frozen ? "frozen" : "running";
  return gateway.ending === "restarting" && now >= backBy(gateway) ? "died" : gateway.ending;
}

export const platformName = (source: string) => source.charAt(0).toUpperCase() + source.slice(1);

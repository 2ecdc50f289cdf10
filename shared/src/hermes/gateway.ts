import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as z from "zod";
import { looseCount, looseText, looseTime } from "../model/fields.ts";
import { type FailedPlatform, FROZEN_AFTER, type Gateway } from "../model/gateway.ts";
import { maskAndClip } from "../model/secrets.ts";
import { latest, SECOND } from "../model/time.ts";
import { awakeSince } from "../system/awake.ts";
import { readText } from "../system/files.ts";
import { defaultProfile, type Profile } from "./profiles.ts";
import { type RecordedProcess, stillRuns } from "./recorded-process.ts";

/** What a gateway last wrote of itself. The files outlive it, so only `processes` or a heartbeat can say that it runs. */
export interface GatewayRecord extends Omit<Gateway, "running" | "outOfSight" | "frozen"> {
  /** By its own word it is neither starting nor stopping. */
  isUp: boolean;
  processes: RecordedProcess[];
  serves: string[];
}

export const gatewayFiles = (home: string) => [join(home, "gateway_state.json"), join(home, "gateway.pid")];

const maskedText = looseText.transform((text) => text && maskAndClip(text, 500));
const processSchema = z.object({ pid: looseCount, start_time: z.number().nullable().catch(null) });
const pidSchema = z.preprocess((value) => (typeof value === "number" ? { pid: value } : value), processSchema);
const heartbeatSchema = z.object({
  pid: looseCount,
  start_time: looseTime,
  updated_at: looseTime,
  monotonic: z.number().nullable().catch(null),
});
type Heartbeat = z.output<typeof heartbeatSchema>;
const platformSchema = z.object({
  state: looseText,
  error_code: looseText,
  error_message: maskedText,
  updated_at: looseTime,
  retrying_since: looseTime,
  writer_pid: looseCount,
});
const stateSchema = processSchema.extend({
  gateway_state: looseText,
  exit_reason: maskedText,
  active_agents: z.number().nullable().catch(null),
  restart_requested: z.boolean().catch(false),
  updated_at: looseTime,
  served_profiles: z.array(z.string()).catch([]),
  platforms: z.record(z.string(), platformSchema.nullable().catch(null)).catch({}),
});
type State = z.output<typeof stateSchema>;

/** Undefined for a file that is missing or garbled, which is how Hermes takes it too. */
export function readJson<T>(path: string, schema: z.ZodType<T>): T | undefined {
  // Most profiles have none, and a thrown error costs far more than a look.
  if (!existsSync(path)) return undefined;
  try {
    return schema.parse(JSON.parse(readText(path)));
  } catch {
    return undefined;
  }
}

export const heartbeatPath = (home: string) => join(home, "state", "gateway.heartbeat");
export const readHeartbeat = (home: string) => readJson(heartbeatPath(home), heartbeatSchema);

// A gateway writes it every 30 seconds.
const HEARTBEAT_LASTS = 75 * SECOND;

/** A gateway in another container has no process here, and only this shows that it runs. */
export const stillBeats = ({ ending, pid }: GatewayRecord, beat: Heartbeat | undefined) =>
  ending === "died" && beat?.pid === pid && Math.abs(Date.now() - (beat.updated_at ?? 0)) < HEARTBEAT_LASTS;

/** For one whose process lives. A machine that has slept makes every heartbeat look old, so only time awake counts. */
export function isFrozen({ isUp, pid, lastSeenAt }: GatewayRecord, heartbeat: () => Heartbeat | undefined): boolean {
  const beat = isUp && Date.now() - (lastSeenAt ?? Infinity) > FROZEN_AFTER && heartbeat();
  return Boolean(beat && beat.pid === pid && beat.monotonic && awakeSince(beat.monotonic) > FROZEN_AFTER);
}

function endingOf(state: State | undefined): GatewayRecord["ending"] {
  if (state?.gateway_state === "startup_failed") return "failed";
  if (state?.restart_requested) return "restarting";
  if (state?.gateway_state !== "stopped") return "died";
  return state.exit_reason ? "failed" : "stopped";
}

function failedPlatforms(host: string, { platforms, pid }: State, startedAt: number | null): FailedPlatform[] {
  return Object.entries(platforms).flatMap(([key, entry]) => {
    if (!entry || !["fatal", "retrying", "paused"].includes(entry.state ?? "")) return [];
    // A platform that was removed keeps the entry of an earlier run.
    const isOld = entry.writer_pid ? entry.writer_pid !== pid : (entry.updated_at ?? Infinity) < (startedAt ?? 0);
    if (isOld || entry.error_message?.includes("/platform pause")) return [];
    const [name = key, profile = host] = key.split(":").reverse();
    const at = entry.retrying_since ?? entry.updated_at;
    return [{ name, profile, error: entry.error_message, code: entry.error_code, at }];
  });
}

/** Null where no gateway was ever started. The dispatcher's lock is never probed: that could stop a starting gateway. */
export function readGateway({ name, home }: Profile): GatewayRecord | null {
  const state = readJson(join(home, "gateway_state.json"), stateSchema);
  const pidFile = readJson(join(home, "gateway.pid"), pidSchema);
  const main = state?.pid ? state : (pidFile ?? state);
  if (!main) return null;
  const beat = readHeartbeat(home);
  const heartbeat = beat && (!beat.pid || beat.pid === main.pid) ? beat : undefined;
  const startedAt = heartbeat?.start_time ?? null;
  const at = state?.updated_at ?? null;
  const hasEnded = ["stopped", "startup_failed"].includes(state?.gateway_state ?? "");
  // A launch service's gateway may have no pid file.
  const recorded = [pidFile, hasEnded ? undefined : state].filter((each) => each !== undefined);
  const isUp = ["running", "degraded", undefined, null].includes(state?.gateway_state);
  return {
    host: name,
    isUp,
    processes: recorded.map(({ pid, start_time }) => ({ pid, start: start_time, at })),
    ending: endingOf(state),
    reason: state?.exit_reason ?? null,
    // A service manager starts a failing gateway again and again, which is one trouble.
    run: state?.gateway_state === "startup_failed" ? `${state.exit_reason}` : `${main.pid}:${main.start_time}`,
    startedAt,
    updatedAt: at,
    // A gateway that was killed wrote its state when it last had work, and its heartbeat until the end.
    lastSeenAt: latest(at, heartbeat?.updated_at),
    pid: main.pid,
    turns: state?.active_agents ?? null,
    serves: state?.served_profiles ?? [],
    failedPlatforms: state && isUp ? failedPlatforms(name, state, startedAt) : [],
  };
}

export const isRunning = (gateway: GatewayRecord | null | undefined) => gateway?.processes.some(stillRuns) ?? false;

const runsFrom = ({ home }: Profile, gateway: GatewayRecord | null) =>
  gateway !== null && (isRunning(gateway) || stillBeats(gateway, readHeartbeat(home)));

/** Whether a running gateway serves the profile: its own, or the one in the root that later releases share. */
export function gatewayRunning(profile: Profile): boolean {
  if (runsFrom(profile, readGateway(profile))) return true;
  if (basename(dirname(profile.home)) !== "profiles") return false;
  const root = defaultProfile(dirname(dirname(profile.home)));
  const shared = readGateway(root);
  return Boolean(shared?.serves.includes(profile.name)) && runsFrom(root, shared);
}

import { rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { hooksFolder } from "@standup/shared/hermes/hook-records.ts";
import type { ScratchHome } from "./scratch-home.ts";
import { ago, now, toDate } from "./time.ts";

/** Above the largest that any system hands out. */
export const DEAD_PID = 2 ** 22 + 1;

export const APPROVAL_TIMED_OUT = {
  output: "",
  exit_code: -1,
  error: "BLOCKED: Command timed out without user response. The user has NOT consented to this action.",
};

/** By default a gateway that has run for a day, as this process. `fields` are those of gateway_state.json. */
export function writeGateway(home: ScratchHome, profile = "default", fields: Record<string, unknown> = {}): void {
  const { startedAt = ago({ days: 1 }), beatAt, monotonic, ...given } = fields;
  const defaults = { pid: process.pid, gateway_state: "running", updated_at: toDate(now()).toISOString() };
  const state = { ...defaults, ...given };
  const heartbeat = relative(home.root, join(home.profile(profile), "state", "gateway.heartbeat"));
  home.write(heartbeat, JSON.stringify({ pid: state.pid, start_time: startedAt, updated_at: beatAt, monotonic }));
  writeFileSync(join(home.profile(profile), "gateway_state.json"), JSON.stringify(state));
}

/** A file as shared/bridge/hooks.py writes it, by default from this process. Returns the function that removes it. */
export function writeHookRecord(home: ScratchHome, record: Record<string, unknown> & { kind: string }): () => void {
  const whole = { agent: "default", at: ago({ minutes: 0.1 }), pid: process.pid, start: null, ...record };
  const path = join(hooksFolder(home.root), `${whole.kind}.${whole.pid}.${whole.agent}-${record.sessionId}.json`);
  home.write(relative(home.root, path), JSON.stringify(whole));
  return () => rmSync(path);
}

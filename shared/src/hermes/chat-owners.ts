import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { looseCount, looseText, looseTime } from "../model/fields.ts";
import { fileSignature } from "../system/files.ts";
import { type Door, gatewayNote, readDoor, runnerDoors } from "./door.ts";
import { isRunning, readGateway, readJson } from "./gateway.ts";
import { readHookRecords } from "./hook-records.ts";
import { readYaml } from "./plugins.ts";
import { defaultProfile, type Profile } from "./profiles.ts";
import { readOnly, tableOf } from "./read-only.ts";
import { stillRuns } from "./recorded-process.ts";
import { statePath } from "./state-db.ts";

/** The plugin that speaks into chats, and so the one that Hermes's permission names. */
export const SPEAKING_PLUGIN = "goals-page";

export interface GatewayOwner {
  kind: "gateway";
  /** The profile in whose home it was started. */
  host: string;
  platform: string;
  room: string | null;
  thread: string | null;
  permitted: boolean;
  /** Missing when it was started without our plugin. */
  door: Door | undefined;
}

/** The live process that has a chat. No other may resume it. */
export type Owner = GatewayOwner | { kind: "terminal"; pid: number } | { kind: "runner"; door: Door };

const permissionSchema = z.object({
  plugins: z.object({
    entries: z.object({ [SPEAKING_PLUGIN]: z.object({ allow_gateway_injection: z.literal(true) }) }),
  }),
});

const permissions = new Map<string, { signature: string; granted: boolean }>();

/** Parsed only when the file has changed, because a config.yaml is long. */
export function mayInject(home: string): boolean {
  const path = join(home, "config.yaml");
  const [known, signature] = [permissions.get(path), fileSignature(path)];
  const granted = known?.signature === signature ? known.granted : readYaml(path, permissionSchema) !== undefined;
  permissions.set(path, { signature, granted });
  return granted;
}

const routeSchema = z.object({ id: z.string(), platform: looseText, room: looseText, thread: looseText });
const activeSchema = z.object({
  entries: z.array(z.object({ session_id: looseText, pid: looseCount, started_at: looseTime }).nullable().catch(null)),
});

function routesOf(home: string) {
  const field = (name: string) => `json_extract(entry_json, '$.${name}')`;
  const rows = readOnly(statePath(home), (db) =>
    db
      .prepare(`SELECT ${field("session_id")} AS id, ${field("platform")} AS platform, ${field("display_name")} AS room,
          CAST(${field("origin.thread_id")} AS TEXT) AS thread
        FROM ${tableOf(db, "gateway_routing", ["entry_json"])} WHERE json_valid(entry_json)`)
      .all(),
  );
  return rows.flatMap((row) => routeSchema.safeParse(row).data ?? []);
}

/** The root's gateway may serve any profile, and then keeps the routes in its own home. */
export function gatewayChats(root: string, profile: Profile): [string, GatewayOwner][] {
  const hosts = profile.home === root ? [profile] : [defaultProfile(root), profile];
  return hosts.flatMap((host) => {
    const gateway = readGateway(host);
    if (!gateway || !isRunning(gateway) || !existsSync(statePath(host.home))) return [];
    const door = readDoor(gatewayNote(root, gateway.pid, profile.name));
    const way = { kind: "gateway", host: host.name, permitted: mayInject(profile.home), door } as const;
    return routesOf(host.home).map(({ id, platform, ...place }): [string, GatewayOwner] => [
      id,
      { ...way, platform: platform ?? "its platform", ...place },
    ]);
  });
}

function terminalChats(root: string, { name, home }: Profile): [string | null, Owner][] {
  const noted = [...readHookRecords(root).values()].filter(({ kind, agent }) => kind === "owner" && agent === name);
  const active = (readJson(join(home, "runtime", "active_sessions.json"), activeSchema)?.entries ?? [])
    .filter((entry) => entry !== null)
    .map(({ session_id, pid, started_at }) => ({ sessionId: session_id, pid, start: null, at: started_at }));
  return [...noted, ...active].filter(stillRuns).map(({ sessionId, pid }) => [sessionId, { kind: "terminal", pid }]);
}

/** By chat, as of now. Throws when a gateway's routes cannot be read, because then no chat is known to be free. */
export function readOwners(root: string, profile: Profile): Map<string | null, Owner> {
  const runners = runnerDoors(root)
    .filter((door) => door.agent === profile.name && stillRuns({ ...door, at: null }))
    .map((door): [string | null, Owner] => [door.sessionId, { kind: "runner", door }]);
  // The last entry wins. To Hermes, a runner's helper is a terminal.
  return new Map([...terminalChats(root, profile), ...gatewayChats(root, profile), ...runners]);
}

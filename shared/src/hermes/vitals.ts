import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Note } from "../model/agent-condition.ts";
import type { Gateway } from "../model/gateway.ts";
import type { HookRecord } from "../model/hook-record.ts";
import { keptIfEqual, memo, oncePer } from "../system/memo.ts";
import { CachedRead, oncePerLook } from "./cached-read.ts";
import { configPath, readDispatches } from "./dispatcher.ts";
import {
  type GatewayRecord,
  gatewayFiles,
  heartbeatPath,
  isFrozen,
  readGateway,
  readHeartbeat,
  stillBeats,
} from "./gateway.ts";
import { hooksFolder, readHookRecords } from "./hook-records.ts";
import { type Pause, readPause } from "./pause.ts";
import type { Profile } from "./profiles.ts";
import { watchProcess } from "./recorded-process.ts";
import type { Team } from "./team.ts";

export interface ProfileVitals {
  /** The one that serves it, or last did. */
  gateway: Gateway | null;
  /** Its own. That of the default profile holds for all. */
  pause: Pause | null;
  notes: Note[];
}

/** Which gateways' processes have been seen from here. The end of such a one is believed at once. */
export interface Sightings {
  add(gateway: GatewayRecord): void;
  has(gateway: GatewayRecord): boolean;
}

/** A profile with no gateway costs one look, at its folder, where a pause or a gateway's files would appear. */
function watchHome(profile: Profile, sightings: Sightings, log: (line: string) => void) {
  const { home } = profile;
  const cached = <T>(files: string[], read: () => T) => new CachedRead({ label: home, files, read, log });
  const folder = cached([home], () => ({ pause: readPause(home), file: gatewayFiles(home).find(existsSync) }));
  const record = cached([home, ...gatewayFiles(home)], () => readGateway(profile));
  const dispatches = cached([home, configPath(home), join(home, ".env")], () => readDispatches(home));
  const heartbeat = cached([heartbeatPath(home)], () => readHeartbeat(home));
  function gatewayOf(found: GatewayRecord): Gateway {
    const { isSeen, up, frozen, outOfSight, down } = gatewayWatch(found);
    if (!isSeen()) return stillBeats(found, heartbeat.current().value) && !sightings.has(found) ? outOfSight : down;
    sightings.add(found);
    return isFrozen(found, () => heartbeat.current().value) ? frozen : up;
  }
  return {
    current() {
      const { pause = null, file } = folder.current().value ?? {};
      const found = (file && record.current().value) || null;
      return { pause, record: found, gateway: found && gatewayOf(found) };
    },
    dispatches: () => dispatches.current().value ?? true,
  };
}

const gatewayWatch = oncePer((record: GatewayRecord) => {
  const { processes, serves: _serves, isUp: _isUp, ...facts } = record;
  const watches = processes.map(watchProcess);
  const up = { ...facts, running: true };
  return {
    isSeen: () => watches.some((runs) => runs()),
    up,
    frozen: { ...up, frozen: true },
    outOfSight: { ...up, outOfSight: true },
    down: { ...facts, running: false },
  };
});

const noteWatch = oncePer((record: HookRecord) => {
  const runs = watchProcess(record);
  const [alive, dead] = [true, false].map((alive) => ({ ...record, alive }));
  const isFrom = (gateway: Gateway | null) =>
    gateway?.outOfSight && gateway.pid === record.pid && record.at >= (gateway.startedAt ?? 0);
  return (gateways: (Gateway | null)[]) => (runs() || gateways.some(isFrom) ? alive : dead) as Note;
});

/** What says whether agents can work at all: gateways, pauses, and the notes of our hooks. */
export class Vitals {
  readonly #team: Team;
  readonly #hooks: CachedRead<Map<string, HookRecord>>;
  readonly #homes = new Map<string, ReturnType<typeof watchHome>>();
  readonly #sightings: Sightings;
  readonly #log: (line: string) => void;
  readonly #whole = memo<Map<string, ProfileVitals>>();
  #last: Map<string, ProfileVitals> | undefined;

  constructor(team: Team, sightings: Sightings, log: (line: string) => void) {
    const { root } = team.context;
    this.#team = team;
    this.#sightings = sightings;
    this.#log = log;
    const read = (previous?: Map<string, HookRecord>) => readHookRecords(root, previous);
    this.#hooks = new CachedRead({ label: hooksFolder(root), files: [hooksFolder(root)], read, log });
  }

  /** By profile, also for those that are left out, whose gateways may serve the rest. Each keeps its identity. */
  readonly current = oncePerLook(() => this.#current());

  #current(): Map<string, ProfileVitals> {
    const { profiles } = this.#team.roster();
    const homes = profiles.map((profile) => this.#home(profile).current());
    const gateways = homes.map(({ gateway }) => gateway);
    const notes = [...(this.#hooks.current().value?.values() ?? [])].map((record) => noteWatch(record)(gateways));
    return this.#whole([profiles, ...homes.map(({ pause }) => pause), ...gateways, ...notes], "", () => {
      const vitals = profiles.map(({ name }, index) => {
        const own = gateways[index] ?? null;
        // The default profile is the first. A profile keeps the files of its own gateway after the shared one took over.
        const isShared = !own?.running && homes[0]?.record?.serves.includes(name);
        const fresh = {
          gateway: isShared ? (gateways[0] ?? null) : own,
          pause: homes[index]?.pause ?? null,
          notes: notes.filter(({ agent }) => agent === name),
        };
        return [name, keptIfEqual(this.#last?.get(name), fresh)] as const;
      });
      this.#last = new Map(vitals);
      return this.#last;
    });
  }

  /** Whether a process that is not found here may be that of a gateway out of sight, or one that it started. */
  mayBeOutOfSight(): boolean {
    return [...this.current().values()].some(({ gateway }) => gateway?.outOfSight);
  }

  /** Whether a gateway started in this profile hands out kanban tasks. */
  dispatches(host: string): boolean {
    const profile = this.#team.roster().profiles.find(({ name }) => name === host);
    return profile !== undefined && this.#home(profile).dispatches();
  }

  #home(profile: Profile) {
    const watch = this.#homes.get(profile.home) ?? watchHome(profile, this.#sightings, this.#log);
    this.#homes.set(profile.home, watch);
    return watch;
  }
}

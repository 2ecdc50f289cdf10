import { hash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { SECOND } from "../model/time.ts";
import { digest } from "../system/digest.ts";
import { namesIn } from "../system/files.ts";
import { createPrivateFolder, privateFolder } from "../system/private-folder.ts";
import { THIS_PROGRAM } from "../system/this-program.ts";
import { isSettled, signatureOf } from "./cached-read.ts";
import { type PackedGoals, pack, unpacked } from "./packed-goals.ts";
import { databaseFiles } from "./read-only.ts";
import { type Owner, readState, type StateSnapshot, statePath } from "./state-db.ts";

interface Saved {
  stamp: string;
  /** All but the closed goals, as JSON. */
  rest: string;
  done: PackedGoals;
  cleared: PackedGoals;
}

// A commit to the log shows only once it is flushed, which a slow disk can put off. One to the database locks readers out.
const LOG_SETTLES = 10 * SECOND;
const CHECKSUM_BYTES = 20;

export const savedStatesFolder = (root: string) => join(privateFolder(root), "cache");
const fileName = ({ key }: Owner) => digest(key);

/** Differs whenever reading this profile's database could give another result. */
export const stateStamp = ({ name, home }: Owner) =>
  [THIS_PROGRAM, name, signatureOf(databaseFiles(statePath(home)))].join(" ");

/** Whether what is read from now on holds for as long as the stamp does. */
export const isAtRest = ({ home }: Owner) =>
  isSettled([statePath(home)]) && isSettled([`${statePath(home)}-wal`], LOG_SETTLES);

const checksum = (bytes: Uint8Array) => hash("sha1", bytes, "buffer");

function load(path: string, stamp: string): Saved | undefined {
  try {
    const file = readFileSync(path);
    const bytes = file.subarray(CHECKSUM_BYTES);
    const saved: Saved | undefined = checksum(bytes).equals(file.subarray(0, CHECKSUM_BYTES))
      ? deserialize(bytes)
      : undefined;
    if (saved?.stamp === stamp) return saved;
    // It may hold what the user has since deleted from Hermes.
    rmSync(path);
  } catch {
    // The database is read instead.
  }
  return undefined;
}

function save(root: string, path: string, saved: Saved): void {
  const bytes = serialize(saved);
  const next = `${path}.${process.pid}`;
  try {
    createPrivateFolder(root);
    mkdirSync(savedStatesFolder(root), { recursive: true, mode: 0o700 });
    try {
      writeFileSync(next, Buffer.concat([checksum(bytes), bytes]), { mode: 0o600 });
      renameSync(next, path);
    } finally {
      rmSync(next, { force: true });
    }
  } catch {
    // The next process reads the database again. The store lies in the same folder, and names the fault.
  }
}

function savedAs(stamp: string, { goals: { open, unlisted, done, cleared }, live }: StateSnapshot): Saved {
  return { stamp, rest: JSON.stringify({ open, unlisted, live }), done: pack(done), cleared: pack(cleared) };
}

function snapshotOf({ stamp, rest, done, cleared }: Saved): StateSnapshot {
  const { open, unlisted, live } = JSON.parse(rest);
  return { goals: { open, unlisted, done: unpacked(done), cleared: unpacked(cleared) }, live, stamp };
}

/** Reads a profile's database, unless this or another process has done so since it last changed. */
export function readSavedState(root: string, agent: Owner, previous: StateSnapshot | undefined, thorough: boolean) {
  const stamp = stateStamp(agent);
  if (previous && !thorough) {
    if (previous.stamp === stamp) return previous;
    if (!isSettled(databaseFiles(statePath(agent.home)), LOG_SETTLES)) return readState(agent, previous);
  }
  const path = join(savedStatesFolder(root), fileName(agent));
  const found = previous ? undefined : load(path, stamp);
  if (found) return snapshotOf(found);
  if (!isAtRest(agent)) return readState(agent, previous, true);
  const saved = savedAs(stamp, readState(agent, previous, true));
  save(root, path, saved);
  return snapshotOf(saved);
}

/** Nothing stays of a profile that is deleted or left out. */
export function keepSavedStatesOf(root: string, agents: Owner[]): void {
  const kept = new Set(agents.map(fileName));
  try {
    for (const name of namesIn(savedStatesFolder(root)))
      if (!kept.has(name)) rmSync(join(savedStatesFolder(root), name), { force: true });
  } catch {
    // As for saving.
  }
}

import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { SECOND } from "../model/time.ts";
import { digest } from "../system/digest.ts";
import { namesIn } from "../system/files.ts";
import { createPrivateFolder, privateFolder } from "../system/private-folder.ts";
import { THIS_PROGRAM } from "../system/this-program.ts";
import { isSettled, signatureOf } from "./cached-read.ts";
import { pack, unpacked } from "./packed-goals.ts";
import type { Profile } from "./profiles.ts";
import { readState, type StateSnapshot, statePath } from "./state-db.ts";

export interface StateOwner extends Profile {
  /** What ids are made from. Unlike the name, it outlasts a rename and is never used for a second profile. */
  key: string;
  /** Its database, and then that one's log. */
  stateFiles: string[];
}

// A commit to the log shows only once it is flushed, which a slow disk can put off. One to the database locks readers out.
const LOG_SETTLES = 10 * SECOND;
const CHECKSUM_BYTES = 4;

export const savedStatesFolder = (root: string) => join(privateFolder(root), "cache");
const fileName = ({ key }: StateOwner) => digest(key);

/** Differs whenever reading this profile's database could give another result. */
export const stateStamp = ({ name, stateFiles }: StateOwner) => `${THIS_PROGRAM} ${name} ${signatureOf(stateFiles)}`;

/** Whether what is read from now on holds for as long as the stamp does. */
export const isAtRest = ({ stateFiles }: StateOwner) =>
  isSettled(stateFiles) && isSettled(stateFiles.slice(1), LOG_SETTLES);

/** A checksum, a line of JSON, and then the blocks of the done goals and of the cleared ones. */
function encode({ goals, live }: StateSnapshot, stamp: string): Buffer {
  const [{ blocks: doneBlocks, ...done }, { blocks: clearedBlocks, ...cleared }] = [
    pack(goals.done),
    pack(goals.cleared),
  ];
  const json = JSON.stringify({ stamp, live, goals: { ...goals, done, cleared } });
  const file = Buffer.concat([Buffer.alloc(CHECKSUM_BYTES), Buffer.from(`${json}\n`), doneBlocks, clearedBlocks]);
  file.writeUInt32BE(crc32(file.subarray(CHECKSUM_BYTES)));
  return file;
}

function decode(file: Buffer): StateSnapshot {
  const lineEnd = file.indexOf("\n", CHECKSUM_BYTES);
  const { goals, ...rest } = JSON.parse(file.toString("utf8", CHECKSUM_BYTES, lineEnd));
  const doneEnd = lineEnd + 1 + goals.done.ends.at(-1);
  const done = unpacked({ ...goals.done, blocks: file.subarray(lineEnd + 1, doneEnd) });
  const cleared = unpacked({ ...goals.cleared, blocks: file.subarray(doneEnd) });
  return { ...rest, goals: { ...goals, done, cleared } };
}

/** One that is out of date may hold what the user has since deleted from Hermes. */
function discard(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // Its stamp keeps it from being used.
  }
}

function load(path: string, stamp: string): StateSnapshot | undefined {
  try {
    const file = readFileSync(path);
    const saved = file.readUInt32BE() === crc32(file.subarray(CHECKSUM_BYTES)) ? decode(file) : undefined;
    if (saved?.stamp === stamp) return saved;
    discard(path);
  } catch {
    // The database is read instead.
  }
  return undefined;
}

function save(root: string, path: string, file: Buffer): void {
  const next = `${path}.${process.pid}`;
  try {
    createPrivateFolder(root);
    mkdirSync(savedStatesFolder(root), { recursive: true, mode: 0o700 });
    try {
      writeFileSync(next, file, { mode: 0o600 });
      renameSync(next, path);
    } finally {
      rmSync(next, { force: true });
    }
  } catch {
    // The next process reads the database again. The store lies in the same folder, and names the fault.
  }
}

/** Reads a profile's database, unless this or another process has done so since it last changed. */
export function readSavedState(
  root: string,
  agent: StateOwner,
  previous: StateSnapshot | undefined,
  thorough: boolean,
) {
  // With the time that no tool can set back, as a restore does with the other.
  const stamp = `${stateStamp(agent)} ${statSync(statePath(agent.home)).ctimeMs}`;
  if (previous?.stamp === stamp && !thorough) return previous;
  const path = join(savedStatesFolder(root), fileName(agent));
  if (previous?.stamp) discard(path);
  if (previous && !thorough && !isSettled(agent.stateFiles, LOG_SETTLES)) return readState(agent, previous);
  const found = previous ? undefined : load(path, stamp);
  if (found) return found;
  if (!isAtRest(agent)) return readState(agent, previous, true);
  const file = encode(readState(agent, previous, true), stamp);
  save(root, path, file);
  return decode(file);
}

/** Nothing stays of a database that is deleted, or a profile that is left out. */
export function keepSavedStatesOf(root: string, agents: StateOwner[]): void {
  const kept = new Set(agents.filter(({ home }) => existsSync(statePath(home))).map(fileName));
  try {
    for (const name of namesIn(savedStatesFolder(root)))
      if (!kept.has(name)) discard(join(savedStatesFolder(root), name));
  } catch {
    // As for saving.
  }
}

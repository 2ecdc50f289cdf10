import { statSync } from "node:fs";
import { codeOf, messageOf } from "../model/errors.ts";
import { HOUR, MINUTE, SECOND } from "../model/time.ts";
import { fileSignature } from "../system/files.ts";
import { keptIfEqual } from "../system/memo.ts";

export type ReadState = "ok" | "empty" | "stale" | "unavailable";

export interface Reading<T> {
  state: ReadState;
  /** The last good result. It keeps its identity for as long as its content is unchanged. */
  value: T | undefined;
  error: string | null;
}

interface Source<T> {
  label: string;
  /** The first one is the source itself; the rest also signal changes. */
  files: string[];
  /** `thorough` marks a periodic read of a file that changed since the last one: it may trust nothing from `previous`. */
  read: (previous: T | undefined, thorough: boolean) => T;
  log: (line: string) => void;
}

// A file's time moves before its commit is visible, so a change is read again until it is this old.
const SETTLING = 30;
const LAST_LOOK = SECOND;
const REREAD_EVERY = MINUTE;
const RETRY_LOCKED = 50;
const RETRY_BROKEN = 5 * SECOND;
const LOG_AGAIN_AFTER = HOUR;
const LOCKED = "is locked by another process";

function hintFor(code: string): string {
  // Even reading a database in WAL mode needs room for its -shm file.
  if (code.startsWith("SQLITE_IOERR")) return "; the disk may be full";
  return /CORRUPT|NOTADB/.test(code) ? "; repair it or restore a backup" : "";
}

/** Whether every write to these files is long enough ago to be visible. */
export function isSettled(files: string[], after = LAST_LOOK): boolean {
  try {
    return files.every((file) => {
      const stats = statSync(file, { throwIfNoEntry: false });
      return !stats || (stats.size === 0 && stats.isFile()) || stats.mtimeMs < Date.now() - after;
    });
  } catch {
    return false;
  }
}

/** The signatures that the current look has taken. */
let sharedLook: Map<string[], string> | undefined;

export const freshSignatureOf = (files: string[]) => files.map(fileSignature).join("|");

/** Taken once in a look, for all who ask with the same list. */
export function signatureOf(files: string[]): string {
  const signature = sharedLook?.get(files) ?? freshSignatureOf(files);
  sharedLook?.set(files, signature);
  return signature;
}

/** For what is made from many sources. Outside a look it is computed every time. */
export function oncePerLook<T>(compute: () => T): () => T {
  let last: { look: object | undefined; result: T } | undefined;
  return () => {
    if (!last || !sharedLook || last.look !== sharedLook) last = { look: sharedLook, result: compute() };
    return last.result;
  };
}

/** Inside `work`, each source is checked once however many parts ask for it, so they all see the same state. */
export function inOneLook<T>(work: () => T): T {
  const outer = sharedLook;
  sharedLook ??= new Map();
  try {
    return work();
  } finally {
    sharedLook = outer;
  }
}

/** One of Hermes's files, read again only when it changed. */
export class CachedRead<T> {
  readonly #source: Source<T>;
  #reading: Reading<T> = { state: "empty", value: undefined, error: null };
  #signature: string | undefined;
  #look: object | undefined;
  #changedAt = 0;
  #changedSinceReread = false;
  #dueAt = 0;
  // Spread out, so a large fleet is not read all at once.
  #rereadAt = performance.now() + REREAD_EVERY * (0.5 + Math.random());
  #loggedAt = new Map<string, number>();

  constructor(source: Source<T>) {
    this.#source = source;
  }

  /** The same object for as long as nothing changed. */
  current(): Reading<T> {
    if (sharedLook && sharedLook === this.#look) return this.#reading;
    this.#look = sharedLook;
    const now = performance.now();
    const signature = signatureOf(this.#source.files);
    if (this.#signature === undefined && isSettled(this.#source.files)) this.#changedAt = -Infinity;
    else if (signature !== this.#signature) this.#changedAt = now;
    else if (now < this.#dueAt) return this.#reading;
    this.#changedSinceReread ||= this.#signature !== undefined && signature !== this.#signature;
    this.#signature = signature;
    const { state, value, error } = signature.startsWith("|") || signature === "" ? this.#absent() : this.#read(now);
    const last = this.#reading;
    if (state !== last.state || value !== last.value || error !== last.error) this.#reading = { state, value, error };
    return this.#reading;
  }

  #absent(): Reading<T> {
    this.#dueAt = Number.POSITIVE_INFINITY;
    return { state: "empty", value: undefined, error: null };
  }

  #read(now: number): Reading<T> {
    const previous = this.#reading.value;
    const periodic = now >= this.#rereadAt;
    try {
      const value = this.#source.read(previous, periodic && this.#changedSinceReread);
      if (periodic)
        [this.#rereadAt, this.#changedSinceReread] = [now + REREAD_EVERY, now - this.#changedAt < LAST_LOOK];
      this.#dueAt = this.#nextLook(now);
      return { state: "ok", value: keptIfEqual(previous, value), error: null };
    } catch (cause) {
      const locked = /BUSY|LOCKED/.test(codeOf(cause));
      this.#dueAt = now + (locked ? RETRY_LOCKED : RETRY_BROKEN);
      const error = `${this.#source.label} ${locked ? LOCKED : `cannot be read: ${messageOf(cause)}${hintFor(codeOf(cause))}`}`;
      this.#logOnce(error, now);
      return { state: previous === undefined ? "unavailable" : "stale", value: previous, error };
    }
  }

  #nextLook(now: number): number {
    const age = now - this.#changedAt;
    if (age < SETTLING) return now;
    return age < LAST_LOOK ? this.#changedAt + LAST_LOOK : this.#rereadAt;
  }

  #logOnce(error: string, now: number): void {
    if (now - (this.#loggedAt.get(error) ?? Number.NEGATIVE_INFINITY) < LOG_AGAIN_AFTER) return;
    this.#loggedAt.set(error, now);
    this.#source.log(error);
  }
}

export const isLocked = ({ error }: { error: string | null }) => error?.endsWith(LOCKED) ?? false;

import { randomBytes } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf, messageOf, type Problem, StandupError } from "../../model/errors.ts";
import { fileNameOf, folderOf, keyOfFile, type NoteKind } from "../../model/notes/names.ts";
import type { Note } from "../../model/notes/pages.ts";
import { namesIn, readText } from "../../system/files.ts";
import { processAlive } from "../../system/processes.ts";
import { intactSeal, type Seal, sealed } from "./seal.ts";

const OWN_FOLDER = "hermes-standup";
const UNFINISHED = /^\.(\d+)-[0-9a-f]{12}\.tmp$/;

export const WHY_LEFT = {
  edited: "you edited it",
  "other-store": "it was exported from another store",
  "not-a-file": "it is a link or a folder",
  offloaded: "iCloud has not downloaded it",
};
type WhyLeft = keyof typeof WHY_LEFT;

/** Paths start at `folder`. */
export interface Exported {
  folder: string;
  written: string[];
  removed: string[];
  unchanged: number;
  left: { path: string; reason: WhyLeft }[];
  /** What could not be written or removed. */
  failures: Problem[];
}

const entryAt = (path: string) => lstatSync(path, { throwIfNoEntry: false });

/** Says whether the folder is there. Throws for a link, which could lead anywhere. */
function isRealFolder(path: string): boolean {
  const entry = entryAt(path);
  if (entry && !entry.isDirectory())
    throw new StandupError("conflict", `${path} is a link or a file, so no notes were put there. Move it away.`);
  return entry !== undefined;
}

/** The one folder that is written to, inside the one that the user named. It changes only notes that are still its own. */
export class NoteFolder {
  readonly result: Exported;
  /** Differs once the folder was deleted or replaced. */
  readonly identity: string;
  readonly #path: string;
  readonly #owner: string;

  /** `dir` is never created, because a vault that was moved or is not mounted must not grow back in its old place. */
  constructor(dir: string, owner: string) {
    try {
      this.#path = join(realpathSync(dir), OWN_FOLDER);
      if (!isRealFolder(this.#path)) mkdirSync(this.#path, { mode: 0o700, recursive: true });
    } catch (error) {
      if (error instanceof StandupError) throw error;
      const cause = ["ENOENT", "ENOTDIR"].includes(codeOf(error)) ? "there is no such folder" : messageOf(error);
      throw new StandupError("unavailable", `Notes cannot be put in ${dir}: ${cause}.`);
    }
    const { ino, birthtimeMs } = lstatSync(this.#path);
    this.identity = [this.#path, ino, birthtimeMs].join();
    this.#owner = owner;
    this.result = { folder: this.#path, written: [], removed: [], unchanged: 0, left: [], failures: [] };
  }

  /** The keys of the files that are named like notes. Clears away what a killed export left half written. */
  keys(kind: NoteKind): string[] {
    const keys = this.#inFolder(kind, (folder) =>
      namesIn(folder).flatMap((name) => {
        const [, pid] = UNFINISHED.exec(name) ?? [];
        if (pid && !processAlive(Number(pid))) rmSync(join(folder, name), { force: true });
        return keyOfFile(kind, name) ?? [];
      }),
    );
    return keys ?? [];
  }

  /** Makes the note say this, or with null removes it. */
  put(kind: NoteKind, key: string, note: Note | null): void {
    const { result } = this;
    const name = fileNameOf(kind, key);
    const path = `${folderOf(kind)}/${name}`;
    const fresh = note && sealed(note, name, this.#owner);
    this.#inFolder(kind, (folder) => {
      const look = () => {
        const found = this.#found(folder, name);
        if (typeof found === "string") result.left.push({ path, reason: found });
        return found;
      };
      const found = look();
      if (typeof found === "string" || (!found && !fresh)) return;
      if (!fresh) {
        rmSync(join(folder, name));
        result.removed.push(path);
      } else if (found?.sum === fresh.sum) result.unchanged++;
      else if (replace(folder, name, fresh.text, () => typeof look() !== "string")) result.written.push(path);
    });
  }

  #found(folder: string, name: string): Seal | WhyLeft | null {
    const entry = entryAt(join(folder, name));
    if (!entry) return existsSync(join(folder, `.${name}.icloud`)) ? "offloaded" : null;
    if (!entry.isFile()) return "not-a-file";
    const seal = intactSeal(readText(join(folder, name)), name);
    if (!seal) return "edited";
    return seal.owner === this.#owner ? seal : "other-store";
  }

  /** Looks for links each time, because a sync tool may put one in place during an export. One fault stops no other note. */
  #inFolder<T>(kind: NoteKind, work: (folder: string) => T): T | undefined {
    const folder = join(this.#path, folderOf(kind));
    try {
      if (!isRealFolder(this.#path)) throw new Error(`${this.#path} has gone.`);
      if (!isRealFolder(folder)) mkdirSync(folder);
      return work(folder);
    } catch (error) {
      const message = messageOf(error).replace(/\/\.\d+-\w+\.tmp/, "");
      const { failures } = this.result;
      if (!failures.some((each) => each.message === message)) failures.push({ agent: null, message });
      return undefined;
    }
  }
}

/** Whole or not at all. Writing takes long enough for the user to save meanwhile, so `mayReplace` is asked after it. */
function replace(folder: string, name: string, text: string, mayReplace: () => boolean): boolean {
  const next = join(folder, `.${process.pid}-${randomBytes(6).toString("hex")}.tmp`);
  try {
    writeFileSync(next, text, { flag: "wx", flush: true });
    if (!mayReplace()) return false;
    renameSync(next, join(folder, name));
    return true;
  } finally {
    rmSync(next, { force: true });
  }
}

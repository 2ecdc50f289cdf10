import { createHash } from "node:crypto";
import {
  chmodSync,
  chownSync,
  type Dirent,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DRIVERS_FOLDER } from "@standup/shared/system/sqlite.ts";
import { OWNER_MARK } from "./layout.ts";

/** What Python, npm and install itself add to a built folder. */
const NOT_BUILT = new Set(["__pycache__", "node_modules", DRIVERS_FOLDER, OWNER_MARK]);

/** A short hash of a built folder's names and bytes, or null when there is no such folder. */
export function fingerprint(folder: string): string | null {
  if (!existsSync(folder)) return null;
  const hash = createHash("sha256");
  for (const name of readdirSync(folder).sort()) {
    if (NOT_BUILT.has(name)) continue;
    const path = join(folder, name);
    hash.update(`${name}\0`).update(statSync(path).isDirectory() ? `${fingerprint(path)}` : readFileSync(path));
  }
  return hash.digest("hex").slice(0, 12);
}

/** True for a dangling symlink too. */
export const isTaken = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

export const remove = (path: string) => rmSync(path, { recursive: true, force: true });

/** Writes the whole content or nothing, through a symlink, keeping the owner and by default the mode. */
export function writeWhole(path: string, content: string | Buffer, mode?: number): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const wanted = mode ?? (old ? old.mode & 0o777 : 0o600);
  if (old && wanted === (old.mode & 0o777) && readFileSync(path).equals(Buffer.from(content))) return;
  const target = old ? realpathSync(path) : path;
  const next = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(next, content, { mode: 0o600, flush: true });
    chmodSync(next, wanted);
    if (old && process.getuid?.() === 0) chownSync(next, old.uid, old.gid);
    renameSync(next, target);
  } finally {
    remove(next);
  }
}

/** Hermes finds a plugin by these files, so they arrive last. */
const MANIFESTS = ["plugin.yaml", "manifest.json"];

/** Makes `target` equal to `source` one whole file at a time, so that it is never missing or half written. */
export function syncFolder(source: string, target: string): void {
  mkdirSync(target, { recursive: true });
  const rank = (entry: Dirent) => (MANIFESTS.includes(entry.name) ? 2 : Number(entry.isDirectory()));
  const entries = readdirSync(source, { withFileTypes: true }).filter(({ name }) => !NOT_BUILT.has(name));
  for (const entry of entries.sort((a, b) => rank(a) - rank(b))) {
    const [from, to] = [join(source, entry.name), join(target, entry.name)];
    if (entry.isDirectory()) syncFolder(from, to);
    else writeWhole(to, readFileSync(from), statSync(from).mode & 0o777);
  }
  for (const name of readdirSync(target)) {
    if (!NOT_BUILT.has(name) && !entries.some((entry) => entry.name === name)) remove(join(target, name));
  }
}

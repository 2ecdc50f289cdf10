import { closeSync, constants, existsSync, fstatSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, extname, join, relative, resolve, sep } from "node:path";
import type { FilePreview, TaskFile } from "../model/details.ts";
import { maskAndClip, maskSecrets } from "../model/secrets.ts";
import type { Team } from "./team.ts";

/** The files that a task names, and the folders that are its own. */
export interface TaskPaths {
  files: string[];
  folders: string[];
}

const TEXT_BYTES = 60_000;
const IMAGE_BYTES = 4_000_000;
// Not SVG: it is shown as the text that it is.
const IMAGES: Record<string, string> = {
  ".png": "png",
  ".jpg": "jpeg",
  ".jpeg": "jpeg",
  ".gif": "gif",
  ".webp": "webp",
};

// Where tasks work. All else in a profile's home is its settings, keys, memory and chats.
const WORK_AREA = /^work(?:spaces?)?\/|(?:^|\/)kanban\/(?:boards\/[^/]+\/)?(?:workspaces|attachments)\//;
// Such as .env or .ssh. Hermes makes a task's git worktree under .worktrees.
const HIDDEN = /(?:^|\/)\.(?!worktrees\/)/;

const realFolders = (folders: string[]) =>
  folders.flatMap((folder) => (existsSync(folder) ? realpathSync(folder) : []));
const isIn = (path: string, folder: string) => join(path, sep).startsWith(join(folder, sep));

/** By where the file really lies, because an agent can name any folder as a task's workspace. */
function mayHoldKeys(team: Team, real: string): boolean {
  const homes = realFolders(team.roster().profiles.map(({ home }) => home));
  // The default profile is the first, and its home holds the others.
  const home = homes.findLast((folder) => isIn(real, folder));
  const path = (home ? relative(home, real) : real).replaceAll(sep, "/");
  const area = WORK_AREA.exec(path);
  return area ? HIDDEN.test(path.slice(area.index + area[0].length)) : home !== undefined || HIDDEN.test(path);
}

/** A worker may name any path, so only a plain file in its own folders counts. The user's home folder is no task's own. */
function ownFile(team: Team, path: string, folders: string[]): string | undefined {
  try {
    const real = realpathSync(path);
    const userHome = realFolders([team.context.env.HOME ?? homedir()]);
    const holds = (folder: string) => isIn(real, folder) && !userHome.some((home) => isIn(home, folder));
    return realFolders(folders).some(holds) && !mayHoldKeys(team, real) && statSync(real).isFile() ? real : undefined;
  } catch {
    return undefined;
  }
}

const located = ({ files, folders }: TaskPaths) => [...new Set(files.map((file) => resolve(folders[0] ?? sep, file)))];

export const listTaskFiles = (team: Team, paths: TaskPaths): TaskFile[] =>
  located(paths).map((path, index) => {
    const own = ownFile(team, path, paths.folders);
    return { index, name: maskSecrets(basename(path)), size: own ? statSync(own).size : null };
  });

function start(path: string, length: number): { bytes: Buffer; cut: boolean } {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW);
  try {
    const { size } = fstatSync(fd);
    const buffer = Buffer.alloc(Math.min(size, length));
    return { bytes: buffer.subarray(0, readSync(fd, buffer)), cut: size > length };
  } finally {
    closeSync(fd);
  }
}

export function previewTaskFile(team: Team, paths: TaskPaths, index: number): FilePreview {
  const named = located(paths)[index];
  const path = named && ownFile(team, named, paths.folders);
  if (!path) return { kind: "none", why: "This file is gone, lies outside the task's own folders, or may hold keys." };
  const image = IMAGES[extname(path).toLowerCase()];
  const { bytes, cut } = start(path, image ? IMAGE_BYTES : 2 * TEXT_BYTES);
  if (image && cut) return { kind: "none", why: "This image is over 4 MB." };
  if (image) return { kind: "image", url: `data:image/${image};base64,${bytes.toString("base64")}` };
  if (bytes.includes(0)) return { kind: "none", why: "This file is neither text nor an image." };
  const text = new TextDecoder().decode(bytes);
  return { kind: "text", text: maskAndClip(text, TEXT_BYTES), cut: cut || text.length > TEXT_BYTES };
}

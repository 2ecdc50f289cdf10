import { closeSync, constants, fstatSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, extname, resolve, sep } from "node:path";
import type { FilePreview, TaskFile } from "../model/details.ts";
import { maskAndClip, maskSecrets } from "../model/secrets.ts";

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

/** A worker may name any path, so only a plain file that really lies in its own folders counts. Hidden ones hold keys. */
function ownFile(path: string, folders: string[]): string | undefined {
  try {
    const real = realpathSync(path);
    const holds = (folder: string) => {
      const start = statSync(folder, { throwIfNoEntry: false }) && realpathSync(folder) + sep;
      return start && real.startsWith(start) && !real.slice(start.length - 1).includes(`${sep}.`);
    };
    return folders.some(holds) && statSync(real).isFile() ? real : undefined;
  } catch {
    return undefined;
  }
}

const located = ({ files, folders }: TaskPaths) => [...new Set(files.map((file) => resolve(folders[0] ?? sep, file)))];

export const listTaskFiles = (paths: TaskPaths): TaskFile[] =>
  located(paths).map((path, index) => {
    const own = ownFile(path, paths.folders);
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

export function previewTaskFile(paths: TaskPaths, index: number): FilePreview {
  const named = located(paths)[index];
  const path = named && ownFile(named, paths.folders);
  if (!path) return { kind: "none", why: "This file is gone, or lies outside the task's own folders." };
  const image = IMAGES[extname(path).toLowerCase()];
  const { bytes, cut } = start(path, image ? IMAGE_BYTES : 2 * TEXT_BYTES);
  if (image && cut) return { kind: "none", why: "This image is over 4 MB." };
  if (image) return { kind: "image", url: `data:image/${image};base64,${bytes.toString("base64")}` };
  if (bytes.includes(0)) return { kind: "none", why: "This file is neither text nor an image." };
  const text = new TextDecoder().decode(bytes);
  return { kind: "text", text: maskAndClip(text, TEXT_BYTES), cut: cut || text.length > TEXT_BYTES };
}

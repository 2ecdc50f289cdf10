import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { clip } from "@standup/shared/model/text.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { namesIn } from "@standup/shared/system/files.ts";
import { findHandoff, type Handoff } from "./idea-rows.ts";

// What one command-line argument can carry, with room to spare.
const BODY_BYTES = process.platform === "win32" ? 20_000 : 120_000;
// Room for the instructions and the longest answer, and short enough for Hermes to show a worker whole.
const OPENING = Math.min(16_000, Math.floor(BODY_BYTES / 4));

const folderOf = ({ store }: Suite) => join(dirname(store.path), "tasks");

/** A body too long for a command line goes in a file, so that no part of the exchange is dropped. */
export function fitted(suite: Suite, { round }: Handoff, body: string): string {
  if (Buffer.byteLength(body) <= BODY_BYTES) return body;
  const path = join(folderOf(suite), `${round}.md`);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, body, { mode: 0o600 });
  return `This task is too long to show whole. First read all of it in ${path}\n\n${clip(body, OPENING)}`;
}

/** A file is only there for its task's worker, so it goes when that task has ended or been replaced. */
export function removeSpentFiles(suite: Suite): void {
  // Tasks of store format 3 name a file beside the settings.
  for (const folder of new Set([folderOf(suite), join(suite.team.context.root, "standup", "tasks")])) {
    for (const name of namesIn(folder).filter((found) => /^\d+\.md$/.test(found))) {
      if (!findHandoff(suite, Number.parseInt(name, 10))?.open) rmSync(join(folder, name), { force: true });
    }
  }
}

import { randomBytes } from "node:crypto";
import { homedir } from "node:os";
import { setImmediate } from "node:timers/promises";
import { hermesTimeZone } from "../../hermes/time-zone.ts";
import { readCursor, saveCursor } from "../../server/cursors.ts";
import type { Suite } from "../../server/suite.ts";
import type { Core } from "../core.ts";
import { NoteFolder } from "./folder.ts";
import { type Scope, wantedNotes } from "./notes.ts";

const OWNER = "notes-owner";

/** A store that started afresh, or another Hermes's, must not take what it does not know for deleted. */
function ownerOf({ store }: Suite): string {
  const known = () => readCursor<string>(store, OWNER);
  if (!known()) store.write(() => known() ?? saveCursor(store, OWNER, `s${randomBytes(4).toString("hex")}`));
  return known() as string;
}

export const inHome = (dir: string) => dir.replace(/^~(?=\/|$)/, () => homedir());

export const openFolder = (suite: Suite, dir: string) => new NoteFolder(inHome(dir), ownerOf(suite));

/** Says whether it got to the end. `goOn` is asked after each day, and other work gets its turn after each note. */
export async function fileNotes(
  core: Core,
  folder: NoteFolder,
  inScope: Scope,
  goOn: (dayDone: string) => boolean,
): Promise<boolean> {
  const timeZone = hermesTimeZone(core.suite.team.context);
  for (const wanted of wantedNotes(core, timeZone, inScope, (kind) => folder.keys(kind))) {
    if (wanted) folder.put(...wanted);
    await setImmediate();
    if (wanted?.[0] === "day" && !goOn(wanted[1])) return false;
  }
  return true;
}

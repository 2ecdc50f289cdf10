import { randomUUID } from "node:crypto";
import { existsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { codeOf } from "../model/errors.ts";
import {
  type Identity,
  identitySchema,
  type Ledger,
  ledgerSchema,
  reconcile,
  type Sighting,
} from "../model/identity.ts";
import { readText, replaceFile } from "../system/files.ts";
import { privateFolder, whileLocked } from "../system/private-folder.ts";
import { loadSettings, type Settings } from "../system/settings.ts";
import { readYaml } from "./plugins.ts";
import { listProfiles, type Profile } from "./profiles.ts";

/** Not in the store: who is excluded must be known even when that is broken. */
export const ledgerPath = (root: string) => join(privateFolder(root), "profiles.json");
export const markerPath = (home: string) => join(home, ".hermes-standup.json");

const notedSchema = z.object({ previous_names: z.array(z.coerce.string()) });

function readJson<T>(path: string, schema: z.ZodType<T>): T | "missing" | "unreadable" {
  try {
    return schema.parse(JSON.parse(readText(path)));
  } catch (error) {
    return codeOf(error) === "ENOENT" ? "missing" : "unreadable";
  }
}

export function readLedger(root: string): Ledger | null {
  const ledger = readJson(ledgerPath(root), ledgerSchema);
  return typeof ledger === "string" ? null : ledger;
}

function folderAt(path: string) {
  try {
    const { ino, birthtimeMs } = statSync(path);
    return { inode: String(ino), bornAt: birthtimeMs };
  } catch {
    return { inode: "", bornAt: 0 };
  }
}

const sight = ({ name, home }: Profile): Sighting => ({
  name,
  ...folderAt(home),
  marker: readJson(markerPath(home), identitySchema),
  notedNames: () => readYaml(join(home, "profile.yaml"), notedSchema)?.previous_names ?? [],
});

/** The saved ledger brought up to date, and what of it is not on disk yet. */
function look(root: string, profiles: Profile[], { agents, teamAccess }: Settings) {
  const saved = readLedger(root);
  const sightings = profiles.map(sight);
  const place = Object.values(folderAt(privateFolder(root))).join(":");
  const lists = { ...agents, teamAccess };
  const ledger = reconcile(saved, { place, sightings, lists, now: Date.now(), newToken: randomUUID });
  const staleMarkers = profiles.flatMap(({ name, home }, index) => {
    const marker = { ...(ledger.identities.find((identity) => identity.name === name) as Identity), marked: true };
    return isDeepStrictEqual(marker, sightings[index]?.marker) ? [] : [{ home, marker }];
  });
  return { ledger, staleMarkers, isSaved: isDeepStrictEqual(saved, ledger) };
}

function save(root: string): void {
  // The second round notes which markers were written.
  for (const round of [1, 2]) {
    // Read again as the only writer, or an older view could undo another process's newer one.
    const { ledger, staleMarkers, isSaved } = look(root, listProfiles(root), loadSettings(root));
    if (!isSaved) replaceFile(ledgerPath(root), (next) => writeFileSync(next, JSON.stringify(ledger)));
    for (const { home, marker } of round === 1 ? staleMarkers : []) {
      try {
        writeFileSync(markerPath(home), JSON.stringify(marker));
      } catch {
        // A profile that takes no marker is known by its folder and its name.
      }
    }
  }
}

/** Every profile that was ever seen. Where nothing can be written, the answer is still right as of the last save. */
export function identify(root: string, profiles: Profile[], settings: Settings): Identity[] {
  const { ledger, staleMarkers, isSaved } = look(root, profiles, settings);
  if ((isSaved && staleMarkers.length === 0) || !existsSync(root)) return ledger.identities;
  try {
    whileLocked(root, "profiles", () => save(root));
  } catch {
    // The store lies in the same folder, and names the fault.
  }
  return look(root, profiles, settings).ledger.identities;
}

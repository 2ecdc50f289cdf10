import { cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ledgerPath, markerPath, readLedger } from "@standup/shared/hermes/identities.ts";
import { type HermesContext, listProfiles, type Profile } from "@standup/shared/hermes/profiles.ts";
import { Team } from "@standup/shared/hermes/team.ts";
import { SECOND } from "@standup/shared/model/time.ts";
import { storePath } from "@standup/shared/server/store.ts";
import { atFormerPath, formerStorePath, setAsidePath } from "@standup/shared/server/store-move.ts";
import { namesIn } from "@standup/shared/system/files.ts";
import { createPrivateFolder, lockPath, makePrivate, privateFolder } from "@standup/shared/system/private-folder.ts";
import { settleStore } from "../follow-profiles.ts";
import { isTaken, remove } from "./files.ts";
import { suiteFolder } from "./layout.ts";
import { attempt, causeOf, type Outcome } from "./report.ts";

/** A running service looks at install.json every second, and then ends. */
const SERVICE_ENDS_WITHIN = 2 * SECOND;

/** What `profile create --clone-all` copied of the team's data, while that lay in `standup/`. */
const copiedData = (home: string) =>
  namesIn(suiteFolder(home)).filter((name) => name === "tasks" || name.startsWith("standup.db"));

function takeOutOfClone(root: string, { name, home }: Profile): void {
  createPrivateFolder(root);
  const kept = setAsidePath(root, name);
  for (const file of copiedData(home)) {
    cpSync(join(suiteFolder(home), file), join(kept, file), { recursive: true });
    remove(join(suiteFolder(home), file));
  }
}

/** Gives every profile its identity, and moves the data out of the folders that Hermes copies. */
export function settleData(context: HermesContext, dryRun: boolean): Outcome {
  const { root } = context;
  const outcome: Outcome = { changes: [], notes: [], failures: [] };
  const moved = dryRun ? "would move" : "moved";
  if (!dryRun) makePrivate(privateFolder(root));
  try {
    if (atFormerPath(root) === "store") {
      if (!dryRun) settleStore(context);
      if (dryRun || atFormerPath(root) !== "store") outcome.changes.push(`${moved} the store to ${storePath(root)}`);
    }
    if (!dryRun) new Team(context, () => {}).roster();
  } catch (error) {
    // Bad settings or a damaged store do not spoil the install, and the next use tries again.
    outcome.notes.push(causeOf(error));
  }
  for (const clone of listProfiles(root).filter(({ home }) => home !== root && isTaken(formerStorePath(home)))) {
    attempt(
      outcome,
      `${formerStorePath(clone.home)} was not moved`,
      "Delete it before you export that profile.",
      () => {
        if (!dryRun) takeOutOfClone(root, clone);
        outcome.changes.push(`${moved} a copy of the store out of ${clone.name}`);
      },
    );
  }
  return outcome;
}

/** The stub holds off the older program, so it goes once that has been replaced and its service has ended. */
export async function removeStoreStub(root: string): Promise<void> {
  if (atFormerPath(root) !== "stub") return;
  await sleep(SERVICE_ENDS_WITHIN);
  if (atFormerPath(root) === "stub") remove(formerStorePath(root));
}

/** The files that tell profiles apart. None once they know more than the names do, because the data then needs them. */
export function needlessIdentityFiles(root: string, profiles: Profile[]): string[] {
  const hasHistory = readLedger(root)?.identities.some(
    ({ key, name, gone, formerNames, suspectedNames }) =>
      key !== name ||
      gone ||
      formerNames.length + suspectedNames.length > 0 ||
      !profiles.some((profile) => profile.name === name),
  );
  if (hasHistory) return [];
  return [ledgerPath(root), lockPath(root, "profiles"), ...profiles.map(({ home }) => markerPath(home))].filter(
    isTaken,
  );
}

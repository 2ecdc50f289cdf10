import { hooksFolder } from "@standup/shared/hermes/hook-records.ts";
import { type HermesContext, listProfiles } from "@standup/shared/hermes/profiles.ts";
import { savedStatesFolder } from "@standup/shared/hermes/saved-state.ts";
import { plainText } from "@standup/shared/model/text.ts";
import { makePrivate, privateFolder } from "@standup/shared/system/private-folder.ts";
import { needlessIdentityFiles } from "./data.ts";
import { isTaken, remove } from "./files.ts";
import { installRecordPath, launcherPath, programsFolder, suiteFolder } from "./layout.ts";
import { removeJobs } from "./notify-job.ts";
import { uninstallFromProfile } from "./profile.ts";
import { attempt, type Outcome, printOutcome } from "./report.ts";

/** The program's files in a home. A profile has them too when `--clone-all` copied the default one. */
const programFiles = (home: string) =>
  [installRecordPath(home), programsFolder(home), launcherPath(home), `${launcherPath(home)}.cmd`].filter(isTaken);

export async function uninstall(context: HermesContext, { dryRun = false }: { dryRun?: boolean }): Promise<number> {
  const { root } = context;
  console.log(plainText(`${dryRun ? "Dry run of uninstalling" : "Uninstalling"} hermes-standup from ${root}`));
  if (!dryRun) makePrivate(privateFolder(root));
  const profiles = listProfiles(root);
  let failed = false;
  for (const profile of profiles) {
    const outcome = uninstallFromProfile(profile.home, dryRun);
    await removeJobs(context, profile, dryRun, outcome);
    printOutcome(profile.name, outcome, "nothing to remove");
    failed ||= outcome.failures.length > 0;
  }
  if (failed) {
    console.error("The program was kept, so that you can fix the above and uninstall again.");
    return 1;
  }

  const outcome: Outcome = { changes: [], notes: [], failures: [] };
  attempt(outcome, "It was not removed", "Stop the dashboard and try again.", () => {
    const files = [
      ...profiles.flatMap(({ home }) => programFiles(home)),
      ...needlessIdentityFiles(root, profiles),
      ...[hooksFolder(root), savedStatesFolder(root)].filter(isTaken),
    ];
    if (!dryRun) files.forEach(remove);
    if (files.length > 0) outcome.changes.push(dryRun ? "would remove" : "removed");
  });
  printOutcome("The program", outcome, "nothing to remove");
  const kept = `Your cards and ideas stay in ${privateFolder(root)}, and your settings in ${suiteFolder(root)}. Restart the dashboard and running gateways.`;
  console.log(dryRun ? "Nothing was changed." : plainText(kept));
  return outcome.failures.length > 0 ? 1 : 0;
}

import { statSync } from "node:fs";
import { configPath } from "@standup/shared/hermes/dispatcher.ts";
import { rowProblems } from "@standup/shared/hermes/goal-table.ts";
import { pluginState } from "@standup/shared/hermes/plugins.ts";
import type { Profile } from "@standup/shared/hermes/profiles.ts";
import { readState, statePath } from "@standup/shared/hermes/state-db.ts";
import type { Team } from "@standup/shared/hermes/team.ts";
import { codeOf, isBusy, messageOf } from "@standup/shared/model/errors.ts";
import { PLUGINS } from "@standup/shared/model/plugin-names.ts";
import { readPluginLists } from "../install/config-edit.ts";
import { readConfig } from "../install/config-file.ts";
import { fingerprint } from "../install/files.ts";
import { installedProgram, pluginFolder, readInstallRecord } from "../install/layout.ts";
import { folderOwner } from "../install/profile.ts";
import { type Finding, failed, ok, warning } from "./check.ts";
import { reinstall } from "./suite-checks.ts";

export function checkReadable(team: Team, { name, home }: Profile): Finding {
  try {
    if (!team.roster().agents.some((agent) => agent.name === name)) return ok("left out by the settings");
  } catch {
    return failed("It was not read, because the settings may exclude it.", "Correct the settings first.");
  }
  const path = statePath(home);
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.size) return ok("no database yet");
    const [problem] = rowProblems(readState({ name, key: name, home }).goals);
    return problem ? warning(problem, "Set or clear that chat's goal again. The others still show.") : ok("readable");
  } catch (error) {
    if (isBusy(error)) return warning(`${path} is locked just now.`, "Run doctor again.");
    // Even a reader writes SQLite's index file, and a repair is the last thing to try on a full disk.
    const fix = /^SQLITE_(IOERR|FULL)/.test(codeOf(error))
      ? "Free some disk space, then run doctor again."
      : `Check that you may read it. If it is damaged: hermes -p ${name} sessions repair`;
    return failed(`${path} cannot be read: ${messageOf(error)}.`, fix);
  }
}

export function checkInstalled(root: string, { home }: Profile): Finding {
  const foreign = PLUGINS.find((plugin) => folderOwner(home, plugin) === "other");
  if (foreign) {
    return failed(`${pluginFolder(home, foreign)} is another plugin.`, `Move or rename it. ${reinstall(root)}`);
  }
  const missing = PLUGINS.filter((plugin) => !pluginState(home, plugin, []).installed);
  return missing.length > 0 ? failed(`It lacks the plugins ${missing.join(", ")}.`, reinstall(root)) : ok("installed");
}

export function checkEnabled(root: string, { home }: Profile): Finding {
  const path = configPath(home);
  try {
    const { enabled, disabled } = readPluginLists(readConfig(home));
    const off = PLUGINS.filter((plugin) => disabled.includes(plugin)).join(", ");
    if (off) return failed(`Disabled: ${off}.`, `Take that out of plugins.disabled in ${path}. ${reinstall(root)}`);
    const missing = PLUGINS.filter((plugin) => !enabled.includes(plugin)).join(", ");
    return missing ? failed(`Not enabled: ${missing}.`, reinstall(root)) : ok("enabled");
  } catch (error) {
    return failed(`${path} cannot be used: ${messageOf(error)}.`, `Correct that file. ${reinstall(root)}`);
  }
}

/** Compares the files, so a damaged copy shows too. Null when there is nothing to compare. */
export function checkVersion(root: string, { home }: Profile): Finding | null {
  const program = installedProgram(root);
  const ours = PLUGINS.filter((plugin) => folderOwner(home, plugin) === "us");
  if (!program || ours.length === 0) return null;
  const version = readInstallRecord(root)?.version;
  const different = ours
    .filter((plugin) => fingerprint(pluginFolder(home, plugin)) !== fingerprint(pluginFolder(program, plugin)))
    .map((plugin) => `${plugin} (${pluginState(home, plugin, []).version ?? "no version"})`);
  if (different.length === 0) return ok(`version ${version}`);
  return failed(`Not the same as the installed version ${version}: ${different.join(", ")}.`, reinstall(root));
}

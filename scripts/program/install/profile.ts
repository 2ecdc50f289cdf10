import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SPEAKING_PLUGIN } from "@standup/shared/hermes/chat-owners.ts";
import { configPath } from "@standup/shared/hermes/dispatcher.ts";
import { PLUGINS } from "@standup/shared/model/plugin-names.ts";
import { addToList, readPluginLists, removeFromList } from "./config-edit.ts";
import { editConfig } from "./config-file.ts";
import { forgetEdit, rememberEdit, undoEdit } from "./config-undo.ts";
import { fingerprint, isTaken, remove, syncFolder } from "./files.ts";
import { OWNER_MARK, pluginFolder } from "./layout.ts";
import { withReplyPermission } from "./reply-permission.ts";
import { attempt, type Outcome } from "./report.ts";

export function folderOwner(home: string, plugin: string): "nobody" | "us" | "other" {
  const folder = pluginFolder(home, plugin);
  if (existsSync(join(folder, OWNER_MARK))) return "us";
  if (!isTaken(folder)) return "nobody";
  const isEmpty = statSync(folder, { throwIfNoEntry: false })?.isDirectory() && readdirSync(folder).length === 0;
  return isEmpty ? "nobody" : "other";
}

/** Real copies: Hermes refuses to remove a symlinked plugin, and its later scanner refuses to load one. */
function copyPlugin(source: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, OWNER_MARK),
    "`hermes-standup install` replaces this folder, and `uninstall` removes it.\n",
  );
  syncFolder(source, folder);
}

export function installOnProfile(home: string, program: string, dryRun: boolean): Outcome {
  const outcome: Outcome = { changes: [], notes: [], failures: [] };
  const [ours, fresh, copied]: [string[], string[], string[]] = [[], [], []];
  for (const plugin of PLUGINS) {
    const [source, folder] = [pluginFolder(program, plugin), pluginFolder(home, plugin)];
    attempt(outcome, `${folder} was not written`, "Then install again.", () => {
      const owner = folderOwner(home, plugin);
      if (owner === "other") throw new Error("another plugin has that name, and must be moved or renamed first");
      if (fingerprint(folder) !== fingerprint(source)) {
        if (!dryRun) copyPlugin(source, folder);
        copied.push(plugin);
      }
      ours.push(plugin);
      if (owner === "nobody") fresh.push(plugin);
    });
  }
  if (copied.length > 0) outcome.changes.push(`${dryRun ? "would copy" : "copied"} ${copied.join(", ")}`);

  const byHand = `Fix that and install again, or add ${ours.join(", ")} to plugins.enabled yourself.`;
  attempt(outcome, `${configPath(home)} was left alone`, byHand, () => {
    const enable = (text: string) => {
      // Disabling an installed plugin is the user's choice, which an upgrade must not undo.
      const optedOut = ours.filter((name) => !fresh.includes(name) && readPluginLists(text).disabled.includes(name));
      if (optedOut.length > 0) outcome.notes.push(`left off, as plugins.disabled says: ${optedOut.join(", ")}`);
      const wanted = ours.filter((name) => !optedOut.includes(name));
      return addToList(removeFromList(text, "disabled", wanted), "enabled", wanted);
    };
    const edit = editConfig(home, enable, dryRun);
    if (!edit) return;
    outcome.changes.push(`${dryRun ? "would enable" : "enabled"} in config.yaml`);
    if (!dryRun) rememberEdit(home, edit);
  });
  return outcome;
}

export function uninstallFromProfile(home: string, dryRun: boolean): Outcome {
  const outcome: Outcome = { changes: [], notes: [], failures: [] };
  const [names, removed]: [string[], string[]] = [[], []];
  for (const plugin of PLUGINS) {
    const folder = pluginFolder(home, plugin);
    attempt(outcome, `${folder} was not removed`, "Remove it yourself.", () => {
      const owner = folderOwner(home, plugin);
      if (owner === "other") return void outcome.notes.push(`kept ${plugin}, which is another plugin`);
      names.push(plugin);
      if (owner === "nobody") return;
      if (!dryRun) remove(folder);
      removed.push(plugin);
    });
  }
  if (removed.length > 0) outcome.changes.push(`${dryRun ? "would remove" : "removed"} ${removed.join(", ")}`);

  attempt(outcome, `${configPath(home)} was left alone`, `Take ${names.join(", ")} out of plugins.enabled.`, () => {
    // A broken config that never took our names is no reason to fail.
    const isNamed = existsSync(configPath(home)) && names.some((name) => readFileSync(configPath(home)).includes(name));
    const disable = (text: string) => {
      const original = undoEdit(home, names.includes(SPEAKING_PLUGIN) ? withReplyPermission(text, false) : text);
      return original === null ? null : removeFromList(original, "enabled", names);
    };
    if (isNamed && editConfig(home, disable, dryRun)) {
      outcome.changes.push(`${dryRun ? "would update" : "updated"} config.yaml`);
    }
    if (!dryRun) forgetEdit(home);
  });
  return outcome;
}

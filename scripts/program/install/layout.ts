import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";

/** Marks a plugin folder as ours, and so as safe to replace or remove. */
export const OWNER_MARK = ".hermes-standup";

export const NOTIFY_SCRIPT = "hermes-standup-notify.py";

export const suiteFolder = (root: string) => join(root, "standup");
export const programsFolder = (root: string) => join(suiteFolder(root), "program");
export const launcherPath = (root: string) => join(suiteFolder(root), "hermes-standup");
export const installRecordPath = (root: string) => join(suiteFolder(root), "install.json");
export const pluginFolder = (home: string, plugin: string) => join(home, "plugins", plugin);

/** A path as it must be typed between double quotes. */
export const escaped = (path: string) => path.replace(/["$`]/g, "\\$&");

/** The installed command as a user can type it. It need not be on PATH. */
export const typedCommand = (root: string) => `"${escaped(launcherPath(root))}"`;
export const remedy = (root: string, command: string) => `Run: ${typedCommand(root)} ${command}`;

/** Which folder under program/ is current, and the Node that it was tried with. The bridge reads it too. */
const installRecord = z.object({ version: z.string(), program: z.string(), node: z.string() });
export type InstallRecord = z.infer<typeof installRecord>;

export function readInstallRecord(root: string): InstallRecord | null {
  try {
    return installRecord.parse(JSON.parse(readFileSync(installRecordPath(root), "utf8")));
  } catch {
    return null;
  }
}

export function installedProgram(root: string): string | null {
  const record = readInstallRecord(root);
  const folder = record && join(programsFolder(root), record.program);
  return folder && existsSync(folder) ? folder : null;
}

/** Why nothing should be written in this root, or null. */
export function homeProblem(root: string): { cause: string; fix: string } | null {
  const owner = statSync(root, { throwIfNoEntry: false })?.uid;
  if (owner === undefined) {
    return { cause: `There is no Hermes home at ${root}.`, fix: "Run `hermes setup` first, or set HERMES_HOME." };
  }
  if (process.getuid?.() !== 0 || owner === 0) return null;
  return {
    cause: `${root} belongs to user ${owner}, whose Hermes could not use files written by root.`,
    fix: `Run this as that user (sudo -u "#${owner}", or docker exec -u ${owner}).`,
  };
}

import { mkdirSync } from "node:fs";
import { type Format, sayProblems, show } from "@standup/shared/cli/output.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { messageOf, StandupError } from "@standup/shared/model/errors.ts";
import { counted, plainLine } from "@standup/shared/model/text.ts";
import { catchUp } from "@standup/shared/standup/core.ts";
import { exportNotes } from "@standup/shared/standup/notes/export.ts";
import { inHome } from "@standup/shared/standup/notes/filing.ts";
import { type Exported, WHY_LEFT } from "@standup/shared/standup/notes/folder.ts";
import { settingsPath } from "@standup/shared/system/settings.ts";
import { wire } from "../wiring.ts";

function describe({ folder, written, removed, unchanged, left }: Exported): string {
  const counts = `${counted(written.length, "note")} written, ${unchanged} unchanged, ${removed.length} removed`;
  return [
    `${plainLine(folder)}: ${counts}.`,
    ...left.map(({ path, reason }) => `Left as it is, because ${WHY_LEFT[reason]}: ${path}`),
    ...(left.length > 0 ? ["To get a current note, move or delete the one that was left, and export again."] : []),
  ].join("\n");
}

function create(dir: string): void {
  try {
    mkdirSync(inHome(dir), { recursive: true });
  } catch (error) {
    throw new StandupError("unavailable", `Notes cannot be put in ${dir}: ${messageOf(error)}.`);
  }
}

export async function exportTo(context: HermesContext, given: string | undefined, options: Format): Promise<void> {
  const core = wire(context, "command");
  const dir = given ?? core.suite.team.settings.exportDir;
  if (!dir) throw new StandupError("invalid", `Name a folder, or set exportDir in ${settingsPath(context.root)}.`);
  if (given) create(given);
  await catchUp(core);
  const result = await exportNotes(core, dir);
  show(options, { ...result, problems: core.standup.current().problems }, () => describe(result));
  if (!options.json) sayProblems(result.failures);
  if (result.failures.length > 0) process.exitCode = 1;
}

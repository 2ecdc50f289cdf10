import { writeFileSync } from "node:fs";
import { type Format, show } from "@standup/shared/cli/output.ts";
import { table, titled } from "@standup/shared/cli/table.ts";
import { inOneLook } from "@standup/shared/hermes/cached-read.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { ago } from "@standup/shared/model/ago.ts";
import { describeDoing, type Item, type TeamLine } from "@standup/shared/model/status.ts";
import { counted, plainLine } from "@standup/shared/model/text.ts";
import type { SuiteOptions } from "@standup/shared/server/suite.ts";
import { catchUp } from "@standup/shared/standup/core.ts";
import { bringOldBack } from "@standup/shared/standup/marks.ts";
import { notify as notifyOnce } from "@standup/shared/standup/notify.ts";
import { wholeStatus } from "@standup/shared/standup/status-view.ts";
import { wire } from "../wiring.ts";

async function caughtUp(context: SuiteOptions) {
  const core = wire(context, "command");
  await catchUp(core);
  const overview = core.standup.current();
  core.standup.tidy(overview);
  return { ...core, overview };
}

const oldLine = (count: number) =>
  `${counted(count, "item")} over a week old ${count === 1 ? "was" : "were"} set aside at the first run. To bring them back: hermes-standup status --bring-back-old`;

const itemList = (heading: string, items: Item[]) =>
  titled(
    heading,
    items.map(({ agent, label, title, since }) => [agent, label, title, since ? ago(since, Date.now()) : ""]),
    items.map(({ id, evidence, nextStep }) => `${plainLine(evidence, 300)}\n→ ${nextStep} [${id}]`),
  );

const teamRow = (line: TeamLine) => [
  line.name,
  (line.state === "stale" ? "(stale) " : "") + describeDoing(line),
  ago(line.lastActivityAt, Date.now()),
  String(line.needsYou || "-"),
  String(line.attention || "-"),
];

export async function status(context: HermesContext, options: Format & { bringBackOld?: boolean }): Promise<void> {
  const { suite, standup, overview } = await caughtUp(context);
  const latest = options.bringBackOld && bringOldBack(suite.store) ? standup.current() : overview;
  // As text, what is set aside is only counted.
  const result = inOneLook(() => wholeStatus(latest, { withSetAside: options.json === true }));
  show(options, result, () =>
    [
      itemList("Needs you", result.needsYou),
      itemList("May need attention", result.attention),
      ...(result.counts.setAside > 0 ? [`Handled or snoozed (${result.counts.setAside})`] : []),
      ...(result.oldSetAside > 0 ? [oldLine(result.oldSetAside)] : []),
      table([
        ["AGENT", "DOING NOW", "LAST ACTIVE", "NEEDS YOU", "ATTENTION"],
        ...[...result.agents, ...result.lanes].map(teamRow),
      ]),
      ...(result.problems.length > 0 ? ["Some records could not be read, so this may be incomplete."] : []),
    ].join("\n\n"),
  );
}

export async function notify(context: HermesContext): Promise<void> {
  const core = await caughtUp({ ...context, storeUser: "timed" });
  const { suite, overview } = core;
  // Written at once, so that a closed pipe throws before anything is recorded as said.
  notifyOnce(suite, overview, (text) => writeFileSync(1, `${text}\n`));
  if (suite.team.settings.exportDir)
    await (await import("@standup/shared/standup/notes/export.ts")).keepNotesCurrent(core);
}

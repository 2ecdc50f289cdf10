import { writeFileSync } from "node:fs";
import { notify as notifyOnce } from "@standup/goals-page/server/notify.ts";
import { wholeStatus } from "@standup/goals-page/server/status-view.ts";
import { type Format, show } from "@standup/shared/cli/output.ts";
import { table, titled } from "@standup/shared/cli/table.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { ago } from "@standup/shared/model/ago.ts";
import { describeDoing, type Item, type TeamLine } from "@standup/shared/model/status.ts";
import { commandParts } from "./command-parts.ts";

async function currentAnswer(context: HermesContext) {
  const parts = commandParts(context);
  await parts.readTeam();
  await parts.catchUp();
  const answer = parts.standup.current();
  parts.standup.pruneMarks(answer);
  return { suite: parts.suite, answer };
}

const itemList = (heading: string, items: Item[]) =>
  titled(
    heading,
    items.map(({ agent, label, title, since }) => [agent, label, title, since ? ago(since, Date.now()) : ""]),
    items.map(({ evidence }) => evidence),
  );

const teamRow = (line: TeamLine) => [
  line.name,
  (line.state === "stale" ? "(stale) " : "") + describeDoing(line),
  ago(line.lastActivityAt, Date.now()),
  String(line.needsYou || "-"),
  String(line.attention || "-"),
];

export async function status(context: HermesContext, options: Format): Promise<void> {
  const result = wholeStatus((await currentAnswer(context)).answer);
  show(options, result, () =>
    [
      itemList("Needs you", result.needsYou),
      itemList("May need attention", result.attention),
      ...(result.setAside.length > 0 ? [`Handled or snoozed (${result.setAside.length})`] : []),
      table([
        ["AGENT", "DOING NOW", "LAST ACTIVE", "NEEDS YOU", "ATTENTION"],
        ...[...result.agents, ...result.lanes].map(teamRow),
      ]),
      ...(result.problems.length > 0 ? ["Some records could not be read, so this may be incomplete."] : []),
    ].join("\n\n"),
  );
}

export async function notify(context: HermesContext): Promise<void> {
  const { suite, answer } = await currentAnswer(context);
  // Written at once, so that a closed pipe throws before anything is recorded as said.
  notifyOnce(suite, answer, (text) => writeFileSync(1, `${text}\n`));
}

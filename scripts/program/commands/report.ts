import { type Format, say, sayJson } from "@standup/shared/cli/output.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { parseInput } from "@standup/shared/model/fields.ts";
import { reportMessage } from "@standup/shared/model/report-message.ts";
import { reportMarkdown } from "@standup/shared/model/report-text.ts";
import { catchUp } from "@standup/shared/standup/core.ts";
import { reportRequest, requestedReport } from "@standup/shared/standup/report/build.ts";
import { wire } from "../wiring.ts";

export async function report(
  context: HermesContext,
  options: Format & { all?: boolean; message?: boolean },
): Promise<void> {
  const request = parseInput(reportRequest, options);
  const core = wire(context, "command");
  await catchUp(core);
  const result = requestedReport(core, options.all ? { ...request, limit: Infinity } : request);
  if (options.json) sayJson(result);
  else say(options.message ? reportMessage(result, core.suite.team.settings.dashboardUrl) : reportMarkdown(result));
}

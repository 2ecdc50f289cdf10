import { type Format, say, sayJson } from "@standup/shared/cli/output.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { parseInput } from "@standup/shared/model/fields.ts";
import { MORNING_JOB_NAME } from "@standup/shared/model/notify-job.ts";
import { reportMessage } from "@standup/shared/model/report-message.ts";
import { reportMarkdown } from "@standup/shared/model/report-text.ts";
import { iso } from "@standup/shared/model/time.ts";
import { catchUp } from "@standup/shared/standup/core.ts";
import { runningJob } from "@standup/shared/standup/deliveries.ts";
import { reportRequest, requestedReport } from "@standup/shared/standup/report/build.ts";
import { startMorningReport } from "@standup/shared/standup/report/morning.ts";
import { wire } from "../wiring.ts";

export async function report(
  context: HermesContext,
  options: Format & { all?: boolean; message?: boolean },
): Promise<void> {
  const request = parseInput(reportRequest, options);
  const core = wire(context, "command");
  await catchUp(core);
  const job = runningJob(context);
  if (job?.name === MORNING_JOB_NAME) request.since = iso(startMorningReport(core.suite, job));
  const result = requestedReport(core, options.all ? { ...request, limit: Infinity } : request);
  if (options.json) sayJson(result);
  else say(options.message ? reportMessage(result, core.suite.team.settings.dashboardUrl) : reportMarkdown(result));
}

import { existsSync } from "node:fs";
import { type CronJob, jobsPath } from "@standup/shared/hermes/cron-jobs.ts";
import { gatewayRunning } from "@standup/shared/hermes/gateway.ts";
import { messageOf } from "@standup/shared/model/errors.ts";
import { isBroadcast, jobFile, targetsIn } from "@standup/shared/model/notify-job.ts";
import { readText } from "@standup/shared/system/files.ts";
import { type JobOption, notifyJobs, scriptName, scriptPath } from "../install/job-schedule.ts";
import { remedy } from "../install/layout.ts";
import { NAME_EACH, scriptsOf } from "../install/notify-job.ts";
import { type Finding, failed, ok, warning } from "./check.ts";

function troubleOf(root: string, option: JobOption, job: CronJob, allTargets: string): Finding | null {
  const install = (target: string) => remedy(root, `install --${option} ${target}`);
  const script = scriptPath(root, job.script ?? scriptName(option));
  if (!existsSync(script)) return failed(`${script} is missing.`, install(JSON.stringify(allTargets || "TARGET")));
  if (!job.enabled) return warning("It is paused.", `Run: hermes -p default cron resume ${job.id}`);
  const failure = jobFile(script, "failed");
  const cause = existsSync(failure) ? readText(failure) : job.error;
  if (cause !== null) return failed(`Its last run failed: ${cause}`, "Fix that cause. The next good run clears this.");
  if (job.deliveryError) {
    const fix = `Set that channel up with \`hermes gateway setup\`, or choose another. ${install("TARGET")}`;
    return failed(`Hermes could not deliver to ${job.deliver}: ${job.deliveryError}`, fix);
  }
  const targets = targetsIn(job.deliver);
  if (targets.some(isBroadcast)) return warning("It delivers to all.", `${NAME_EACH} ${install("TARGET")}`);
  if (targets.length > 1) return warning("Its targets share one job, and so its retries.", remedy(root, "install"));
  return null;
}

/** The worst trouble of this option's jobs. Null when none was set up. */
export function checkJobs(root: string, option: JobOption): Finding | null {
  let jobs: CronJob[];
  try {
    jobs = notifyJobs(root, option);
  } catch (error) {
    if (scriptsOf(root, option).length === 0) return null;
    return failed(`${jobsPath(root)} is unreadable: ${messageOf(error)}`, "Repair that file.");
  }
  if (jobs.length === 0) return null;
  const targets = jobs.flatMap(({ deliver }) => deliver ?? []).join();
  const troubles = jobs.flatMap((job) => troubleOf(root, option, job, targets) ?? []);
  const worst = troubles.find(({ status }) => status === "failed") ?? troubles[0];
  if (worst) return worst;
  if (gatewayRunning({ name: "default", home: root })) return ok(`delivers to ${targets}`);
  return warning(
    "The default profile's gateway, which runs it, seems stopped.",
    "Run: hermes -p default gateway start",
  );
}

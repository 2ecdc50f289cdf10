import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { lastWords, runHermes } from "@standup/shared/hermes/command.ts";
import { readCronJobs } from "@standup/shared/hermes/cron-jobs.ts";
import { gatewayRunning } from "@standup/shared/hermes/gateway.ts";
import type { HermesContext, Profile } from "@standup/shared/hermes/profiles.ts";
import { NOTIFY_JOB_NAME } from "@standup/shared/model/notify-job.ts";
import { remove, writeWhole } from "./files.ts";
import { NOTIFY_SCRIPT } from "./layout.ts";
import { causeOf, type Outcome } from "./report.ts";

const SCHEDULE = "every 2m";

export const notifyScriptPath = (home: string) => join(home, "scripts", NOTIFY_SCRIPT);
/** Where the script keeps the cause while it fails, since Hermes hears of it only once. */
export const notifyFailurePath = (home: string) => notifyScriptPath(home).replace(/\.py$/, ".failed");
export const notifyJobs = (home: string) => readCronJobs(home).filter((job) => job.isNotifyJob);

/** Hermes accepts any text as a target, and only finds out when it has something to deliver. */
export function targetProblem(target: string): string | null {
  if (target.split(",").every((part) => /^[a-z]\w*(:[^\p{Cc}]+)?$/iu.test(part.trim()))) return null;
  return `--notify needs a Hermes channel, such as telegram or discord:#alerts, and got ${JSON.stringify(target)}.`;
}

async function scheduleJob(context: HermesContext, target: string): Promise<void> {
  const [job, ...copies] = notifyJobs(context.root);
  const settings = [`--deliver=${target}`, `--script=${NOTIFY_SCRIPT}`, "--no-agent"];
  const hermes = (args: string[]) => runHermes(context, args, { isSetUp: true });
  let result = await hermes(
    job
      ? ["cron", "edit", job.id, ...settings]
      : ["cron", "create", SCHEDULE, `--name=${NOTIFY_JOB_NAME}`, ...settings],
  );
  if (job && !job.enabled) result = await hermes(["cron", "resume", job.id]);
  for (const copy of copies) result = await hermes(["cron", "remove", copy.id]);
  if (!isScheduled(context.root, target)) throw new Error(`Hermes did not save it: ${lastWords(result)}`);
}

function isScheduled(root: string, target: string): boolean {
  const [job, ...copies] = notifyJobs(root);
  return copies.length === 0 && job?.enabled === true && job.deliver === target && job.script === NOTIFY_SCRIPT;
}

/** Keeps an existing script current, and with a target, schedules it. Returns null when there is no job to speak of. */
export async function installNotifyJob(
  context: HermesContext,
  program: string,
  { dryRun, target }: { dryRun: boolean; target: string | undefined },
): Promise<Outcome | null> {
  const { root } = context;
  const script = notifyScriptPath(root);
  if (target === undefined && !existsSync(script)) return null;
  const outcome: Outcome = { changes: [], notes: [], failures: [] };
  try {
    if (!dryRun) {
      mkdirSync(dirname(script), { recursive: true });
      writeWhole(script, readFileSync(join(program, NOTIFY_SCRIPT)), 0o644);
    }
    if (target === undefined) return outcome;
    if (!isScheduled(root, target)) {
      if (!dryRun) await scheduleJob(context, target);
      outcome.changes.push(`${dryRun ? "would deliver" : "delivers"} to ${target}`);
    }
    if (!gatewayRunning({ name: "default", home: root })) {
      outcome.notes.push("it runs only while the default profile's gateway does (hermes gateway start)");
    }
  } catch (error) {
    outcome.failures.push(`The job was not set up. ${causeOf(error)}.`);
  }
  return outcome;
}

/** Looks in any profile, because `hermes profile create --clone-all` copies the job and its script. */
export async function removeNotifyJob(context: HermesContext, profile: Profile, dryRun: boolean, outcome: Outcome) {
  const { name, home } = profile;
  const hasScript = existsSync(notifyScriptPath(home));
  try {
    const jobs = notifyJobs(home);
    if (!hasScript && jobs.length === 0) return;
    if (!dryRun) {
      for (const job of jobs) {
        const result = await runHermes(context, ["cron", "remove", job.id], { profile: name, isSetUp: true });
        if (notifyJobs(home).some(({ id }) => id === job.id)) throw new Error(`Hermes kept it: ${lastWords(result)}`);
      }
      for (const path of [notifyScriptPath(home), notifyFailurePath(home)]) remove(path);
    }
    outcome.changes.push(`${dryRun ? "would remove" : "removed"} the notify job`);
  } catch (error) {
    if (hasScript) outcome.failures.push(`The notify job was not removed. ${causeOf(error)}.`);
  }
}

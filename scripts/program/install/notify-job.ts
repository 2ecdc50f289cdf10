import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lastWords, runHermes } from "@standup/shared/hermes/command.ts";
import { gatewayRunning } from "@standup/shared/hermes/gateway.ts";
import type { HermesContext, Profile } from "@standup/shared/hermes/profiles.ts";
import { isBroadcast, jobFile, targetsIn } from "@standup/shared/model/notify-job.ts";
import { namesIn } from "@standup/shared/system/files.ts";
import { remove, writeWhole } from "./files.ts";
import {
  isScheduled,
  isScriptOf,
  JOBS,
  type JobOption,
  notifyJobs,
  planJobs,
  scheduleJobs,
  scriptPath,
} from "./job-schedule.ts";
import { NOTIFY_SCRIPT } from "./layout.ts";
import { causeOf, type Outcome, printOutcome } from "./report.ts";

const JOB_OPTIONS = Object.keys(JOBS) as JobOption[];
type Targets = Partial<Record<JobOption, string>>;

export const scriptsOf = (home: string, option: JobOption) =>
  namesIn(scriptPath(home, "")).filter((name) => isScriptOf(option, name));

function removeScript(home: string, script: string): void {
  for (const name of [script, jobFile(script, "failed"), jobFile(script, "last")]) remove(scriptPath(home, name));
}

export const NAME_EACH =
  "Name each channel, as in telegram,discord, so that one that fails makes no other hear things twice.";

const isTarget = (target: string) => target.split(",").every((part) => /^[a-z]\w*(:[^\p{Cc}]+)?$/iu.test(part.trim()));

/** Hermes accepts any text as a target, and only finds out when it has something to deliver. */
export function targetProblem(targets: Targets): string | null {
  const broadcast = JOB_OPTIONS.find((option) => targetsIn(targets[option] ?? null).some(isBroadcast));
  if (broadcast) return `--${broadcast} does not take all. ${NAME_EACH}`;
  const option = JOB_OPTIONS.find((option) => !isTarget(targets[option] ?? "local"));
  if (!option) return null;
  return `--${option} needs a Hermes channel, such as telegram or discord:#alerts, and got ${JSON.stringify(targets[option])}.`;
}

/** Keeps existing scripts current, and gives each target its job. Returns null when there is no job to speak of. */
async function installJob(context: HermesContext, program: string, option: JobOption, dryRun: boolean, asked?: string) {
  const { root } = context;
  const scripts = scriptsOf(root, option);
  if (asked === undefined && scripts.length === 0) return null;
  const outcome: Outcome = { changes: [], notes: [], failures: [] };
  function write(names: string[]): void {
    if (dryRun) return;
    mkdirSync(scriptPath(root, ""), { recursive: true });
    for (const name of names) writeWhole(scriptPath(root, name), readFileSync(join(program, NOTIFY_SCRIPT)), 0o644);
  }
  try {
    write(scripts);
    const jobs = notifyJobs(root, option);
    const targets = targetsIn(asked ?? jobs.map(({ deliver }) => deliver).join());
    if (targets.some(isBroadcast)) outcome.notes.push(`it delivers to all. ${NAME_EACH}`);
    const resume = asked !== undefined;
    // Beside all, a named channel in a job of its own would hear everything twice.
    if (!resume && (targets.some(isBroadcast) || jobs.every(({ deliver }) => targetsIn(deliver).length < 2)))
      return outcome;
    const plan = planJobs(jobs, option, targets);
    const planned = plan.map(({ script }) => script);
    write(planned);
    if (!isScheduled(jobs, plan, resume)) {
      if (!dryRun) await scheduleJobs(context, option, plan, resume);
      const each = targets.length > 1 ? ", with a job for each" : "";
      outcome.changes.push(`${dryRun ? "would deliver" : "delivers"} to ${targets.join(", ")}${each}`);
    }
    if (!dryRun) for (const script of scripts) if (!planned.includes(script)) removeScript(root, script);
    if (!gatewayRunning({ name: "default", home: root })) {
      outcome.notes.push("it runs only while the default profile's gateway does (hermes gateway start)");
    }
  } catch (error) {
    outcome.failures.push(`The job was not set up. ${causeOf(error)}.`);
  }
  return outcome;
}

/** Prints the outcome for each job that exists or is asked for, and returns them. */
export async function installJobs(context: HermesContext, program: string, dryRun: boolean, targets: Targets) {
  const outcomes: Outcome[] = [];
  for (const option of JOB_OPTIONS) {
    const outcome = await installJob(context, program, option, dryRun, targets[option]);
    if (!outcome) continue;
    printOutcome(`The ${JOBS[option].title}`, outcome, "up to date");
    outcomes.push(outcome);
  }
  return outcomes;
}

/** Looks in any profile, because `hermes profile create --clone-all` copies the jobs and their scripts. */
export async function removeJobs(context: HermesContext, { name, home }: Profile, dryRun: boolean, outcome: Outcome) {
  for (const option of JOB_OPTIONS) {
    const { title } = JOBS[option];
    const scripts = scriptsOf(home, option);
    const hasScript = scripts.length > 0;
    try {
      const jobs = notifyJobs(home, option);
      if (!hasScript && jobs.length === 0) continue;
      if (!dryRun) {
        for (const job of jobs) {
          const result = await runHermes(context, ["cron", "remove", job.id], { profile: name, isSetUp: true });
          if (notifyJobs(home, option).some(({ id }) => id === job.id))
            throw new Error(`Hermes kept it: ${lastWords(result)}`);
        }
        for (const script of scripts) removeScript(home, script);
      }
      outcome.changes.push(`${dryRun ? "would remove" : "removed"} the ${title}`);
    } catch (error) {
      if (hasScript) outcome.failures.push(`The ${title} was not removed. ${causeOf(error)}.`);
    }
  }
}

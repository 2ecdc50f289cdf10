import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { lastWords, runHermes } from "@standup/shared/hermes/command.ts";
import { readCronJobs } from "@standup/shared/hermes/cron-jobs.ts";
import { gatewayRunning } from "@standup/shared/hermes/gateway.ts";
import type { HermesContext, Profile } from "@standup/shared/hermes/profiles.ts";
import { MORNING_JOB_NAME, NOTIFY_JOB_NAME } from "@standup/shared/model/notify-job.ts";
import { remove, writeWhole } from "./files.ts";
import { NOTIFY_SCRIPT } from "./layout.ts";
import { causeOf, type Outcome, printOutcome } from "./report.ts";

/** The jobs that install can schedule, by the option that asks for each. Both run a copy of the same script. */
export const JOBS = {
  notify: { name: NOTIFY_JOB_NAME, title: "notify job", script: NOTIFY_SCRIPT, schedule: "every 2m" },
  morning: {
    name: MORNING_JOB_NAME,
    title: "morning report",
    script: "hermes-standup-morning.py",
    schedule: "0 8 * * *",
  },
};

export type JobOption = keyof typeof JOBS;
const JOB_OPTIONS = Object.keys(JOBS) as JobOption[];
type Targets = Partial<Record<JobOption, string>>;

export const notifyScriptPath = (home: string, option: JobOption = "notify") =>
  join(home, "scripts", JOBS[option].script);
/** Where the script keeps the cause while it fails, since Hermes hears of it only once. */
export const notifyFailurePath = (home: string, option?: JobOption) =>
  notifyScriptPath(home, option).replace(/\.py$/, ".failed");
export const notifyJobs = (home: string, option: JobOption = "notify") =>
  readCronJobs(home).filter(({ name }) => name === JOBS[option].name);

const isTarget = (target: string) => target.split(",").every((part) => /^[a-z]\w*(:[^\p{Cc}]+)?$/iu.test(part.trim()));

/** Hermes accepts any text as a target, and only finds out when it has something to deliver. */
export function targetProblem(targets: Targets): string | null {
  const option = JOB_OPTIONS.find((option) => !isTarget(targets[option] ?? "local"));
  if (!option) return null;
  return `--${option} needs a Hermes channel, such as telegram or discord:#alerts, and got ${JSON.stringify(targets[option])}.`;
}

/** An existing job keeps its schedule, which the user may have changed. */
async function scheduleJob(context: HermesContext, option: JobOption, target: string): Promise<void> {
  const { name, script, schedule } = JOBS[option];
  const [job, ...copies] = notifyJobs(context.root, option);
  const settings = [`--deliver=${target}`, `--script=${script}`, "--no-agent"];
  const hermes = (args: string[]) => runHermes(context, args, { isSetUp: true });
  let result = await hermes(
    job ? ["cron", "edit", job.id, ...settings] : ["cron", "create", schedule, `--name=${name}`, ...settings],
  );
  if (job && !job.enabled) result = await hermes(["cron", "resume", job.id]);
  for (const copy of copies) result = await hermes(["cron", "remove", copy.id]);
  if (!isScheduled(context.root, option, target)) throw new Error(`Hermes did not save it: ${lastWords(result)}`);
}

function isScheduled(root: string, option: JobOption, target: string): boolean {
  const [job, ...copies] = notifyJobs(root, option);
  return copies.length === 0 && job?.enabled === true && job.deliver === target && job.script === JOBS[option].script;
}

/** Keeps an existing script current, and with a target, schedules it. Returns null when there is no job to speak of. */
async function installJob(
  context: HermesContext,
  program: string,
  option: JobOption,
  dryRun: boolean,
  target?: string,
) {
  const { root } = context;
  const script = notifyScriptPath(root, option);
  if (target === undefined && !existsSync(script)) return null;
  const outcome: Outcome = { changes: [], notes: [], failures: [] };
  try {
    if (!dryRun) {
      mkdirSync(dirname(script), { recursive: true });
      writeWhole(script, readFileSync(join(program, NOTIFY_SCRIPT)), 0o644);
    }
    if (target === undefined) return outcome;
    if (!isScheduled(root, option, target)) {
      if (!dryRun) await scheduleJob(context, option, target);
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

/** Prints the outcome for each job that exists or is asked for, and returns them. */
export async function installJobs(context: HermesContext, program: string, dryRun: boolean, targets: Targets) {
  const outcomes: Outcome[] = [];
  for (const option of JOB_OPTIONS) {
    const outcome = await installJob(context, program, option, dryRun, targets[option]?.trim());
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
    const hasScript = existsSync(notifyScriptPath(home, option));
    try {
      const jobs = notifyJobs(home, option);
      if (!hasScript && jobs.length === 0) continue;
      if (!dryRun) {
        for (const job of jobs) {
          const result = await runHermes(context, ["cron", "remove", job.id], { profile: name, isSetUp: true });
          if (notifyJobs(home, option).some(({ id }) => id === job.id))
            throw new Error(`Hermes kept it: ${lastWords(result)}`);
        }
        for (const path of [notifyScriptPath(home, option), notifyFailurePath(home, option)]) remove(path);
      }
      outcome.changes.push(`${dryRun ? "would remove" : "removed"} the ${title}`);
    } catch (error) {
      if (hasScript) outcome.failures.push(`The ${title} was not removed. ${causeOf(error)}.`);
    }
  }
}

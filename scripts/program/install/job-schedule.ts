import { join } from "node:path";
import { lastWords, runHermes } from "@standup/shared/hermes/command.ts";
import { type CronJob, readCronJobs } from "@standup/shared/hermes/cron-jobs.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { MORNING_JOB_NAME, NOTIFY_JOB_NAME, targetsIn } from "@standup/shared/model/notify-job.ts";
import { Store } from "@standup/shared/server/store.ts";
import { delivered, deliveredByTarget, saveTold } from "@standup/shared/standup/deliveries.ts";

/** The jobs that install can schedule, by the option that asks for them. All run a copy of the same script. */
export const JOBS = {
  notify: { name: NOTIFY_JOB_NAME, title: "notify job", schedule: "every 2m" },
  morning: { name: MORNING_JOB_NAME, title: "morning report", schedule: "0 8 * * *" },
};
export type JobOption = keyof typeof JOBS;

export const notifyJobs = (home: string, option: JobOption = "notify") =>
  readCronJobs(home).filter(({ name }) => name === JOBS[option].name);

/** Hermes tells a script nothing of its job, so each job has a script of its own. */
export const scriptName = (option: JobOption, number = 1) =>
  `hermes-standup-${option}${number > 1 ? `-${number}` : ""}.py`;
export const isScriptOf = (option: JobOption, name: string) =>
  new RegExp(`^hermes-standup-${option}(-\\d+)?\\.py$`).test(name);
export const scriptPath = (home: string, name: string) => join(home, "scripts", name);

/** One job for each target, because Hermes records one result for a whole job. */
interface Planned {
  target: string;
  script: string;
  /** The existing job that is to serve it, which keeps its schedule. */
  job?: CronJob;
}

export function planJobs(jobs: CronJob[], option: JobOption, targets: string[]): Planned[] {
  const chosen = new Map<string, CronJob>();
  const preferences = [
    (job: CronJob, target: string) => job.deliver === target,
    (job: CronJob, target: string) => targetsIn(job.deliver).includes(target),
    () => true,
  ];
  for (const fits of preferences) {
    for (const target of targets.filter((each) => !chosen.has(each))) {
      const job = jobs.find((each) => fits(each, target) && ![...chosen.values()].includes(each));
      if (job) chosen.set(target, job);
    }
  }
  const given: string[] = [];
  return targets.map((target) => {
    const job = chosen.get(target);
    let script = job?.script ?? "";
    const isFree = () =>
      !given.includes(script) && (script === job?.script || jobs.every((each) => each.script !== script));
    for (let number = 1; !isScriptOf(option, script) || !isFree(); number++) script = scriptName(option, number);
    given.push(script);
    return { target, script, job };
  });
}

const serves = (job: CronJob | undefined, { target, script }: Planned) =>
  job?.deliver === target && job.script === script;

export const isScheduled = (jobs: CronJob[], plan: Planned[], resume: boolean) =>
  jobs.length === plan.length &&
  plan.every((each) => jobs.some((job) => serves(job, each) && (job.enabled || !resume)));

/**
 * Has Hermes carry out the plan. A job with several targets loses them last, so a repeat makes up for an interruption.
 * Each of its targets takes along its schedule, its pause and what was delivered.
 */
export async function scheduleJobs(context: HermesContext, option: JobOption, plan: Planned[], resume: boolean) {
  const jobs = () => notifyJobs(context.root, option);
  const before = jobs();
  const store = new Store(context.root);
  let words = "";
  async function cron(...args: string[]): Promise<void> {
    words = lastWords(await runHermes(context, ["cron", ...args], { isSetUp: true }));
  }
  const notSaved = () => new Error(`Hermes did not save it: ${words}`);
  const settings = ({ target, script }: Planned) => [`--deliver=${target}`, `--script=${script}`, "--no-agent"];
  const shared = before.filter(({ deliver }) => targetsIn(deliver).length > 1);
  try {
    const received = new Map(shared.flatMap((job) => [...deliveredByTarget(store, job)]));
    const isShared = ({ job }: Planned) => shared.some(({ id }) => id === job?.id);
    for (const each of plan.toSorted((a, b) => Number(isShared(a)) - Number(isShared(b)))) {
      const origin = shared.find(({ deliver }) => targetsIn(deliver).includes(each.target));
      if (!each.job) {
        const schedule = (origin ?? before[0])?.schedule ?? JOBS[option].schedule;
        await cron("create", schedule, `--name=${JOBS[option].name}`, ...settings(each));
      } else if (!serves(each.job, each)) await cron("edit", each.job.id, ...settings(each));
      const job = jobs().find((job) => serves(job, each));
      if (!job) throw notSaved();
      const told = received.get(each.target);
      if (told) store.write(() => (isShared(each) || !delivered(store, job)) && saveTold(store, job, told));
      if (resume && !job.enabled) await cron("resume", job.id);
      if (!resume && job.enabled && origin?.paused) await cron("pause", job.id);
    }
  } finally {
    store.close();
  }
  for (const { id } of before) if (!plan.some(({ job }) => job?.id === id)) await cron("remove", id);
  if (!isScheduled(jobs(), plan, resume)) throw notSaved();
}

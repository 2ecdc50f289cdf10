import { setTimeout as sleep } from "node:timers/promises";
import { StandupError } from "../model/errors.ts";
import { COMMAND_TIMEOUT, lastWords, runHermes, startHermes } from "./command.ts";
import { type CronJob, readCronJobs } from "./cron-jobs.ts";
import type { HermesContext, Profile } from "./profiles.ts";

const POLL = 25;

/** Changes one job through the `hermes` command, and believes only what it then reads back. */
export function jobActions(
  context: HermesContext,
  { name, home }: Profile,
  id: string,
  onSpawn: (pid: number) => void,
) {
  const current = () => readCronJobs(home).find((job) => job.id === id);

  async function change(
    verb: "pause" | "resume",
    isDone: (job: CronJob) => boolean,
    flags: string[] = [],
  ): Promise<void> {
    const result = await runHermes(context, ["cron", verb, ...flags, "--", id], { profile: name, onSpawn });
    const job = current();
    if (!job || !isDone(job))
      throw new StandupError("unavailable", `Hermes did not ${verb} the job: ${lastWords(result)}`);
  }

  /** Resolves once the run has begun. `hermes cron run` does the whole run itself, so it is left to outlive us. */
  async function run(): Promise<void> {
    const { enabled, isSpent } = current() ?? {};
    if (enabled === false) await change("resume", (job) => job.enabled, isSpent ? ["--run-now"] : []);
    const before = current();
    const hasBegun = (job = current()) => job?.firedAt !== before?.firedAt || job?.lastRunAt !== before?.lastRunAt;
    const hermes = await startHermes(context, ["cron", "run", "--", id], { profile: name, onSpawn });
    for (
      const deadline = Date.now() + COMMAND_TIMEOUT;
      Date.now() < deadline && hermes.isRunning();
      await sleep(POLL)
    ) {
      if (hasBegun()) return;
    }
    if (hasBegun()) return;
    const remedy = `It may be running already. To see why, run: hermes -p ${name} cron run ${id}`;
    throw new StandupError("unavailable", `Hermes did not start the job. ${remedy}`);
  }

  return { run, pause: () => change("pause", ({ paused }) => paused) };
}

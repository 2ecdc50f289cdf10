import { CachedRead } from "../../hermes/cached-read.ts";
import { jobActions } from "../../hermes/cron-actions.ts";
import type { CronJob } from "../../hermes/cron-jobs.ts";
import { ledgerPath, readLedger, resultOf, runsOf } from "../../hermes/cron-ledger.ts";
import { unnamedJob } from "../../hermes/cron-names.ts";
import { databaseFiles } from "../../hermes/read-only.ts";
import { type Agent, readingProblems } from "../../hermes/team.ts";
import { isProviderError } from "../../model/cron-repeat.ts";
import { StandupError } from "../../model/errors.ts";
import {
  JOB_TROUBLES,
  type JobTrouble,
  jobTroubles,
  LONGEST_RUN,
  type Output,
  overdueFrom,
  type Runs,
  VANISHED_LISTED_FOR,
  vanishedTrouble,
} from "../../model/job-health.ts";
import { SECOND, soonestAfter } from "../../model/time.ts";
import { readCursor, saveCursor } from "../../server/cursors.ts";
import { jobCursorName, jobTitle } from "../../server/job-titles.ts";
import { vitalsOf } from "../../server/shared-vitals.ts";
import { ifPossible } from "../../server/store.ts";
import type { Suite } from "../../server/suite.ts";
import { digest } from "../../system/digest.ts";
import { memo, untilChanged } from "../../system/memo.ts";
import { eachAgent } from "../each-agent.ts";
import {
  type Description,
  type Finding,
  type ItemSource,
  readingOf,
  type Service,
  type SourceReading,
} from "../source.ts";
import { jobDuties } from "./duties.ts";
import { lastRuns, unrecordedRuns } from "./job-details.ts";

const jobItemId = ({ key }: Agent, jobId = "") => `cron:${key}:${jobId}`;

const RUNS_SHOWN = 5;
const SAME_RUN = 10 * SECOND;

function latestOutput(agent: Agent, jobId: string): Output {
  const [run] = lastRuns(agent, jobId, 1);
  return run ? { name: run.name, failure: run.failed ? run.text : null } : null;
}

function servicesOf({ name }: Agent, { code, evidence }: JobTrouble): Service[] {
  if (code === "job-overdue" || code === "job-interrupted") return [`jobs:${name}`];
  if (code === "job-undelivered") return [`chats:${name}`];
  return isProviderError(evidence) ? [`model:${name}`] : [];
}

type Job = Pick<CronJob, "id" | "name"> & Partial<CronJob>;

/** A job that fails at once looks as it did before, so only the time tells a second tap from a wish to run it again. */
async function runOnce({ store, now }: Suite, itemId: string, run: () => Promise<void>): Promise<string> {
  const name = `run-by-hand:${itemId}`;
  if (Math.abs(now() - (readCursor<number>(store, name) ?? 0)) < SAME_RUN) {
    const message = `You ran it a moment ago, so it was not run twice. For another run, wait ${SAME_RUN / SECOND} seconds.`;
    throw new StandupError("conflict", message);
  }
  await run();
  store.write(() => saveCursor(store, name, now()));
  return "It has been started. Its result comes to the Feed.";
}

function actionsOf(suite: Suite, agent: Agent, { id, paused }: Job): Description["actions"] {
  const hermes = (onSpawn: (pid: number) => void) => jobActions(suite.team.context, agent, id, onSpawn);
  if (paused !== false) return {};
  return {
    run: (_input, onSpawn) => runOnce(suite, jobItemId(agent, id), hermes(onSpawn).run),
    pause: (_input, onSpawn) =>
      hermes(onSpawn)
        .pause()
        .then(() => "Paused. You can resume it on the Cron page."),
  };
}

/** With no trouble it is latent, and so never listed. */
function findingOf(suite: Suite, agent: Agent, job: Job, troubles: JobTrouble[], lastGoodAt?: number | null): Finding {
  // A failing job that then stops running is news, even if its failure was marked handled.
  const [first, newest] = [troubles[0], troubles.at(-1)];
  const [label, nextStep] = first ? JOB_TROUBLES[first.code] : [job.paused ? "Paused" : "Scheduled", ""];
  return {
    list: "attention",
    latent: !first,
    id: jobItemId(agent, job.id),
    agent: agent.name,
    code: first?.code ?? (job.paused ? "job-paused" : "job-scheduled"),
    at: first?.at ?? job.lastRunAt ?? 0,
    occurrence: newest ? `${newest.code}@${digest(newest.sameness)}` : `job-ran@${job.lastRunAt}`,
    notBefore: newest?.code === "job-failing" ? (lastGoodAt ?? undefined) : undefined,
    // It reports its own failure, once.
    quiet: job.isNotifyJob,
    stoppedBy: first && servicesOf(agent, first),
    describe: () => ({
      source: "cron",
      title: jobTitle(
        job.id,
        job.name,
        ifPossible(() => readCursor(suite.store, jobCursorName(agent.key, job.id))),
      ),
      label,
      evidence: troubles.map(({ evidence }) => evidence).join("\n"),
      nextStep,
      links: { page: "/cron" },
      actions: actionsOf(suite, agent, job),
      details: () => ({ runs: lastRuns(agent, job.id, RUNS_SHOWN).map(({ name: _name, ...run }) => run) }),
    }),
  };
}

function watchJobs(agent: Agent, suite: Suite): (now: number) => SourceReading {
  const { log } = suite;
  const path = ledgerPath(agent.home);
  const ledger = new CachedRead({ label: path, files: databaseFiles(path), read: () => readLedger(agent.home), log });
  const cached = untilChanged<SourceReading>();
  const outputs = memo<Output>(1000);
  const outputOf = (id: string, ranAt: number | null) => () =>
    outputs([], `${id}@${ranAt}`, () => latestOutput(agent, id));

  const mayBeOutOfSight = () => vitalsOf(suite).mayBeOutOfSight();
  // Hermes leaves its note before it takes a job off the list, so only a change of the ids calls for a look.
  const unrecorded = memo<[string, Runs][]>();

  function findings(jobs: CronJob[], runs: Map<string, Runs>, now: number): Finding[] {
    const ids = new Set(jobs.map(({ id }) => id));
    const listed = jobs.map((job) => {
      const own = runs.get(job.id);
      return findingOf(suite, agent, job, jobTroubles(job, own, outputOf(job.id, job.lastRunAt), now), own?.lastGoodAt);
    });
    const vanished = [...runs].flatMap(([id, own]) => {
      if (ids.has(id)) return [];
      const output = outputOf(id, own.latest.at);
      const trouble = vanishedTrouble(own, output, now);
      return trouble ? findingOf(suite, agent, { id, name: output()?.name ?? unnamedJob(id) }, [trouble]) : [];
    });
    return [...listed, ...vanished];
  }

  return (now) => {
    const records = agent.cron.current();
    // Without the list of jobs, every job would seem to have vanished.
    const ran = records.value && ledger.current();
    const [jobs, rows] = [records.value?.jobs ?? [], ran?.value ?? []];
    return cached([records, ran, ...rows.map((row) => resultOf(row, mayBeOutOfSight))], now, () => {
      const known = [...jobs.map(({ id }) => id), ...rows.map(({ job_id }) => job_id)];
      const runs = new Map([
        ...rows.map((row) => [row.job_id, runsOf(row, mayBeOutOfSight)] as const),
        ...(ran ? unrecorded(known, "", () => unrecordedRuns(agent, new Set(known))) : []),
      ]);
      return readingOf({
        items: findings(jobs, runs, now),
        unreadable: records.state !== "ok" || ran?.error ? [jobItemId(agent)] : [],
        problems: [
          ...[records, ran ?? []].flat().flatMap((reading) => readingProblems(agent.name, reading)),
          ...(records.value?.problems.map((message) => ({ agent: agent.name, message })) ?? []),
        ],
        validUntil: soonestAfter(now, [
          ...jobs.map(overdueFrom),
          ...[...runs.values()].flatMap(({ latest }) => [latest.at + VANISHED_LISTED_FOR, latest.at + LONGEST_RUN]),
        ]),
      });
    });
  };
}

export function cronSource(suite: Suite): ItemSource {
  const { read } = eachAgent(suite, (agent) => watchJobs(agent, suite));
  /** A cloned profile's jobs keep their ids. */
  function find(id: string): Finding | undefined {
    const named = read(suite.now()).items.filter((job) => job.id.endsWith(`:${id}`));
    if (named.length < 2) return named[0];
    const choices = named.map((job) => `${job.id} (${job.agent})`).join(", ");
    throw new StandupError("invalid", `Several agents have a job with this id. Use one of: ${choices}.`);
  }
  const duties = (name: string) =>
    suite.team
      .roster()
      .agents.flatMap((agent) => (agent.name === name ? jobDuties(agent, read(suite.now()).items, jobItemId) : []));
  return { read, find, duties };
}

import { join } from "node:path";
import { CachedRead } from "../../hermes/cached-read.ts";
import type { CronJob } from "../../hermes/cron-jobs.ts";
import { type LedgerRow, ledgerPath, readLedger, resultOf, runsOf } from "../../hermes/cron-ledger.ts";
import { unnamedJob } from "../../hermes/cron-names.ts";
import { outputFiles, outputFolder, readCronOutput } from "../../hermes/cron-output.ts";
import { databaseFiles } from "../../hermes/read-only.ts";
import { type Agent, readingProblems } from "../../hermes/team.ts";
import {
  JOB_TROUBLES,
  type JobTrouble,
  jobTroubles,
  type Output,
  overdueFrom,
  VANISHED_LISTED_FOR,
  vanishedTrouble,
} from "../../model/job-health.ts";
import { maskAndClip } from "../../model/secrets.ts";
import { soonestAfter } from "../../model/time.ts";
import type { Suite } from "../../server/suite.ts";
import { digest } from "../../system/digest.ts";
import { memo, untilChanged } from "../../system/memo.ts";
import { eachAgent } from "../each-agent.ts";
import { type Finding, readingOf, type Service, type SourceReading } from "../source.ts";

const jobItemId = ({ key }: Agent, jobId = "") => `cron:${key}:${jobId}`;

/** Null when there is none that can be read, which the Feed names. */
function latestOutput({ home }: Agent, jobId: string): Output {
  const folder = join(outputFolder(home), jobId);
  try {
    const file = outputFiles(folder).at(-1);
    if (!file) return null;
    const { name, result, text } = readCronOutput(join(folder, file));
    return { name, failure: result === "failed" ? maskAndClip(text, 2000) : null };
  } catch {
    return null;
  }
}

function servicesOf({ name }: Agent, { code }: JobTrouble): Service[] {
  if (code === "job-overdue" || code === "job-interrupted") return [`jobs:${name}`];
  return code === "job-undelivered" ? [`chats:${name}`] : [];
}

type Job = Pick<CronJob, "id" | "name"> & Partial<CronJob>;

function findingOf(agent: Agent, job: Job, troubles: JobTrouble[], lastGoodAt?: number | null): Finding[] {
  // A failing job that then stops running is news, even if its failure was marked handled.
  const [first, newest] = [troubles[0], troubles.at(-1)];
  if (!first || !newest) return [];
  const [label, nextStep] = JOB_TROUBLES[first.code];
  return [
    {
      list: "attention",
      id: jobItemId(agent, job.id),
      agent: agent.name,
      code: first.code,
      at: first.at,
      occurrence: `${newest.code}@${digest(newest.sameness)}`,
      notBefore: newest.code === "job-failing" ? (lastGoodAt ?? undefined) : undefined,
      // It reports its own failure, once.
      quiet: job.isNotifyJob,
      stoppedBy: servicesOf(agent, first),
      describe: () => ({
        source: "cron",
        title: job.name,
        label,
        evidence: troubles.map(({ evidence }) => evidence).join("\n"),
        nextStep,
        links: { page: "/cron" },
        actions: {},
      }),
    },
  ];
}

function watchJobs(agent: Agent, { log }: Suite): (now: number) => SourceReading {
  const path = ledgerPath(agent.home);
  const ledger = new CachedRead({ label: path, files: databaseFiles(path), read: () => readLedger(agent.home), log });
  const cached = untilChanged<SourceReading>();
  const outputs = memo<Output>(1000);
  const outputOf = (id: string, ranAt: number | null) => () =>
    outputs([], `${id}@${ranAt}`, () => latestOutput(agent, id));

  function findings(jobs: CronJob[], rows: LedgerRow[], now: number): Finding[] {
    const runs = new Map(rows.map((row) => [row.job_id, runsOf(row)]));
    const listed = jobs.flatMap((job) => {
      const own = runs.get(job.id);
      runs.delete(job.id);
      return findingOf(agent, job, jobTroubles(job, own, outputOf(job.id, job.lastRunAt), now), own?.lastGoodAt);
    });
    const vanished = [...runs].flatMap(([id, own]) => {
      const output = outputOf(id, own.latest.at);
      const trouble = vanishedTrouble(own, output, now);
      return trouble ? findingOf(agent, { id, name: output()?.name ?? unnamedJob(id) }, [trouble]) : [];
    });
    return [...listed, ...vanished];
  }

  return (now) => {
    const records = agent.cron.current();
    // Without the list of jobs, every job would seem to have vanished.
    const ran = records.value && ledger.current();
    const [jobs, rows] = [records.value?.jobs ?? [], ran?.value ?? []];
    return cached([records, ran, ...rows.map(resultOf)], now, () =>
      readingOf({
        items: findings(jobs, rows, now),
        unreadable: records.error || ran?.error ? [jobItemId(agent)] : [],
        problems: [
          ...[records, ran ?? []].flat().flatMap((reading) => readingProblems(agent.name, reading)),
          ...(records.value?.problems.map((message) => ({ agent: agent.name, message })) ?? []),
        ],
        validUntil: soonestAfter(now, [
          ...jobs.map(overdueFrom),
          ...rows.map(({ claimed_at }) => (claimed_at ?? 0) + VANISHED_LISTED_FOR),
        ]),
      }),
    );
  };
}

export const cronSource = (suite: Suite) => eachAgent(suite, (agent) => watchJobs(agent, suite));

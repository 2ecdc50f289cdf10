import type { CronRun } from "../records/cron-layouts.ts";
import { type CronJob, cronSessionId, cronTime, everyMinutes } from "../records/cron-store.ts";
import type { ScratchHome } from "../records/scratch-home.ts";
import { ago, spanSeconds } from "../records/time.ts";
import type { Agent } from "./agents.ts";
import { writeChat } from "./chat.ts";

interface DailyJob {
  agent: Agent;
  job: Partial<CronJob> & { name: string };
  lastRunMinutesAgo: number;
  /** One a day, oldest first. */
  runs: (CronRun & { deliveryError?: string })[];
}

const briefing = (headline: string, bookings: string, studios: string, failed: string, notes = ""): CronRun => ({
  layout: "agent",
  response:
    `${headline}\n\n| | Yesterday | Against last week |\n|---|---:|---:|\n` +
    `| Bookings | ${bookings} |\n| New studios | ${studios} |\n| Failed payments | ${failed} |${notes}`,
});

const RATES_ERROR = "Script exited with code 22\nstderr:\ncurl: (22) The requested URL returned error: 410";

const JOBS: DailyJob[] = [
  {
    agent: "default",
    job: { name: "Morning briefing", prompt: "Report yesterday's bookings, new studios and failed payments." },
    lastRunMinutesAgo: 55,
    runs: [
      briefing("A quiet day, with nothing unusual.", "3,610 | −2%", "7 | +1", "22 | +3"),
      briefing("Failed payments rose, nearly all on expired cards.", "3,870 | +3%", "9 | +2", "41 | +19"),
      briefing(
        "**The best day for bookings this quarter**, and failed payments are back to normal.",
        "4,212 | +11%",
        "12 | +4",
        "19 | −2",
        "\n\n### Worth a look\n\n- Evening classes made up 61% of the bookings.\n" +
          "- Two studios passed 500 members.\n- The slowest page was `/calendar/week`, at 1.9 s.\n\n" +
          "### Today\n\n1. The newsletter waits for your approval.\n2. The new sending domain goes live.",
      ),
    ],
  },
  {
    agent: "ops",
    job: { name: "Nightly backup", no_agent: true, script: "backup.sh" },
    lastRunMinutesAgo: 330,
    runs: [
      { layout: "script", stdout: "Backed up 18.2 GB in 6 min 40 s. Checksum verified." },
      { layout: "script", stdout: "Backed up 18.3 GB in 6 min 52 s. Checksum verified." },
    ],
  },
  {
    agent: "research",
    job: { name: "Competitor price watch", prompt: "Check the eight pricing pages. Stay silent unless one changed." },
    lastRunMinutesAgo: 200,
    runs: [
      {
        layout: "agent",
        response: "One competitor raised its smallest plan from €29 to **€35** a month. Ours is €27.",
      },
      { layout: "silent" },
      { layout: "silent" },
    ],
  },
  {
    agent: "finance",
    job: { name: "Exchange rates", no_agent: true, script: "fetch-rates.sh" },
    lastRunMinutesAgo: 150,
    runs: [
      { layout: "script", stdout: "Saved the rates of 6 currencies." },
      ...Array.from({ length: 3 }, (): CronRun => ({ layout: "script-failed", error: RATES_ERROR })),
    ],
  },
  {
    agent: "support",
    job: { name: "Support digest", prompt: "Sum up yesterday's tickets in three points.", deliver: "telegram" },
    lastRunMinutesAgo: 95,
    runs: [
      {
        layout: "agent",
        response:
          "23 tickets came in, and the median first answer took 14 minutes.\n\n" +
          "1. Calendar export shows the wrong hour (6 tickets)\n2. How to sell gift cards (4)\n3. Expired cards (3)",
        deliveryError: "Telegram send failed: Chat not found",
      },
    ],
  },
];

const DAY = spanSeconds({ days: 1 });
const RUN_SECONDS = 40;

/** Every job is daily and ran a few hours ago, so none falls due while the sample is being looked at. */
export function writeCronJobs(home: ScratchHome): void {
  for (const { agent, job, lastRunMinutesAgo, runs } of JOBS) {
    const cron = home.cron(agent);
    const lastRunAt = ago({ minutes: lastRunMinutesAgo });
    const id = cron.addJob({ ...job, schedule: everyMinutes(DAY / 60), next_run_at: cronTime(lastRunAt + DAY) });
    for (const [index, run] of runs.entries()) {
      const at = lastRunAt - (runs.length - 1 - index) * DAY;
      cron.addRun(id, { ...run, at });
      if (!job.prompt) continue;
      const from = at - RUN_SECONDS;
      const session = { id: cronSessionId(id, from), source: "cron", ended_at: at, end_reason: "cron_complete" };
      const lines = [job.prompt, "response" in run ? run.response : "[SILENT]"];
      writeChat(home.state(agent), { session, from, to: at, lines });
    }
  }
}

import type { Reading } from "@standup/shared/hermes/cached-read.ts";
import type { CronJob } from "@standup/shared/hermes/cron-jobs.ts";
import type { Task } from "@standup/shared/hermes/kanban-db.ts";
import { type CronJobs, readingProblems } from "@standup/shared/hermes/team.ts";
import { messageOf, type Problem } from "@standup/shared/model/errors.ts";
import type { ListName, TeamLine } from "@standup/shared/model/status.ts";
import { digest } from "@standup/shared/server/digest.ts";
import { sameItems } from "@standup/shared/server/memo.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { AgentGoals, GoalIndex } from "./goal-index.ts";
import {
  cronItem,
  type Found,
  goalItems,
  ID_PREFIX,
  overdueFrom,
  taskItem,
  type UnstartedIdea,
  unstartedItem,
} from "./items.ts";
import { forgetMarks, isSetAside, type Mark, readMarks } from "./marks.ts";
import { idleFrom, teamLines } from "./team-lines.ts";

/** Who is doing what, and what needs the user. It keeps its identity until something changes. */
export interface Answer extends Record<ListName, Found[]> {
  agents: TeamLine[];
  lanes: TeamLine[];
  problems: Problem[];
  marks: Map<string, Mark>;
  /** Marks that hide nothing any more. */
  spentMarks: Mark[];
  /** When the clock alone next changes the answer. */
  validUntil: number;
}

/** What the other two plugins know. */
export interface Neighbours {
  /** Names a job's present run of equal results, when the Feed has seen it. */
  cronStreak(agent: string, jobId: string): string | null;
  unstartedIdeas(): UnstartedIdea[];
}

interface Records {
  goals: AgentGoals[];
  boards: { slug: string; reading: Reading<Task[]> }[];
  cron: { agent: string; reading: Reading<CronJobs> }[];
}

/** What our own store adds. Without the store there is still an answer. */
interface Kept {
  marks: Map<string, Mark>;
  streaks: Map<CronJob, string | null>;
  unstarted: UnstartedIdea[];
  problems: Problem[];
}

const jobsOf = ({ cron }: Records) =>
  cron.flatMap(({ agent, reading }) => reading.value?.jobs.map((job) => ({ agent, job })) ?? []);

const wentWrong = (job: CronJob) => (job.error ?? job.deliveryError) !== null;

const recordProblems = ({ goals, boards, cron }: Records): Problem[] => [
  ...goals.flatMap(({ problems }) => problems),
  ...boards.flatMap(({ reading }) => readingProblems(null, reading)),
  ...cron.flatMap(({ agent, reading }) => [
    ...readingProblems(agent, reading),
    ...(reading.value?.problems.map((message) => ({ agent, message })) ?? []),
  ]),
];

function intoLists(found: Found[], marks: Map<string, Mark>, now: number): Record<ListName, Found[]> {
  const lists: Record<ListName, Found[]> = { needsYou: [], attention: [], setAside: [] };
  for (const item of found.sort((a, b) => b.at - a.at)) {
    lists[isSetAside(item, marks.get(item.id), now) ? "setAside" : item.list].push(item);
  }
  return lists;
}

/** An item whose source is unreadable may only seem to be gone, so its mark is kept. */
function spentMarks({ goals, boards, cron }: Records, marks: Map<string, Mark>, setAside: Found[]): Mark[] {
  const inUse = new Set(setAside.map(({ id }) => id));
  const unreadable = [
    ...(goals.some(({ reading }) => reading.error) ? [ID_PREFIX.goal] : []),
    ...boards.filter(({ reading }) => reading.error).map(({ slug }) => ID_PREFIX.task(slug)),
    ...cron.filter(({ reading }) => reading.error).map(({ agent }) => ID_PREFIX.cron(agent)),
  ];
  return [...marks.values()].filter(({ id }) => !inUse.has(id) && !unreadable.some((start) => id.startsWith(start)));
}

function nextChange(records: Records, marks: Map<string, Mark>, now: number): number {
  return [
    ...jobsOf(records).map(({ job }) => overdueFrom(job)),
    ...records.goals.map(idleFrom),
    ...[...marks.values()].map(({ until }) => until ?? 0),
  ].reduce((soonest, at) => (at > now ? Math.min(soonest, at) : soonest), Number.POSITIVE_INFINITY);
}

export class Standup {
  readonly #suite: Suite;
  readonly #goals: GoalIndex;
  readonly #neighbours: Neighbours;
  #last: { answer: Answer; inputs: unknown[] } | undefined;

  constructor(suite: Suite, goals: GoalIndex, neighbours: Neighbours) {
    this.#suite = suite;
    this.#goals = goals;
    this.#neighbours = neighbours;
  }

  current(goals = this.#goals.current()): Answer {
    const { agents, boards, problems } = this.#suite.team.roster();
    const records: Records = {
      goals,
      boards: boards.map(({ slug, openTasks }) => ({ slug, reading: openTasks.current() })),
      cron: agents.map(({ name, cron }) => ({ agent: name, reading: cron.current() })),
    };
    const readings = [...records.boards, ...records.cron].map(({ reading }) => reading);
    const inputs = [goals, this.#suite.team.settings, problems, this.#storeRevision(records), ...readings];
    const now = this.#suite.now();
    if (!this.#last || now >= this.#last.answer.validUntil || !sameItems(inputs, this.#last.inputs)) {
      this.#last = { answer: this.#answer(records, now), inputs };
    }
    return this.#last.answer;
  }

  /** Forgets the marks whose cause is gone, so that its return counts as new. */
  pruneMarks(answer: Answer): void {
    if (answer.spentMarks.length === 0) return;
    try {
      forgetMarks(this.#suite.store, answer.spentMarks);
    } catch {
      // Housekeeping: a busy or full store only puts it off.
    }
  }

  /** Differs whenever `#kept` would. New cards matter only while a job has a streak to follow. */
  #storeRevision({ cron }: Records): string {
    try {
      const { marks, feed, ideas } = this.#suite.store.revisions();
      return [marks, ideas, cron.some(({ reading }) => reading.value?.jobs.some(wentWrong)) && feed].join();
    } catch (error) {
      return messageOf(error);
    }
  }

  #kept(records: Records): Kept {
    try {
      const troubled = jobsOf(records).filter(({ job }) => wentWrong(job));
      const streaks = new Map(troubled.map(({ agent, job }) => [job, this.#neighbours.cronStreak(agent, job.id)]));
      return {
        marks: readMarks(this.#suite.store),
        streaks,
        unstarted: this.#neighbours.unstartedIdeas(),
        problems: [],
      };
    } catch (error) {
      const message = `${messageOf(error)} Until then, handled and snoozed items show again.`;
      return { marks: new Map(), streaks: new Map(), unstarted: [], problems: [{ agent: null, message }] };
    }
  }

  #answer(records: Records, now: number): Answer {
    const { team } = this.#suite;
    const { marks, streaks, unstarted, problems } = this.#kept(records);
    const streak = (job: CronJob) => streaks.get(job) ?? digest(job.error, job.deliveryError);
    const tasks = records.boards
      .flatMap(({ reading }) => reading.value ?? [])
      .filter(({ assignee }) => !team.isHidden(assignee));
    const found = [
      ...records.goals.flatMap(goalItems),
      ...tasks.flatMap(taskItem),
      ...unstarted.filter(({ assignee }) => !team.isHidden(assignee)).map(unstartedItem),
      ...jobsOf(records).flatMap(({ agent, job }) => cronItem(agent, job, now, streak)),
    ];
    const lists = intoLists(found, marks, now);
    return {
      ...lists,
      ...teamLines(records.goals, tasks, [...lists.needsYou, ...lists.attention], now),
      problems: [...team.problems, ...problems, ...recordProblems(records)],
      marks,
      spentMarks: spentMarks(records, marks, lists.setAside),
      validUntil: nextChange(records, marks, now),
    };
  }
}

import type { CronJob } from "@standup/shared/hermes/cron-jobs.ts";
import type { Task } from "@standup/shared/hermes/kanban-db.ts";
import { readingProblems } from "@standup/shared/hermes/team.ts";
import { messageOf, type Problem } from "@standup/shared/model/errors.ts";
import { digest } from "@standup/shared/server/digest.ts";
import { sameItems } from "@standup/shared/server/memo.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { ListName, TeamLine } from "../model/status.ts";
import type { AgentGoals, GoalIndex } from "./goal-index.ts";
import { cronItem, type Found, goalItems, overdueFrom, taskItem, UNASSIGNED } from "./items.ts";
import { type Mark, readMarks, removeMarks } from "./marks.ts";
import { idleFrom, teamLine } from "./team-lines.ts";

/** Who is doing what, and what needs the user. It keeps its identity until something changes. */
export interface Answer extends Record<ListName, Found[]> {
  agents: TeamLine[];
  lanes: TeamLine[];
  problems: Problem[];
  marks: Map<string, Mark>;
}

/** Names a job's present run of equal results, when the Feed has seen it. */
export type CronStreak = (agent: string, jobId: string) => string | null;

const urgency = (line: TeamLine) => (line.needsYou ? 0 : line.error ? 1 : line.attention ? 2 : line.idle ? 4 : 3);

export class Standup {
  readonly #suite: Suite;
  readonly #goals: GoalIndex;
  readonly #streak: CronStreak;
  #last: { answer: Answer; inputs: unknown[]; validUntil: number } | undefined;

  constructor(suite: Suite, goals: GoalIndex, streak: CronStreak) {
    this.#suite = suite;
    this.#goals = goals;
    this.#streak = streak;
  }

  current(goals = this.#goals.current()): Answer {
    const { team, store } = this.#suite;
    const { agents, boards, settings } = team.roster();
    const now = this.#suite.now();
    const cron = agents.map(({ name, cron }) => ({ name, reading: cron.current() }));
    const kanban = boards.map(({ openTasks }) => openTasks.current());
    const troubled = cron.some(({ reading }) => reading.value?.jobs.some((job) => job.error ?? job.deliveryError));
    const problems = team.settingsProblems();
    let revision: string;
    try {
      const { marks, feed } = store.revisions();
      revision = `${marks}:${troubled && feed}`;
    } catch (error) {
      revision = messageOf(error);
      problems.push({ agent: null, message: `${revision} Until then, handled and snoozed items show again.` });
    }
    const inputs = [goals, settings, revision, problems.length, ...kanban, ...cron.map(({ reading }) => reading)];
    if (this.#last && now < this.#last.validUntil && sameItems(inputs, this.#last.inputs)) return this.#last.answer;

    const orElse = <T>(read: () => T, fallback: T) => (/^\d/.test(revision) ? read() : fallback);
    const marks = orElse(() => readMarks(store), new Map<string, Mark>());
    const tasks = kanban.flatMap(({ value }) => value ?? []).filter(({ assignee }) => !team.isHidden(assignee));
    const jobs = cron.flatMap(({ name, reading }) => reading.value?.jobs.map((job) => ({ name, job })) ?? []);
    const streak = (agent: string) => (job: CronJob) =>
      orElse(() => this.#streak(agent, job.id), null) ?? digest(job.error, job.deliveryError);
    const found = [
      ...goals.flatMap(goalItems),
      ...tasks.flatMap(taskItem),
      ...jobs.flatMap(({ name, job }) => cronItem(name, job, now, streak(name))),
    ].sort((a, b) => b.at - a.at);

    const lists: Record<ListName, Found[]> = { needsYou: [], attention: [], setAside: [] };
    for (const item of found) {
      const mark = marks.get(item.id);
      const isSetAside = mark?.occurrence === item.occurrence && (mark.until === null || now < mark.until);
      lists[isSetAside ? "setAside" : item.list].push(item);
    }
    problems.push(
      ...goals.flatMap((agent) => agent.problems),
      ...kanban.flatMap((reading) => readingProblems(null, reading)),
      ...cron.flatMap(({ name, reading }) => [
        ...readingProblems(name, reading),
        ...(reading.value?.problems.map((message) => ({ agent: name, message })) ?? []),
      ]),
    );
    const changes = [
      ...jobs.map(({ job }) => overdueFrom(job)),
      ...goals.map(idleFrom),
      ...[...marks.values()].map(({ until }) => until ?? 0),
    ];
    const validUntil = changes.reduce(
      (soonest, at) => (at > now ? Math.min(soonest, at) : soonest),
      Number.POSITIVE_INFINITY,
    );
    const answer = { ...lists, ...this.#lines(goals, tasks, lists, now), problems, marks };
    this.#last = { answer, inputs, validUntil };
    return answer;
  }

  /** Forgets the marks whose cause is gone, so that its return counts as new. */
  pruneMarks(answer: Answer): void {
    // Something unreadable may only seem to be gone.
    if (answer.marks.size === answer.setAside.length || answer.agents.some(({ error }) => error)) return;
    const { boards, agents } = this.#suite.team.roster();
    if (
      [...boards.map(({ openTasks }) => openTasks), ...agents.map(({ cron }) => cron)].some(
        (source) => source.current().error,
      )
    )
      return;
    const kept = new Set(answer.setAside.map(({ id }) => id));
    const gone = [...answer.marks.keys()].filter((id) => !kept.has(id));
    try {
      removeMarks(this.#suite.store, gone, 0);
    } catch {
      // Housekeeping: a busy or full store only puts it off.
    }
  }

  #lines(goals: AgentGoals[], tasks: Task[], lists: Record<ListName, Found[]>, now: number) {
    const tasksOf = (name: string) => tasks.filter(({ assignee }) => (assignee ?? UNASSIGNED) === name);
    const agents = goals.map((agent) => teamLine(agent.name, agent, tasksOf(agent.name), now));
    const busy = tasks.filter(({ status, stop }) => stop || status === "running");
    const laneNames = new Set(busy.map(({ assignee }) => assignee ?? UNASSIGNED));
    for (const { name } of agents) laneNames.delete(name);
    const lanes = [...laneNames].map((name) => teamLine(name, undefined, tasksOf(name), now));
    const byName = new Map([...agents, ...lanes].map((line) => [line.name, line]));
    for (const { agent, list } of [...lists.needsYou, ...lists.attention]) {
      const line = byName.get(agent);
      if (line) line[list]++;
    }
    return { agents: agents.sort((a, b) => urgency(a) - urgency(b)), lanes };
  }
}

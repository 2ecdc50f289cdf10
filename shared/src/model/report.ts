import { type Cost, describeCost, totalCost } from "./cost.ts";
import type { Problem } from "./errors.ts";
import type { Item, TeamLine } from "./status.ts";
import { counted } from "./text.ts";

/** The first few of something, and how many there are in all. */
export interface Listing<Entry> {
  count: number;
  entries: Entry[];
}

/** One thing that happened. Its id is that of its card in the Feed. */
export interface Happening {
  id: string;
  source: "goal" | "kanban" | "cron" | "agent" | "idea";
  label: string;
  title: string;
  /** The start of its result or cause, as one line. */
  detail: string;
  at: string;
  /** How often it happened in the period. Only a failing job repeats, and it is listed once. */
  times: number;
  sessionId: string | null;
  taskId: string | null;
  ideaId: string | null;
  jobId: string | null;
}

/** The wins are goals `achieved` and tasks `completed`. An `unconfirmed` goal ended with no evidence of success. */
export const KINDS = ["achieved", "completed", "posted", "failed", "unconfirmed"] as const;
export type Kind = (typeof KINDS)[number];

/** What one agent did in a period, newest first. */
export interface Work extends Record<Kind, Listing<Happening>> {
  /** Runs of jobs that went well, also muted, silent and pruned ones. */
  routineRuns: number;
}

export interface AgentReport extends Work {
  name: string;
  /** What it works on now, or what stands still. */
  underWay: TeamLine["doing"];
  /** Why it cannot answer now. */
  down: string | null;
  /** Null for a name that is no profile, such as an outside worker lane. */
  cost: Cost | null;
}

export interface Totals extends Record<Kind, number> {
  routineRuns: number;
  cost: Cost;
}

/** A stretch of the period in which nothing was collecting. */
export interface Gap {
  since: string;
  until: string;
  /** It ends with the first collection ever. */
  beforeFirstRun: boolean;
}

export interface Report {
  /** `until` is not part of it. */
  period: { since: string; until: string; timeZone: string; reachesNow: boolean };
  /** The one agent that it is about, or null for the team. */
  agent: string | null;
  gaps: Gap[];
  /** As of now, whatever the period. */
  needsYou: Listing<Item>;
  attention: Listing<Item>;
  totals: Totals;
  /** Those with failures first, then the busiest. */
  agents: AgentReport[];
  problems: Problem[];
}

/** What happened since the user last looked. */
export interface News {
  since: string;
  /** Nobody has looked yet, so it covers 24 hours. */
  isFirstLook: boolean;
  totals: Totals;
  /** Nothing was collecting for some of the time, or something cannot be read. */
  incomplete: boolean;
  /** The totals in words. */
  line: string;
}

export const eachKind = <T>(value: (kind: Kind) => T) =>
  Object.fromEntries(KINDS.map((kind) => [kind, value(kind)])) as Record<Kind, T>;

/** What several plugins, or none, tell of one agent. */
export function joinedWork(parts: Work[], limit: number): Work {
  if (parts.length === 1) return parts[0] as Work;
  const listing = (kind: Kind) => ({
    count: parts.reduce((sum, part) => sum + part[kind].count, 0),
    entries: parts
      .flatMap((part) => part[kind].entries)
      .sort((a, b) => Date.parse(b.at) - Date.parse(a.at))
      .slice(0, limit),
  });
  return { ...eachKind(listing), routineRuns: parts.reduce((sum, part) => sum + part.routineRuns, 0) };
}

export const newsCount = (work: Work) => KINDS.reduce((sum, kind) => sum + work[kind].count, 0);

/** A parked goal goes on by itself. */
export const isUnderWay = ({ underWay }: AgentReport) => underWay?.state === "working" || underWay?.state === "parked";
export const hasNews = (agent: AgentReport) => newsCount(agent) > 0 || isUnderWay(agent) || agent.down !== null;

export const totalsOf = (agents: AgentReport[]): Totals => ({
  ...eachKind((kind) => agents.reduce((sum, agent) => sum + agent[kind].count, 0)),
  routineRuns: agents.reduce((sum, { routineRuns }) => sum + routineRuns, 0),
  cost: totalCost(agents.flatMap(({ cost }) => cost ?? [])),
});

/** The routine runs and the cost, each only where there is one. */
export const overhead = ({ routineRuns, cost }: Pick<AgentReport, "routineRuns" | "cost">): string[] => [
  ...(routineRuns > 0 ? [counted(routineRuns, "routine run")] : []),
  ...(cost && (cost.usd !== 0 || cost.included) ? [describeCost(cost)] : []),
];

/** Such as "2 goals achieved · 1 failed · 40 routine runs · $4.20 est.". */
export function describeTotals(totals: Totals): string {
  const words: Record<Kind, string> = {
    achieved: `${counted(totals.achieved, "goal")} achieved`,
    completed: `${counted(totals.completed, "task")} completed`,
    posted: counted(totals.posted, "post"),
    failed: `${totals.failed} failed`,
    unconfirmed: `${totals.unconfirmed} unconfirmed`,
  };
  const news = KINDS.filter((kind) => totals[kind] > 0).map((kind) => words[kind]);
  return [...(news.length > 0 ? news : ["No results recorded"]), ...overhead(totals)].join(" · ");
}

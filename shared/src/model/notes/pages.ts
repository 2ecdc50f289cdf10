import type { MarkdownNode } from "../markdown-tree.ts";
import { wallClock } from "../period.ts";
import {
  type AgentReport,
  describeTotals,
  type Happening,
  KINDS,
  newsCount,
  overhead,
  type Report,
  type Totals,
  totalsOf,
  type Work,
} from "../report.ts";
import { describeGaps, VERBS } from "../report-text.ts";
import { dayOf, linkTo, twoDigits } from "./names.ts";
import { blocksOf, noteText } from "./text.ts";

/** No property holds an agent's words. */
export interface Note {
  properties: Record<string, string | number | boolean | string[] | undefined>;
  body: string;
}

export interface FinishedIdea {
  id: string;
  title: string;
  createdAt: number;
  finishedAt: number;
  proposer: string | null;
  assignee: string | null;
  /** Its texts, as Markdown. */
  sections(): [heading: string, text: string | null][];
}

/** What every note is written against. */
export interface Setting {
  timeZone: string;
  /** The key of an agent's note: a profile's name, or one that starts with `~` for a name that an agent made up. */
  agentKey(name: string): string;
  /** Every idea that there is, with null for one that has no note. */
  ideas: Map<string, FinishedIdea | null>;
}

const IDEAS_OF_AGENT = 50;

export const hasWork = (agent: AgentReport) =>
  newsCount(agent) + agent.routineRuns + (agent.cost?.tokens ?? 0) + (agent.cost?.usd ?? 0) > 0;

export const finishedIdeas = ({ ideas }: Setting) =>
  [...ideas.values()].flatMap((idea) => idea ?? []).sort((a, b) => b.finishedAt - a.finishedAt);

const paragraphs = (...parts: (string | null)[]) => parts.filter(Boolean).join("\n\n");

const section = (heading: string, entries: string[]) =>
  entries.length > 0 ? `## ${heading}\n\n${entries.map((entry) => `- ${entry}`).join("\n")}` : null;

function agentLink({ agentKey }: Setting, name: string): string {
  const key = agentKey(name);
  return key === name ? linkTo("agent", key, key) : `${noteText(name, 64)} (${linkTo("agent", key, "lane")})`;
}

function dayLink({ timeZone }: Setting, time: number): string {
  const day = dayOf(time, timeZone);
  return linkTo("day", day, day);
}

const ideaEntry = ({ id, title }: FinishedIdea) => `${noteText(title)} (${linkTo("idea", id, "idea")})`;

function describe({ ideas }: Setting, { ideaId, title, detail, times }: Happening): string {
  // The card of an idea's task outlives the idea, and holds its words.
  if (ideaId && !ideas.has(ideaId)) return "An idea that was deleted";
  const idea = ideaId && ideas.get(ideaId);
  const what = idea ? ideaEntry({ ...idea, title }) : noteText(title);
  return what + (times > 1 ? ` (${times} times)` : "") + (detail ? ` – ${noteText(detail)}` : "");
}

function workEntries(setting: Setting, work: Work, when: (time: number) => string): string[] {
  return KINDS.flatMap((kind) => {
    const { count, entries } = work[kind];
    const lines = entries.map((each) => `**${VERBS[kind]}** ${when(Date.parse(each.at))} · ${describe(setting, each)}`);
    return count > lines.length ? [...lines, `**${VERBS[kind]}** ${count - lines.length} more before these`] : lines;
  });
}

/** An unknown cost has no `cost_usd`, so that no sum takes it for zero. */
const figures = ({ routineRuns, cost, ...counts }: Totals, hasCost = true) => ({
  ...counts,
  routine_runs: routineRuns,
  ...(hasCost && { cost_usd: cost.usd ?? undefined, cost_estimated: cost.estimated, cost_incomplete: cost.incomplete }),
});

/** A record of the day, so it leaves out what a report says of the present. Null when nothing happened. */
export function dayNote(setting: Setting, day: string, report: Report, ideas: FinishedIdea[]): Note | null {
  const agents = report.agents.filter(hasWork);
  if (agents.length + ideas.length === 0) return null;
  const hour = (time: number) => {
    const date = wallClock(time, setting.timeZone);
    return `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
  };
  const ofAgent = (agent: AgentReport) => {
    const spent = overhead(agent).map((words) => noteText(words));
    const entries = [...workEntries(setting, agent, hour), ...(spent.length > 0 ? [spent.join(" · ")] : [])];
    return section(agentLink(setting, agent.name), entries);
  };
  return {
    properties: { tags: ["standup/day"], date: day, time_zone: setting.timeZone, ...figures(report.totals) },
    body: paragraphs(
      noteText(describeTotals(report.totals)),
      describeGaps(report),
      ...agents.map(ofAgent),
      section("Finished ideas", ideas.map(ideaEntry)),
    ),
  };
}

/** `agent` is its report of all time. */
export function agentNote(setting: Setting, agent: AgentReport, ideas: FinishedIdea[]): Note {
  const { name, cost } = agent;
  const isProfile = setting.agentKey(name) === name;
  const totals = totalsOf([agent]);
  return {
    properties: { tags: ["standup/agent"], agent: isProfile ? name : undefined, ...figures(totals, cost !== null) },
    body: paragraphs(
      isProfile ? null : `# ${noteText(name, 64)}`,
      `In all: ${noteText(describeTotals(totals))}`,
      section(
        "Latest work",
        workEntries(setting, agent, (time) => dayLink(setting, time)),
      ),
      section("Latest finished ideas", ideas.slice(0, IDEAS_OF_AGENT).map(ideaEntry)),
    ),
  };
}

export function ideaNote(setting: Setting, idea: FinishedIdea, treeOf: (text: string) => MarkdownNode[]): Note {
  const { timeZone } = setting;
  const { proposer, assignee, createdAt, finishedAt } = idea;
  const facts = [
    proposer ? `Proposed by ${agentLink(setting, proposer)}` : "Your own idea",
    ...(assignee ? [`given to ${agentLink(setting, assignee)}`] : []),
    `finished on ${dayLink(setting, finishedAt)}`,
  ];
  return {
    properties: {
      tags: ["standup/idea"],
      idea: idea.id,
      proposed: dayOf(createdAt, timeZone),
      finished: dayOf(finishedAt, timeZone),
    },
    body: paragraphs(
      `# ${noteText(idea.title)}`,
      `${facts.join(", ")}.`,
      ...idea.sections().map(([heading, text]) => text && paragraphs(`## ${heading}`, blocksOf(treeOf(text)))),
    ),
  };
}

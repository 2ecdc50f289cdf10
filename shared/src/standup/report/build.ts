import * as z from "zod";
import { hermesTimeZone } from "../../hermes/time-zone.ts";
import { firstProblems, StandupError } from "../../model/errors.ts";
import { chosen } from "../../model/fields.ts";
import { type Period, periodOf, timeZoneName, when } from "../../model/period.ts";
import { type AgentReport, joinedWork, newsCount, type Report, totalsOf } from "../../model/report.ts";
import { clip, plainLine } from "../../model/text.ts";
import { iso, SECOND } from "../../model/time.ts";
import type { Core } from "../core.ts";
import { listed, shownItem } from "../status-view.ts";
import { costIn } from "./cost-records.ts";
import { gapsIn } from "./gaps.ts";

interface ReportOptions {
  period: Period;
  timeZone: string;
  agent?: string;
  /** The most entries in each of an agent's lists. Counts are always whole. */
  limit?: number;
}

const ENTRIES = { team: 3, agent: 20 };
const ITEMS = 10;
const EVIDENCE_LIMIT = 300;

/** What the user may ask for, as text. */
export const reportRequest = z.object({
  since: chosen(when),
  until: chosen(when),
  agent: z.string().trim().optional(),
  timeZone: chosen(timeZoneName),
  limit: z.coerce.number().int().min(0).max(1000).optional(),
});

export function requestedReport(core: Core, request: z.output<typeof reportRequest>): Report {
  const { team, now } = core.suite;
  const timeZone = request.timeZone ?? hermesTimeZone(team.context);
  const period = periodOf(request, { now: now(), timeZone });
  return buildReport(core, { period, timeZone, agent: request.agent || undefined, limit: request.limit });
}

const byNews = (a: AgentReport, b: AgentReport) =>
  Math.sign(b.failed.count) - Math.sign(a.failed.count) || newsCount(b) - newsCount(a) || (a.name < b.name ? -1 : 1);

/** Reads what has been collected and recorded so far. A command calls `catchUp` first. */
export function buildReport({ suite, plugins, standup, recorder }: Core, options: ReportOptions): Report {
  const { team, store } = suite;
  const { period, timeZone } = options;
  const overview = standup.current();
  const profiles = team.roster().agents;
  const now = suite.now();
  const asked = options.agent;
  const named = asked && (profiles.find(({ name }) => name === asked.toLowerCase())?.name ?? asked);
  const limit = options.limit ?? (named ? ENTRIES.agent : ENTRIES.team);
  const wanted = (name: string) => (!named || name === named) && !team.isHidden(name);
  const lines = [...overview.agents, ...overview.lanes];

  const items = (list: "needsYou" | "attention") => {
    const found = listed(overview, list, named);
    const entries = found.slice(0, limit && Math.max(limit, ITEMS)).map((item) => shownItem(overview, list, item));
    return {
      count: found.length,
      entries: entries.map((item) => ({ ...item, evidence: clip(item.evidence, EVIDENCE_LIMIT) })),
    };
  };

  const { agents, gaps, problems } = store.read(() => {
    const told = plugins.flatMap((plugin) => plugin.happened?.({ period, limit, wanted }) ?? []);
    const names = new Set([
      ...[...lines, ...team.identities].map(({ name }) => name).filter(wanted),
      ...told.flatMap(({ work }) => [...work.keys()]),
    ]);
    if (named && !names.has(named)) throw new StandupError("not-found", `There is no agent ${plainLine(named, 64)}.`);
    const agents = [...names].flatMap((name): AgentReport[] => {
      const line = lines.find((each) => each.name === name);
      const profile = profiles.find((each) => each.name === name);
      const work = joinedWork(
        told.flatMap(({ work }) => work.get(name) ?? []),
        limit,
      );
      // What a deleted profile spent was still spent.
      const spender = profile ?? team.identities.find((each) => each.name === name);
      const cost = spender ? costIn(store, spender, period, !profile || recorder.isCaughtUp(profile)) : null;
      if (!line && !named && newsCount(work) + work.routineRuns === 0 && !cost?.usd && !cost?.tokens) return [];
      // What waits for the user is listed above, and a finished chat is no work.
      const isUnderWay = line?.doing && !["finished", "waiting"].includes(line.doing.state);
      return [{ name, ...work, underWay: isUnderWay ? line.doing : null, down: line?.down?.label ?? null, cost }];
    });
    return { agents, gaps: gapsIn(store, period, now), problems: told.flatMap(({ problems }) => problems) };
  });

  const allProblems = [...overview.problems, ...problems, ...profiles.flatMap((each) => recorder.problems(each))];
  const distinct = new Map(allProblems.map((problem) => [problem.message, problem]));
  return {
    period: { since: iso(period.since), until: iso(period.until), timeZone, reachesNow: period.until > now - SECOND },
    agent: named ?? null,
    gaps,
    needsYou: items("needsYou"),
    attention: items("attention"),
    totals: totalsOf(agents),
    agents: agents.sort(byNews),
    problems: firstProblems([...distinct.values()].filter(({ agent }) => agent === null || wanted(agent))),
  };
}

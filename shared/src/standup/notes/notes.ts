import { inOneLook } from "../../hermes/cached-read.ts";
import { dayOf, isKey, type NoteKind, twoDigits } from "../../model/notes/names.ts";
import {
  agentNote,
  dayNote,
  type FinishedIdea,
  finishedIdeas,
  hasWork,
  ideaNote,
  type Note,
  type Setting,
} from "../../model/notes/pages.ts";
import { timeAt } from "../../model/period.ts";
import { type AgentReport, joinedWork } from "../../model/report.ts";
import { markdownTree } from "../../server/markdown.ts";
import { digest } from "../../system/digest.ts";
import type { Core } from "../core.ts";
import { buildReport } from "../report/build.ts";

/** A note that should be there, or with null one that should not. */
type Wanted = [kind: NoteKind, key: string, note: Note | null];

/** Which days are written, with the ideas finished on them. Agents' notes always are. */
export type Scope = (day: string) => boolean;

const ENTRIES = { day: 200, agent: 10 };
const FIRST_YEAR = 1970;

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

function settingOf({ suite: { team }, plugins }: Core, timeZone: string): Setting {
  const profiles = new Set(team.roster().identities.map(({ name }) => name));
  return {
    timeZone,
    // Any agent can make up a kanban assignee.
    agentKey: (name) => (profiles.has(name) && isKey("agent", name) ? name : `~${digest(name)}`),
    ideas: new Map(plugins.flatMap((plugin) => plugin.ideas?.() ?? [])),
  };
}

function grouped(ideas: FinishedIdea[], keysOf: (idea: FinishedIdea) => (string | null)[]) {
  const groups = new Map<string, FinishedIdea[]>();
  for (const idea of ideas) {
    for (const key of new Set(keysOf(idea))) if (key) groups.set(key, [...(groups.get(key) ?? []), idea]);
  }
  return groups;
}

/**
 * What the folder should hold: the agents, then each day with its ideas, newest first. `present` gives the keys of the
 * notes that it holds now. Each step is short, and one that has no note to give yields null.
 */
export function* wantedNotes(
  core: Core,
  timeZone: string,
  inScope: Scope,
  present: (kind: NoteKind) => string[],
): Generator<Wanted | null> {
  const calendar = { now: core.suite.now(), timeZone };
  const today = dayOf(calendar.now, timeZone);
  const report = (first: string, last: string, limit: number) => {
    const period = { since: timeAt(first, "since", calendar), until: timeAt(last, "until", calendar) };
    return inOneLook(() => buildReport(core, { period, timeZone, limit }));
  };
  const setting = settingOf(core, timeZone);
  const ideas = finishedIdeas(setting);

  for (const key of present("idea")) if (!setting.ideas.get(key)) yield ["idea", key, null];

  const ideasOf = grouped(ideas, ({ proposer, assignee }) => [proposer, assignee]);
  const reported = report(`${FIRST_YEAR}-01-01`, today, ENTRIES.agent).agents.filter(
    (each) => each.cost || hasWork(each),
  );
  const agents = new Map<string, AgentReport>([
    // A deleted profile may have nothing left but its ideas.
    ...[...ideasOf.keys()].map((name): [string, AgentReport] => [
      setting.agentKey(name),
      { name, ...joinedWork([], 0), underWay: null, down: null, cost: null },
    ]),
    ...reported.map((agent): [string, AgentReport] => [setting.agentKey(agent.name), agent]),
  ]);
  for (const key of new Set([...agents.keys(), ...present("agent")])) {
    const agent = agents.get(key);
    yield ["agent", key, agent ? agentNote(setting, agent, ideasOf.get(agent.name) ?? []) : null];
  }

  const ideasOn = grouped(ideas, ({ finishedAt }) => [dayOf(finishedAt, timeZone)]);
  const days = new Set([...ideasOn.keys(), ...present("day")]);
  // Years and months in which nothing happened are passed over whole.
  const mayHoldWork = (span: string[]) => {
    const wanted = span.filter((day) => day <= today && inScope(day));
    const [first, last] = [wanted[0], wanted.at(-1)];
    return first && last && report(first, last, 0).agents.some(hasWork) ? wanted : [];
  };
  for (let year = Number.parseInt(today, 10); year >= FIRST_YEAR; year--) {
    const months = upTo(12).map((month) =>
      upTo(new Date(year, month, 0).getDate()).map((day) => `${year}-${twoDigits(month)}-${twoDigits(day)}`),
    );
    yield null;
    if (mayHoldWork(months.flat()).length === 0) continue;
    for (const month of months) {
      for (const day of mayHoldWork(month)) days.add(day);
      yield null;
    }
  }
  for (const day of [...days].filter(inScope).sort().reverse()) {
    const finished = ideasOn.get(day) ?? [];
    for (const idea of finished)
      yield ["idea", idea.id, ideaNote(setting, idea, (text) => markdownTree(text) ?? [text])];
    yield ["day", day, dayNote(setting, day, report(day, day, ENTRIES.day), finished)];
  }
}

import type { ActionName } from "../model/actions.ts";
import { firstProblems } from "../model/errors.ts";
import { type Item, isQuiet, type ListName, type Status, type TeamLine } from "../model/status.ts";
import { clip, plainLine } from "../model/text.ts";
import { iso } from "../model/time.ts";
import type { Page } from "../model/wire.ts";
import { withinBytes } from "../server/http.ts";
import type { Finding } from "./source.ts";
import type { Overview } from "./standup.ts";

export interface StatusScreen extends Status {
  /** Agents beyond those listed. */
  moreAgents: number;
  quietAgents: number;
}

const PAGE_SIZE = 50;
const LIST_EVIDENCE = 300;
const FIRST_SCREEN = { needsYou: [8, 7000], attention: [6, 4000], setAside: [0, 0] } as const;
const TEAM_BYTES = 6000;
const TITLE_LIMIT = 200;
const EVIDENCE_LIMIT = 8000;

export function toItem({ id, agent, code, at, occurrence, describe }: Finding): Item {
  const { title, evidence, actions, details: _details, ...described } = describe();
  return {
    id,
    agent,
    code,
    title: plainLine(title, TITLE_LIMIT),
    evidence: clip(evidence, EVIDENCE_LIMIT),
    ...described,
    actions: [...(Object.keys(actions) as ActionName[]), "handled", "snooze"],
    since: iso(at || null),
    occurrence,
  };
}

export const listed = (overview: Overview, list: ListName, agent?: string) =>
  agent ? overview[list].filter((item) => item.agent === agent) : overview[list];

export function shownItem(overview: Overview, list: ListName, found: Finding): Item {
  const item = toItem(found);
  if (overview.readOnly) Object.assign(item, { actions: ["handled", "snooze"], question: undefined });
  return list === "setAside" ? { ...item, until: iso(overview.marks.get(found.id)?.until ?? null) } : item;
}

function briefItem(overview: Overview, list: ListName, found: Finding): Item {
  const item = shownItem(overview, list, found);
  return { ...item, evidence: clip(item.evidence, LIST_EVIDENCE) };
}

function statusOf(
  overview: Overview,
  agent: string | undefined,
  show: (list: ListName, found: Finding[]) => Item[],
): Status {
  const found = (list: ListName) => listed(overview, list, agent);
  const items = (list: ListName) => show(list, found(list));
  return {
    needsYou: items("needsYou"),
    attention: items("attention"),
    setAside: items("setAside"),
    counts: {
      needsYou: found("needsYou").length,
      attention: found("attention").length,
      setAside: found("setAside").length,
    },
    oldSetAside: overview.setAside.filter(({ id }) => overview.marks.get(id)?.old).length,
    agents: overview.agents,
    lanes: overview.lanes,
    problems: overview.problems,
  };
}

export const wholeStatus = (overview: Overview, { withSetAside = true } = {}) =>
  statusOf(overview, undefined, (list, found) =>
    list === "setAside" && !withSetAside ? [] : found.map((item) => shownItem(overview, list, item)),
  );

export function statusScreen(overview: Overview, agent?: string): StatusScreen {
  const status = statusOf(overview, agent, (list, found) => {
    const [count, bytes] = FIRST_SCREEN[list];
    return withinBytes(found.slice(0, count), bytes, (item) => briefItem(overview, list, item));
  });
  const agents = withinBytes<TeamLine, TeamLine>(overview.agents, TEAM_BYTES, (line) => line);
  return {
    ...status,
    agents,
    moreAgents: overview.agents.length - agents.length,
    quietAgents: overview.agents.filter(isQuiet).length,
    problems: firstProblems(overview.problems),
  };
}

export function itemPage(overview: Overview, list: ListName, from: number, agent?: string): Page<Item> {
  const found = listed(overview, list, agent);
  const end = from + PAGE_SIZE;
  return {
    items: found.slice(from, end).map((item) => briefItem(overview, list, item)),
    next: found.length > end ? String(end) : null,
  };
}

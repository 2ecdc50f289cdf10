import { firstProblems } from "@standup/shared/model/errors.ts";
import { type Item, isQuiet, type ListName, type Status, type TeamLine } from "@standup/shared/model/status.ts";
import { clip } from "@standup/shared/model/text.ts";
import { iso } from "@standup/shared/model/time.ts";
import type { Page } from "@standup/shared/model/wire.ts";
import { withinBytes } from "@standup/shared/server/http.ts";
import { type Found, toItem } from "./items.ts";
import type { Answer } from "./standup.ts";

export interface StatusScreen extends Status {
  /** Agents beyond those listed. */
  moreAgents: number;
  quietAgents: number;
}

const PAGE_SIZE = 50;
const LIST_EVIDENCE = 300;
const FIRST_SCREEN = { needsYou: [8, 7000], attention: [6, 4000], setAside: [0, 0] } as const;
const TEAM_BYTES = 6000;

export const listed = (answer: Answer, list: ListName, agent?: string) =>
  agent ? answer[list].filter((item) => item.agent === agent) : answer[list];

export function shownItem(answer: Answer, list: ListName, found: Found): Item {
  const item = toItem(found);
  return list === "setAside" ? { ...item, until: iso(answer.marks.get(found.id)?.until ?? null) } : item;
}

function briefItem(answer: Answer, list: ListName, found: Found): Item {
  const item = shownItem(answer, list, found);
  return { ...item, evidence: clip(item.evidence, LIST_EVIDENCE) };
}

function statusOf(answer: Answer, agent: string | undefined, show: (list: ListName, found: Found[]) => Item[]): Status {
  const found = (list: ListName) => listed(answer, list, agent);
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
    agents: answer.agents,
    lanes: answer.lanes,
    problems: answer.problems,
  };
}

export const wholeStatus = (answer: Answer) =>
  statusOf(answer, undefined, (list, found) => found.map((item) => shownItem(answer, list, item)));

export function statusScreen(answer: Answer, agent?: string): StatusScreen {
  const status = statusOf(answer, agent, (list, found) => {
    const [count, bytes] = FIRST_SCREEN[list];
    return withinBytes(found.slice(0, count), bytes, (item) => briefItem(answer, list, item));
  });
  const agents = withinBytes<TeamLine, TeamLine>(answer.agents, TEAM_BYTES, (line) => line);
  return {
    ...status,
    agents,
    moreAgents: answer.agents.length - agents.length,
    quietAgents: answer.agents.filter(isQuiet).length,
    problems: firstProblems(answer.problems),
  };
}

export function itemPage(answer: Answer, list: ListName, from: number, agent?: string): Page<Item> {
  const found = listed(answer, list, agent);
  const end = from + PAGE_SIZE;
  return {
    items: found.slice(from, end).map((item) => briefItem(answer, list, item)),
    next: found.length > end ? String(end) : null,
  };
}

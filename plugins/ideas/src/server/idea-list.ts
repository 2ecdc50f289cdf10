import { firstProblems, type Problem } from "@standup/shared/model/errors.ts";
import type { Page } from "@standup/shared/model/wire.ts";
import { inTurn, withinBytes } from "@standup/shared/server/http.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { type IdeaList, type IdeaStatus, SECTIONS, type Section, type ShownIdea } from "../model/idea.ts";
import { currentRound, type Round, sectionOf } from "../model/idea-state.ts";
import { readAsks } from "./asks.ts";
import { putOffIdeas } from "./idea-items.ts";
import { type Filter, type Matched, matching, readIdea, SEARCHED } from "./idea-view.ts";
import type { Obstacle } from "./obstacles.ts";
import { listedIdea } from "./shown-idea.ts";

const SCREEN = { perSection: 20, bytes: 45_000 };
// Larger, because the first page replaces its section of the screen and has to add something.
const PAGE = { size: 40, bytes: 58_000 };

interface Entry extends Matched, Round {
  id: string;
  ideaStatus: IdeaStatus;
}

const perSection = <T>(value: (section: Section) => T) =>
  Object.fromEntries(SECTIONS.map((section) => [section, value(section)])) as Record<Section, T>;

/** Most recently changed first. Text is read only for a search, so thousands of ideas stay cheap. */
function idsBySection(suite: Suite, filter: Filter): Record<Section, string[]> {
  const query = `SELECT id, i.status AS ideaStatus, agent, i.assignee, purpose, h.status, error, stalled, h.answer,
      attempted, follows
      ${filter.q ? `, ${SEARCHED.join()}` : ""}
    FROM ideas i LEFT JOIN handoffs h ON round = (SELECT max(round) FROM handoffs WHERE ideaId = id)
    ORDER BY updatedAt DESC, i.rowid DESC`;
  const ids = perSection((): string[] => []);
  const putOff = putOffIdeas(suite);
  for (const entry of matching(suite, suite.store.sql<Entry>(query).all(), filter)) {
    const { id, ideaStatus: status } = entry;
    ids[sectionOf(status, currentRound({ status, previousStatus: null }, entry), () => putOff.has(id))].push(id);
  }
  return ids;
}

const cards = (suite: Suite, ids: string[], obstacle: Obstacle, bytes: number) =>
  withinBytes(ids, bytes, (id) => listedIdea(suite, readIdea(suite, id, obstacle)));

export function firstScreen(suite: Suite, filter: Filter, obstacle: Obstacle, problems: Problem[]): IdeaList {
  return suite.store.read(() => {
    const ids = idsBySection(suite, filter);
    const rest = {
      counts: perSection((section) => ids[section].length),
      asks: readAsks(suite, obstacle),
      handoff: suite.team.settings.ideas.handoff,
      readOnly: suite.team.settings.readOnly,
      problems: firstProblems(problems),
    };
    const shown = inTurn(
      SECTIONS.map((section) => ids[section]),
      SCREEN.perSection,
    );
    const room = SCREEN.bytes - Buffer.byteLength(JSON.stringify(rest));
    return { ideas: cards(suite, shown, obstacle, room), ...rest };
  });
}

export function sectionPage(
  suite: Suite,
  { section, from, ...filter }: Filter & { section: Section; from: number },
  obstacle: Obstacle,
): Page<ShownIdea> {
  return suite.store.read(() => {
    const ids = idsBySection(suite, filter)[section];
    const items = cards(suite, ids.slice(from, from + PAGE.size), obstacle, PAGE.bytes);
    const end = from + items.length;
    return { items, next: ids.length > end ? String(end) : null };
  });
}

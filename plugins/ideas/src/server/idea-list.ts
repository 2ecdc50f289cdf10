import { firstProblems, type Problem } from "@standup/shared/model/errors.ts";
import type { Page } from "@standup/shared/model/wire.ts";
import { inTurn, withinBytes } from "@standup/shared/server/http.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import {
  type IdeaList,
  type IdeaStatus,
  type Purpose,
  SECTIONS,
  type Section,
  type ShownIdea,
  sectionOf,
  type TaskStatus,
} from "../model/idea.ts";
import { readAsks } from "./asks.ts";
import type { IdeaSync } from "./idea-sync.ts";
import { type Filter, type Matched, matching, type Obstacle, readIdea, SEARCHED, speaksFor } from "./idea-view.ts";
import { listedIdea } from "./shown-idea.ts";

const SCREEN = { perSection: 20, bytes: 45_000 };
// Larger, because the first page replaces its section of the screen and has to add something.
const PAGE = { size: 40, bytes: 58_000 };

interface Entry extends Matched {
  id: string;
  status: IdeaStatus;
  purpose: Purpose | null;
  task: TaskStatus | null;
  error: string | null;
}

const perSection = <T>(value: (section: Section) => T) =>
  Object.fromEntries(SECTIONS.map((section) => [section, value(section)])) as Record<Section, T>;

/** Most recently changed first. Text is read only for a search, so thousands of ideas stay cheap. */
function idsBySection({ store }: Suite, filter: Filter): Record<Section, string[]> {
  const query = `SELECT id, i.status, agent, i.assignee, purpose, h.status AS task, error
      ${filter.q ? `, ${SEARCHED.join()}` : ""}
    FROM ideas i LEFT JOIN handoffs h ON round = (SELECT max(round) FROM handoffs WHERE ideaId = id)
    ORDER BY updatedAt DESC, i.rowid DESC`;
  const ids = perSection((): string[] => []);
  for (const { id, status, purpose, task, error } of matching(store.sql<Entry>(query).all(), filter)) {
    const section = speaksFor(status, purpose)
      ? sectionOf(status, task, task === null && error !== null)
      : sectionOf(status, null, false);
    ids[section].push(id);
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

export function ideaProblems({ team }: Suite, sync: IdeaSync): Problem[] {
  // A closed idea's card has no place for this failure.
  const unarchived = sync
    .open()
    .filter(({ taskId, error }) => taskId && error)
    .map(({ taskId, assignee, error }) => ({
      agent: assignee,
      message: `Task ${taskId} is still open, though its idea is closed. Archive it on the Kanban board. ${error}`,
    }));
  return [...team.problems, ...sync.problems, ...unarchived];
}

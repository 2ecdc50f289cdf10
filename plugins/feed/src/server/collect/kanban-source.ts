import { type BoardReader, type EventMark, readBoard } from "@standup/shared/hermes/kanban-db.ts";
import { descendantsOf } from "@standup/shared/hermes/kanban-family.ts";
import { readingProblems, type WatchedBoard } from "@standup/shared/hermes/team.ts";
import { messageOf, type Problem } from "@standup/shared/model/errors.ts";
import { ideaOfTask, ideaTaskKey } from "@standup/shared/model/idea-key.ts";
import type { Task } from "@standup/shared/model/task-stop.ts";
import { readCursor, saveCursor } from "@standup/shared/server/cursors.ts";
import type { Store } from "@standup/shared/server/store.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { currentTasks, type Tasks } from "@standup/shared/server/task-index.ts";
import { digest } from "@standup/shared/system/digest.ts";
import { SENT_FOR_REVIEW, SPLIT, taskCards } from "../../model/task-cards.ts";
import { findCard, positionAt, timeOf } from "../card-rows.ts";
import { saveCard } from "../card-writes.ts";
import type { Round, Source } from "./source.ts";

const BATCH = 50;

interface BoardCursor extends EventMark {
  /** The profiles whose events were passed over on the way here. */
  hidden?: string[];
}

type TaskCard = ReturnType<typeof taskCards>[number];

function nextBatch(reader: BoardReader, cursor: BoardCursor | undefined, isBack: (agent: string) => boolean) {
  const [atCursor] = cursor ? reader.storyEventsAfter(cursor.id - 1, 1) : [];
  // Another event at the cursor means the board was replaced or pruned. Starting over doubles nothing.
  const intact = cursor && JSON.stringify({ ...atCursor, hidden: cursor.hidden }) === JSON.stringify(cursor);
  const missedNothing = cursor?.hidden?.some(isBack) === false;
  const events = reader.storyEventsAfter(intact && missedNothing ? cursor.id : 0, BATCH);
  const tasks = [...new Set(events.map(({ taskId }) => taskId))].flatMap((id) => reader.task(id) ?? []);
  return { tasks, last: events.at(-1) };
}

/** Whether a card tells of this event, or it or its idea was deleted. Pruning may have changed the story's id. */
function isTold(store: Store, id: string, { at, board, taskId, eventId, ideaId }: TaskCard): boolean {
  const same =
    "position BETWEEN :start AND :start + 999999 AND board = :board AND taskId = :taskId AND eventId = :eventId";
  const query = `SELECT 1 FROM cards WHERE ${same} UNION ALL SELECT 1 FROM deleted_cards WHERE ${same}
    UNION ALL SELECT 1 FROM deleted_cards WHERE (id = :id AND eventId = :eventId) OR id = :ideaId`;
  return store.sql(query).get({ id, start: positionAt(at), board, taskId, eventId, ideaId }) !== undefined;
}

const isReview = ({ code }: { code?: string | null }) => code === "review" || code === SENT_FOR_REVIEW.code;

const SPLIT_TASKS = `SELECT taskId FROM cards WHERE code = '${SPLIT.code}' AND board = ?`;

export function kanbanSource(suite: Suite, board: WatchedBoard): Source {
  const { team } = suite;
  const name = `kanban:${board.slug}`;
  let collected: Tasks | undefined;
  let problems: Problem[] = [];

  // A profile that was deleted while `include` left it out is no longer called hidden, but nobody asked for it.
  const isBack = (agent: string) =>
    !team.isHidden(agent) && (team.isProfile(agent) || team.settings.agents.include.length === 0);

  /** Whether this is an idea's task, and work that was split off it, or off an earlier round's, is still open. */
  function goesOn({ id, key }: Task): boolean {
    const idea = ideaOfTask(key);
    const open = board.snapshot.current().value?.fingerprints;
    if (idea?.purpose !== "work" || !open?.size) return false;
    const rounds = readBoard(board, (reader) => reader.taskIdsByKeyStart(ideaTaskKey(idea.ideaId, "work", "")));
    return descendantsOf(board.path, rounds ?? [id]).some((child) => open.has(child));
  }

  /** The cards that these tasks add or change. */
  function changes({ store, now }: Round, tasks: Task[], { stateOf }: Tasks) {
    const cardsOf = (task: Task) =>
      taskCards(task, stateOf(task).list === "needsYou" ? task.stop?.eventId : undefined).map((card) => ({
        task,
        card,
      }));
    return tasks.flatMap(cardsOf).flatMap(({ task, card }) => {
      // A board restored from a backup uses event ids again.
      const id = digest(name, card.taskId ?? null, card.first.id, card.first.at);
      const earlier = findCard(store, id);
      const wasSplit = earlier?.code === SPLIT.code;
      if (card.code === "completed" && earlier?.code !== card.code && goesOn(task)) Object.assign(card, SPLIT);
      else if (wasSplit) card.at = now;
      const at = Math.min(card.at || now, now);
      card.agent = team.currentName(card.agent, at);
      const isSameEvent =
        earlier?.eventId === card.eventId && (at !== card.at || at <= timeOf(earlier ?? { position: 0 }));
      // Who is to review a task can change with no new event.
      const isKnown = isSameEvent
        ? !(earlier && isReview(earlier) && earlier.code !== card.code)
        : isTold(store, id, card);
      if (isKnown || team.isHidden(card.agent) || (earlier && at < timeOf(earlier) - 1000)) return [];
      const sessionId = team.isProfile(card.agent) ? card.sessionId : null;
      return { card: { ...card, id, at, sessionId }, earlier };
    });
  }

  function save(round: Round, tasks: Task[], index: Tasks): void {
    for (const { card, earlier } of changes(round, tasks, index)) {
      const isSettled = earlier && isReview(earlier) && card.code === SENT_FOR_REVIEW.code;
      saveCard(round.store, card, {
        earlier,
        news: earlier?.code !== card.code && !isSettled && round.isNews(card.at),
      });
    }
  }

  return {
    name,
    problems: () => problems,
    collect(round) {
      const index = currentTasks(suite);
      if (index === collected) return "caught-up";
      const current = board.snapshot.current();
      const cursor = readCursor<BoardCursor>(round.store, name);
      problems = readingProblems(null, current);
      if (current.error) return "unreadable";
      if (cursor && current.state === "empty")
        problems = [{ agent: null, message: `${board.path} is missing. Its tasks make no cards until it is back.` }];
      const names = [...team.roster().profiles.map((profile) => profile.name), ...team.settings.agents.exclude];
      const hidden = [...new Set(names)].filter((agent) => team.isHidden(agent));
      let batch: ReturnType<typeof nextBatch> | undefined;
      try {
        batch = current.value?.lastEvent ? readBoard(board, (reader) => nextBatch(reader, cursor, isBack)) : undefined;
      } catch (error) {
        problems = [{ agent: null, message: `${board.path} cannot be read: ${messageOf(error)}.` }];
        return "unreadable";
      }
      if (batch?.last) {
        round.write(() => {
          save(round, batch.tasks, index);
          saveCursor(round.store, name, { ...batch.last, hidden });
        });
        return "more";
      }
      const reviews = (current.value?.open ?? []).filter(
        ({ status, events }) => status === "review" || events.at(-1)?.kind === "review_requested",
      );
      const splitIds = round.store.read(() => round.store.sql<string>(SPLIT_TASKS).pluck().all(board.slug));
      const readSplit = (reader: BoardReader) => splitIds.flatMap((id) => reader.task(id) ?? []);
      const unsettled = [...reviews, ...((current.value && splitIds[0] && readBoard(board, readSplit)) || [])];
      if (round.store.read(() => changes(round, unsettled, index)).length > 0)
        round.write(() => save(round, unsettled, index));
      collected = index;
      return "caught-up";
    },
  };
}

import type { Reading } from "@standup/shared/hermes/cached-read.ts";
import { type BoardReader, type EventMark, readBoard } from "@standup/shared/hermes/kanban-db.ts";
import { readingProblems, type WatchedBoard } from "@standup/shared/hermes/team.ts";
import { messageOf, type Problem } from "@standup/shared/model/errors.ts";
import { readCursor, saveCursor } from "@standup/shared/server/cursors.ts";
import { digest } from "@standup/shared/server/digest.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { taskCards } from "../../model/task-cards.ts";
import { findCard, saveCard, tellsEvent } from "../card-writes.ts";
import type { Round, Source } from "./source.ts";

const BATCH = 50;

function nextBatch(reader: BoardReader, cursor: EventMark | undefined) {
  const [atCursor] = cursor ? reader.storyEventsAfter(cursor.id - 1, 1) : [];
  // Another event at the cursor means the board was replaced or pruned. Starting over doubles nothing.
  const intact = cursor && JSON.stringify(atCursor) === JSON.stringify(cursor);
  const events = reader.storyEventsAfter(intact ? cursor.id : 0, BATCH);
  const tasks = [...new Set(events.map(({ taskId }) => taskId))].flatMap((id) => reader.task(id) ?? []);
  return { cards: tasks.flatMap(taskCards), cursor: events.at(-1) };
}

export function kanbanSource({ team }: Suite, board: WatchedBoard): Source {
  const name = `kanban:${board.slug}`;
  let collected: Reading<unknown> | undefined;
  let problems: Problem[] = [];

  function save({ store, now, isNews }: Round, cards: ReturnType<typeof taskCards>): void {
    for (const { first, ...card } of cards) {
      // A board restored from a backup uses event ids again.
      const id = digest(name, card.taskId ?? null, first.id, first.at);
      const earlier = findCard(store, id);
      if (team.isHidden(card.agent) || (earlier?.eventId ?? 0) >= (card.eventId ?? 0)) continue;
      // Pruning may have taken the first events of a story that is already told.
      if (tellsEvent(store, card)) continue;
      const at = Math.min(card.at || now, now);
      const sessionId = team.isProfile(card.agent) ? card.sessionId : null;
      saveCard(store, { ...card, id, at, sessionId }, { earlier, news: earlier?.label !== card.label && isNews(at) });
    }
  }

  return {
    name,
    problems: () => problems,
    collect(round) {
      const current = board.snapshot.current();
      if (current === collected) return "caught-up";
      problems = readingProblems(null, current);
      if (current.error) return "unreadable";
      const cursor = readCursor<EventMark>(round.store, name);
      let batch: ReturnType<typeof nextBatch> | undefined;
      try {
        batch = current.value?.lastEvent ? readBoard(board, (reader) => nextBatch(reader, cursor)) : undefined;
      } catch (error) {
        problems = [{ agent: null, message: `${board.path} cannot be read: ${messageOf(error)}.` }];
        return "unreadable";
      }
      if (!batch?.cursor) {
        collected = current;
        return "caught-up";
      }
      round.write(() => {
        save(round, batch.cards);
        saveCursor(round.store, name, batch.cursor);
      });
      return "more";
    },
  };
}

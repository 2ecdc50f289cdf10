import type { Reading } from "@standup/shared/hermes/cached-read.ts";
import { allOf, type ClosedGoals, NO_GOALS, type StoredGoal } from "@standup/shared/hermes/goal-table.ts";
import { isAtRest, stateStamp } from "@standup/shared/hermes/saved-state.ts";
import type { StateSnapshot } from "@standup/shared/hermes/state-db.ts";
import { type Agent, stateProblems } from "@standup/shared/hermes/team.ts";
import type { Problem } from "@standup/shared/model/errors.ts";
import { readCursor, saveCursor } from "@standup/shared/server/cursors.ts";
import { ASKS, goalCard, MOVED_ON, REPLIED } from "../../model/goal-card.ts";
import { type CardRow, draftOf, findCard, SELECT_ROWS, wasCollected } from "../card-rows.ts";
import { saveCard } from "../card-writes.ts";
import type { Round, Source } from "./source.ts";

const BATCH = 50;

/** A card asks for the user only for as long as its goal does. */
function updateAsks({ store, write }: Round, agent: Agent, goals: StoredGoal[]): void {
  const waiting = new Map(goals.filter(({ group }) => group === "waiting").map((goal) => [goal.stopId, goal]));
  const asking = `${SELECT_ROWS} WHERE agent = ? AND source = 'goal' AND outcome = 'needs-you' AND muted = 0`;
  const changes = () => [
    ...store
      .sql<CardRow>(asking)
      .all(agent.name)
      .flatMap((card) => {
        const goal = waiting.get(card.id);
        return goal?.repliedAt === null ? [] : { card, kind: goal ? REPLIED : MOVED_ON };
      }),
    ...[...waiting].flatMap(([id, { repliedAt, chat }]) => {
      // A reply that was pruned with its chat was still a reply.
      const card = repliedAt === null ? findCard(store, id) : undefined;
      return card && (card.code === MOVED_ON.code || (card.code === REPLIED.code && chat)) ? { card, kind: ASKS } : [];
    }),
  ];
  if (store.read(changes).length === 0) return;
  write(() => {
    for (const { card, kind } of changes())
      saveCard(store, { ...draftOf(card), ...kind }, { earlier: card, news: false });
  });
}

/** A new card, or the true one in place of a win that an earlier release gave without evidence. */
function changeFor({ store, now, isNews }: Round, goal: StoredGoal) {
  const told = goalCard(goal, now);
  if (!told) return [];
  const card = { ...told, id: goal.stopId, at: Math.min(told.at, now) };
  const earlier = findCard(store, card.id);
  const isNeeded = earlier
    ? earlier.outcome === "success" && card.outcome !== "success"
    : !wasCollected(store, card.id);
  return isNeeded ? [{ card, earlier, news: !earlier && isNews(card.at) }] : [];
}

export function goalSource(agent: Agent): Source {
  const handled = new Set<string>();
  let reading: Reading<StateSnapshot> | undefined;
  let queue: StoredGoal[] = [];
  let handledDone: ClosedGoals | undefined;
  let problems: Problem[] = [];
  return {
    name: `goals:${agent.key}`,
    problems: () => problems,
    collect(round) {
      const { store, write } = round;
      const current = agent.state.current();
      if (current !== reading) {
        const { open, done } = current.value?.goals ?? NO_GOALS;
        if (current.state === "ok") updateAsks(round, agent, open);
        reading = current;
        queue = [...open, ...(done === handledDone ? [] : allOf(done))].filter(
          ({ stop, fingerprint }) => stop !== null && !handled.has(fingerprint),
        );
        problems = stateProblems(agent.name, current);
      }
      if (queue.length === 0) {
        handledDone = current.value?.goals.done;
        return current.error ? "unreadable" : "caught-up";
      }
      const batch = queue.slice(0, BATCH);
      const changes = () => batch.flatMap((goal) => changeFor(round, goal));
      if (store.read(changes).length > 0) {
        write(() => {
          for (const { card, ...options } of changes()) saveCard(store, card, options);
        });
      }
      for (const { fingerprint } of batch) handled.add(fingerprint);
      queue = queue.slice(BATCH);
      return "more";
    },
  };
}

/** Leaves a database alone for as long as it is as an earlier process found it, which collected all of it. */
export function unlessCollected(source: Source, agent: Agent): Source {
  let collectedAs: string | undefined;
  let begun: { stamp: string; isToSave: boolean } | undefined;
  return {
    ...source,
    collect(round) {
      if (!begun) {
        const stamp = stateStamp(agent);
        collectedAs ??= readCursor<string>(round.store, source.name);
        if (stamp === collectedAs) return "caught-up";
        begun = { stamp, isToSave: isAtRest(agent) };
      }
      const state = source.collect(round);
      if (state === "caught-up" && begun.isToSave && source.problems().length === 0) {
        round.write(() => saveCursor(round.store, source.name, begun?.stamp));
        begun.isToSave = false;
      }
      return state;
    },
  };
}

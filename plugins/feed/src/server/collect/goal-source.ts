import { statSync } from "node:fs";
import { type Reading, signatureOf } from "@standup/shared/hermes/cached-read.ts";
import { databaseFiles } from "@standup/shared/hermes/read-only.ts";
import { distinctGoals, type StateSnapshot, type StoredGoal, statePath } from "@standup/shared/hermes/state-db.ts";
import { type Agent, stateProblems } from "@standup/shared/hermes/team.ts";
import type { Problem } from "@standup/shared/model/errors.ts";
import { SECOND } from "@standup/shared/model/time.ts";
import { readCursor, saveCursor } from "@standup/shared/server/cursors.ts";
import { digest } from "@standup/shared/server/digest.ts";
import { goalCard } from "../../model/goal-card.ts";
import { hasCard, saveCard } from "../card-writes.ts";
import type { Source } from "./source.ts";

const BATCH = 50;
const SETTLED = 2 * SECOND;

// From the record's own fields, so a compression copy or a change in our rules makes no second card.
const cardId = ({ id, record }: StoredGoal) =>
  digest("goal", id, record.last_turn_at, record.status, record.paused_reason);

export function goalSource(agent: Agent): Source {
  const handled = new WeakSet<StoredGoal["record"]>();
  let reading: Reading<StateSnapshot> | undefined;
  let queue: StoredGoal[] = [];
  let problems: Problem[] = [];
  return {
    name: `goals:${agent.name}`,
    problems: () => problems,
    collect({ store, now, isNews, write }) {
      const current = agent.state.current();
      if (current !== reading) {
        reading = current;
        queue = distinctGoals(current.value).filter(({ stop, record }) => stop !== null && !handled.has(record));
        problems = stateProblems(agent.name, current);
      }
      if (queue.length === 0) return current.error ? "unreadable" : "caught-up";
      const batch = queue.slice(0, BATCH);
      const unseen = store.read(() => batch.filter((goal) => goal.stop !== "user" && !hasCard(store, cardId(goal))));
      if (unseen.length > 0) {
        write(() => {
          for (const goal of unseen) {
            const card = goalCard(goal, now);
            const id = cardId(goal);
            if (card && !hasCard(store, id))
              saveCard(store, { ...card, id, at: Math.min(card.at, now) }, { news: isNews(card.at) });
          }
        });
      }
      for (const { record } of batch) handled.add(record);
      queue = queue.slice(BATCH);
      return "more";
    },
  };
}

/** For a command, which has no cache of its own: leaves a database unopened if an earlier run collected all of it. */
export function unlessCollected(source: Source, agent: Agent): Source {
  const files = databaseFiles(statePath(agent.home));
  let signature: string | undefined;
  let settled = false;
  return {
    ...source,
    collect(round) {
      if (signature === undefined) {
        const current = signatureOf(files);
        if (readCursor(round.store, source.name) === current) return "caught-up";
        signature = current;
        const written = files.map((file) => statSync(file, { throwIfNoEntry: false })).filter((stats) => stats?.size);
        settled = written.every((stats) => (stats?.mtimeMs ?? 0) < Date.now() - SETTLED);
      }
      const state = source.collect(round);
      if (state === "caught-up" && settled && source.problems().length === 0) {
        round.write(() => saveCursor(round.store, source.name, signature));
        settled = false;
      }
      return state;
    },
  };
}

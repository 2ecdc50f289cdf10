import { existsSync } from "node:fs";
import { checkedInAt, type StoredGoal } from "@standup/shared/hermes/goal-table.ts";
import { ifPossible, type Store } from "@standup/shared/server/store.ts";

/** Hermes prunes chats and keeps their goals, so a reply is noted while it can be seen, and recalled when it cannot. */
export function keptReplies(store: Store): (goals: StoredGoal[]) => StoredGoal[] {
  const noted = new Map<string, number | null>();

  function note(goals: StoredGoal[]): void {
    // Without waiting for another writer: what is not noted now is at the next change.
    store.write(() => {
      for (const goal of goals) {
        if (goal.repliedAt === null) store.sql("DELETE FROM goal_replies WHERE goalId = ?").run(goal.id);
        else store.sql("REPLACE INTO goal_replies VALUES (?, ?, ?)").run(goal.id, checkedInAt(goal), goal.repliedAt);
      }
    }, 0);
  }

  function recall(goal: StoredGoal): number | null {
    const query = "SELECT repliedAt FROM goal_replies WHERE goalId = ? AND askedAt = ?";
    return store.sql<number>(query).pluck().get(goal.id, checkedInAt(goal)) ?? null;
  }

  return (goals) => {
    const waiting = goals.filter(({ group }) => group === "waiting");
    const keyOf = (goal: StoredGoal) => `${goal.id}@${checkedInAt(goal)}`;
    const known = (goal: StoredGoal) => noted.get(keyOf(goal)) ?? null;
    ifPossible(() => {
      const unknown = waiting.filter((goal) => !noted.has(keyOf(goal)) || goal.chat === null);
      // A listing with nothing to note creates no store.
      if (unknown.length > 0 && existsSync(store.path))
        store.read(() => unknown.map((goal) => noted.set(keyOf(goal), recall(goal))));
      const changed = waiting.filter((goal) => goal.chat && goal.repliedAt !== known(goal));
      if (changed.length > 0) note(changed);
      for (const goal of changed) noted.set(keyOf(goal), goal.repliedAt);
    });
    return goals.map((goal) =>
      goal.group === "waiting" && goal.chat === null && known(goal) ? { ...goal, repliedAt: known(goal) } : goal,
    );
  };
}

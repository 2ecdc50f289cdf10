import type { Goal, GoalDetail } from "@standup/goals-page/model/goal.ts";
import type { GoalList } from "@standup/goals-page/server/goal-list.ts";
import type { Item } from "@standup/shared/model/status.ts";
import type { StatusScreen } from "@standup/shared/standup/status-view.ts";
import { expect } from "vitest";
import { inProcess } from "../in-process.ts";
import { testHome } from "../records/test-home.ts";

export const ASKS = "Work is on hold until the owner picks one of the two hosting plans.";
export const IMPOSSIBLE = "The named bucket was deleted last year, so nothing can be restored.";
export const QUESTION = "Which region should the bucket be in?";

/** A scratch home behind the Goals routes, on a clock that the test can move. */
export function goalsHome(home = testHome()) {
  let ahead = 0;
  const now = () => Date.now() + ahead;
  const { call, request, logged } = inProcess(home, { now });
  const route = (path: string, body?: unknown) => call(`goals-page/${path}`, body);
  const list = (query = ""): Promise<GoalList> => route(`goals?${query}`);

  return {
    home,
    route,
    call,
    request,
    logged,
    list,
    now,
    passTime(length: number): void {
      ahead += length;
    },
    status: (query = ""): Promise<StatusScreen> => route(`status?${query}`),
    mark: ({ id, occurrence }: Item, until?: string) => route("marks", { id, occurrence, until }),
    /** The detail of the one goal that there is. */
    async onlyGoal(): Promise<GoalDetail> {
      const { goals } = await list();
      expect(goals).toHaveLength(1);
      return route(`goals/${goals[0]?.id}`);
    },
  };
}

export const codesOf = ({ attention }: Goal) => attention.map(({ code }) => code);
export const titlesOf = (items: Item[]) => items.map(({ title }) => title);
export const namesOf = (agents: { name: string }[]) => agents.map(({ name }) => name);

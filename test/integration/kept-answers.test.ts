import { HOUR } from "@standup/shared/model/time.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inProcess } from "../in-process.ts";
import { stopped } from "../records/goal-record.ts";
import type { StateDb } from "../records/state-db.ts";
import { testHome } from "../records/test-home.ts";
import { now } from "../records/time.ts";
import { ASKS, IMPOSSIBLE } from "./goals-home.ts";

const ROUTES = ["goals?cleared=true", "goals?q=export+the", "goals?q=renamed", "goals?attention=any", "status"];

const CHANGES: ((state: StateDb, chat: string, step: number) => unknown)[] = [
  (state, chat, step) => state.setGoal(chat, { goal: `Move the export ${step}` }),
  (state, chat) => state.updateGoal(chat, stopped.done(ASKS)),
  (state, chat) => state.updateGoal(chat, stopped.done(IMPOSSIBLE)),
  (state, chat) => state.updateGoal(chat, stopped.outOfTurns()),
  (state, chat) => state.updateGoal(chat, { status: "cleared" }),
  (state, chat) => state.addMessage(chat, { content: "Take the first plan.", timestamp: now() }),
  (state, chat) => state.addAnswer(chat),
  (state, chat) => state.addCall(chat, "clarify", { question: "Which region?" }),
  (state, chat, step) => {
    state.updateSession(chat, { title: `Renamed ${step}` });
    state.addAnswer(chat);
  },
];

test("a service that has followed every change answers as one that has just started", async () => {
  const step = fc.tuple(fc.nat(2), fc.nat(CHANGES.length - 1), fc.boolean());
  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 12 }), async (steps) => {
    const home = testHome();
    const chats = ["default", "default", "coder"].map((agent) => {
      const state = home.state(agent);
      return { state, id: state.addGoal({ goal: "Audit the export" }).sessionId };
    });
    let time = Date.now();
    const answers = ({ call }: ReturnType<typeof inProcess>) =>
      Promise.all(ROUTES.map((route) => call(`goals-page/${route}`)));
    const following = inProcess(home, { now: () => time });
    for (const [index, [chat, change, hoursPass]] of steps.entries()) {
      await answers(following);
      const { state, id } = chats[chat] as (typeof chats)[number];
      CHANGES[change]?.(state, id, index);
      if (hoursPass) time += 3 * HOUR;
      const fresh = inProcess(home, { now: () => time });
      expect(byTheMinute(await answers(following))).toEqual(byTheMinute(await answers(fresh)));
      fresh.app.close();
    }
  });
  await fc.assert(property, { seed: 15, numRuns: 8, endOnFailure: true });
}, 60_000);

/** So that a working agent's page does not refetch for each message, its last activity is only that exact. */
const byTheMinute = (answers: unknown) =>
  JSON.parse(JSON.stringify(answers), (key, value) => (key === "lastActivityAt" ? value?.slice(0, 16) : value));

import { answer, asReply, type ChatAddress, chatState, say, stopGoal } from "../hermes/speak.ts";
import type { Agent } from "../hermes/team.ts";
import { lastSaid } from "../hermes/transcript.ts";
import type { Prompt } from "../model/chat-turn.ts";
import type { Details } from "../model/details.ts";
import { messageOf, StandupError } from "../model/errors.ts";
import { type GoalRecord, waitsOnWork } from "../model/goal-record.ts";
import { clip } from "../model/text.ts";
import { MINUTE } from "../model/time.ts";
import type { Suite } from "../server/suite.ts";
import type { Action } from "./source.ts";

const REPEAT_WITHIN = 10 * MINUTE;
const GOAL_LIMIT = 4000;
const UNJUDGED =
  " With streaming on, this Hermes release does not check a goal after a turn, so it will not go on by itself.";

/** What can be done in one chat. Each action finds out afresh who has the chat. */
export function chatActions(suite: Suite, agent: Agent, sessionId: string) {
  const chat: ChatAddress = { context: suite.team.context, agent, sessionId };

  async function deliver(words: string, done: string, goal?: GoalRecord): Promise<string> {
    // A resume also refills the turn budget, which a goal that is under way should keep.
    const resume = goal !== undefined && (goal.status !== "active" || Boolean(goal.waiting_until) || waitsOnWork(goal));
    const { stored, unjudged } = await say(chat, words, resume);
    const outcome = stored ? done : "Hermes took it, but it has not shown up in the chat yet.";
    return outcome + (goal && unjudged ? UNJUDGED : "");
  }

  /** Where nothing new was asked, the same words again can only be a retry. */
  const reply =
    ({ isAsked, goal }: { isAsked: boolean; goal?: GoalRecord }): Action =>
    async ({ text }) => {
      const { lastReply } = await chatState(chat);
      if (!isAsked && lastReply?.text.trim() === asReply(text).trim() && Date.now() < lastReply.at + REPEAT_WITHIN)
        throw new StandupError("conflict", `${agent.name} already has this reply, so it was not sent again.`);
      return deliver(text, `${agent.name} has your reply.`, goal);
    };

  return {
    reply,
    answer:
      (question: Prompt): Action =>
      async ({ text }) => {
        await answer(chat, question, text);
        return `${agent.name} has your answer.`;
      },
    continue:
      (goal?: GoalRecord): Action =>
      () => {
        const subject = goal ? `the goal: ${clip(goal.goal, GOAL_LIMIT)}` : "my last message.";
        return deliver(`Continue with ${subject}`, `${agent.name} is on it again.`, goal);
      },
    pause: (async (_input, onSpawn) => {
      await stopGoal(chat, "pause", onSpawn);
      return "The goal is paused. A turn that is under way will finish.";
    }) satisfies Action,
    clear: (async (_input, onSpawn) => {
      await stopGoal(chat, "clear", onSpawn);
      return "The goal is cleared.";
    }) satisfies Action,
    details(): Partial<Details> {
      try {
        return { said: lastSaid(agent, sessionId) };
      } catch (error) {
        return { facts: [["Messages", `They cannot be read just now: ${messageOf(error)}`]] };
      }
    },
  };
}

import type { Suite } from "@standup/shared/server/suite.ts";
import { chatActions } from "@standup/shared/standup/chat-actions.ts";
import { chatWay } from "@standup/shared/standup/chat-way.ts";
import type { Description } from "@standup/shared/standup/source.ts";
import { goalMoves, stepByHand, stepHere } from "../model/next-step.ts";
import type { JudgedGoal } from "./goal-view.ts";

/** What the user can do about a goal from here, or else where and how. */
export function goalControls(suite: Suite, goal: JudgedGoal): Pick<Description, "actions" | "nextStep" | "details"> {
  const { stored, flags } = goal;
  const agent = suite.team.agent(stored.agent);
  if (!agent) return { actions: {}, nextStep: "" };
  const way = chatWay(suite, agent, stored.sessionId);
  const chat = chatActions(suite, agent, stored.sessionId);
  const isAsked = goal.section === "waiting";
  const all = {
    reply: chat.reply({ isAsked, goal: stored.record }),
    continue: chat.continue(stored.record),
    pause: chat.pause,
    clear: chat.clear,
  };
  const situation = { ...stored, isAsked, flag: flags[0]?.code, hasChat: stored.chat !== null };
  return {
    actions: way.open ? Object.fromEntries(goalMoves(situation).map((name) => [name, all[name]])) : {},
    nextStep: way.open ? stepHere(situation) : `${stepByHand(situation, way.where)} ${way.remedy}`.trim(),
    details: chat.details,
  };
}

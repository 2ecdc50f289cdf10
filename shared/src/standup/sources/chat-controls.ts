import type { Agent } from "../../hermes/team.ts";
import type { ChatWait } from "../../model/agent-condition.ts";
import type { Suite } from "../../server/suite.ts";
import { chatActions } from "../chat-actions.ts";
import { chatWay, type Way } from "../chat-way.ts";
import type { Action, Description } from "../source.ts";

type Offer = Pick<Description, "actions" | "nextStep">;

/** An offer holds only while the way into the chat is open. Without it the user is told what to do by hand. */
const offered = (way: Way, offer: Offer, byHand: string): Offer =>
  way.open ? offer : { actions: {}, nextStep: `${byHand} ${way.remedy}`.trim() };

/** A goal that waits in the same chat is told as part of this item, so the reply is its answer too. */
function lateReply(suite: Suite, agent: Agent, chatId: string): Action {
  return (input, onSpawn) => {
    const waiting = agent.state
      .current()
      .value?.goals.open.find(
        ({ sessionId, group, repliedAt }) => sessionId === chatId && group === "waiting" && repliedAt === null,
      );
    return chatActions(suite, agent, chatId).reply({ isAsked: true, goal: waiting?.record })(input, onSpawn);
  };
}

export function waitControls(suite: Suite, agent: Agent, { place, prompt, state }: ChatWait, byHand: string) {
  const { answer, details } = chatActions(suite, agent, place.id);
  const isQuestion = prompt.kind === "question";
  const way = chatWay(suite, agent, place.id);
  // Nothing here approves a command or takes a password. A terminal that asks is open, even one that left no note.
  const isOutOfReach = state === "open" && (!isQuestion || (place.audience !== "platform" && way.owner === null));
  if (!place.id || isOutOfReach) return { actions: {}, nextStep: byHand, details };
  const late = isQuestion
    ? "Reply, and the agent takes the matter up again."
    : "The command was not run, and cannot be approved from here. Tell the agent what to do instead.";
  const offer =
    state === "open" && way.owner !== null
      ? { actions: { reply: answer(prompt) }, nextStep: "Reply, and the agent goes on." }
      : { actions: { reply: lateReply(suite, agent, place.id) }, nextStep: late };
  return { ...offered(way, offer, byHand), details };
}

export function unansweredControls(suite: Suite, agent: Agent, chatId: string, byHand: string) {
  const chat = chatActions(suite, agent, chatId);
  const actions = { continue: chat.continue(), reply: lateReply(suite, agent, chatId) };
  const offer = { actions, nextStep: "Continue, and the agent takes your message up again." };
  return { ...offered(chatWay(suite, agent, chatId), offer, byHand), details: chat.details };
}

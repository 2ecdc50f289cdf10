import { statePath } from "../../hermes/state-db.ts";
import { storedChat } from "../../hermes/stored-chat.ts";
import type { Agent } from "../../hermes/team.ts";
import type { ChatWait, Condition, Place, Unanswered } from "../../model/agent-condition.ts";
import type { Audience } from "../../model/chat-turn.ts";
import { platformName } from "../../model/gateway.ts";
import { MINUTE } from "../../model/time.ts";
import type { Suite } from "../../server/suite.ts";
import { memo, oncePer } from "../../system/memo.ts";
import { chatActions } from "../chat-actions.ts";
import { openableChat, waysVersion } from "../chat-way.ts";
import { chatService, conditionsOf, stateHasGone } from "../conditions.ts";
import { joined } from "../each-agent.ts";
import { type Finding, type ItemSource, readingOf, type SourceReading } from "../source.ts";
import { unansweredControls, waitControls } from "./chat-controls.ts";

const chatItemId = ({ key }: Agent, chatId = "") => `chat:${key}:${chatId}`;

const UNNAMED: Record<Audience, string> = {
  cron: "a cron job",
  worker: "a kanban task",
  helper: "a delegated task",
  platform: "a chat",
  terminal: "a chat",
  program: "a chat",
};

const nameOf = ({ name, audience }: Place) => name ?? UNNAMED[audience];

function whereIs(place: Place): string {
  const { audience, source, room, thread, name } = place;
  const titled = name ? ` “${name}”` : "";
  if (audience !== "platform") return `the terminal or window that has the chat${titled}`;
  return `the ${platformName(source)} chat${room ? ` “${room}”` : titled}${thread ? `, thread ${thread}` : ""}`;
}

const LABELS = {
  question: { open: "Question", "timed-out": "Question timed out", "cut-off": "Question cut off" },
  approval: { open: "Approval needed", "timed-out": "Approval timed out", "cut-off": "Approval cut off" },
  sudo: { open: "Password needed", "timed-out": "Password timed out", "cut-off": "Password cut off" },
};

function nextStepOf({ place, prompt: { kind }, state }: ChatWait): string {
  const where = whereIs(place);
  if (state !== "open" && kind === "question") return `The agent stopped waiting. Write your answer in ${where}.`;
  if (state !== "open") return `The command was not run. In ${where}, tell the agent to try again or to leave it.`;
  if (kind === "question") return `Answer it in ${where}.`;
  if (kind === "sudo") return `Type the sudo password in ${where}.`;
  return place.audience === "platform" ? `Send /approve or /deny in ${where}.` : `Approve or deny it in ${where}.`;
}

function waitFinding(suite: Suite, agent: Agent, wait: ChatWait): Finding {
  const { place, prompt, state, why } = wait;
  const lines = [
    prompt.kind === "question" ? prompt.text : `$ ${prompt.text}`,
    prompt.choices.length > 0 && `Choices: ${prompt.choices.join(" / ")}`,
    why && `Hermes asks because of: ${why}`,
    `Asked in ${whereIs(place)}.`,
  ];
  return {
    list: "needsYou",
    id: chatItemId(agent, place.id),
    agent: agent.name,
    code: `${prompt.kind}-${state}`,
    at: prompt.at,
    // The same whether open or timed out, so the user is told once. Some providers use a call's id again.
    occurrence: prompt.kind === "question" ? `${prompt.call}@${prompt.at}` : prompt.call,
    notBefore: prompt.at,
    ...(state === "cut-off" ? { stoppedBy: [`chats:${agent.name}`] } : { stops: [chatService(agent.name, place.id)] }),
    describe: () => ({
      source: "chat",
      title: prompt.text,
      label: LABELS[prompt.kind][state],
      evidence: lines.filter(Boolean).join("\n"),
      links: { sessionId: openableChat(suite, agent, place.id) },
      ...waitControls(suite, agent, wait, nextStepOf(wait)),
    }),
  };
}

function unansweredFinding(suite: Suite, agent: Agent, { place, message, at, failure }: Unanswered): Finding {
  return {
    list: "attention",
    id: chatItemId(agent, place.id),
    agent: agent.name,
    code: "message-unanswered",
    at,
    occurrence: `message@${message.id}`,
    stoppedBy: failure ? [`model:${agent.name}`, `chats:${agent.name}`] : [`chats:${agent.name}`],
    describe: () => ({
      source: "chat",
      title: message.text,
      label: "Message unanswered",
      evidence: failure ? `The turn failed: ${failure.message}` : "The gateway ended before it had answered.",
      links: { sessionId: openableChat(suite, agent, place.id) },
      ...unansweredControls(suite, agent, place.id, `Send it again in ${whereIs(place)}.`),
    }),
  };
}

/** A chat in which nothing waits, so that its panel can follow the agent after a reply. */
function settledFinding(suite: Suite, agent: Agent, chatId: string): Finding | undefined {
  const chat = storedChat(agent, chatId);
  if (!chat) return undefined;
  return {
    list: "attention",
    id: chatItemId(agent, chatId),
    agent: agent.name,
    code: "chat-settled",
    at: chat.lastMessageAt ?? 0,
    occurrence: "settled",
    describe: () => ({
      source: "chat",
      title: chat.title ?? "A chat",
      label: "Chat",
      evidence: "",
      links: { sessionId: openableChat(suite, agent, chatId) },
      nextStep: "",
      actions: {},
      details: chatActions(suite, agent, chatId).details,
    }),
  };
}

function readAgent(
  suite: Suite,
  agent: Agent,
  { waits, unanswered, activities }: Condition,
  unreadable: boolean,
): SourceReading {
  return readingOf({
    items: [
      ...waits.map((wait) => waitFinding(suite, agent, wait)),
      ...unanswered.map((one) => unansweredFinding(suite, agent, one)),
    ],
    activities: activities.map(({ place, state, at }) => ({
      agent: agent.name,
      kind: "chat",
      title: nameOf(place),
      working: Number(state === "working"),
      at: at || null,
      chatId: place.id,
      halted: state === "held" ? "waiting" : state === "dead" ? "interrupted" : undefined,
    })),
    unreadable: unreadable ? [chatItemId(agent)] : [],
  });
}

// By the minute, so that pages do not refetch for each message of a working agent.
const shownOf = oncePer(({ waits, unanswered, activities }: Condition) =>
  JSON.stringify([
    waits,
    unanswered,
    activities.map((each) => JSON.stringify({ ...each, at: Math.floor(each.at / MINUTE) })).sort(),
  ]),
);

const withoutDatabase = oncePer((agent: Agent) => {
  const message = `${statePath(agent.home)} is missing. Restore it, or start a chat with this agent to begin a new one.`;
  return readingOf({ unreadable: [chatItemId(agent)], problems: [{ agent: agent.name, message }] });
});

export function chatSource(suite: Suite): ItemSource {
  const cacheOf = oncePer((_agent: Agent) => memo<SourceReading>());
  const whole = memo<SourceReading>();
  return {
    read(now) {
      const { profiles, conditions } = conditionsOf(suite).current(now);
      const readings = [...conditions].map(([agent, condition]) => {
        if (stateHasGone(suite, agent)) return withoutDatabase(agent);
        const unreadable = agent.state.current().error !== null;
        // With the ways, because what a goal or a chat offers depends on who has that chat.
        const inputs = [shownOf(condition), unreadable, waysVersion(suite, agent, profiles.get(agent.name))];
        return cacheOf(agent)(inputs, "", () => readAgent(suite, agent, condition, unreadable));
      });
      return whole(readings, "", () => joined(readings));
    },
    find(id) {
      const agent = suite.team.roster().agents.find((each) => id.startsWith(chatItemId(each)));
      return agent && settledFinding(suite, agent, id.slice(chatItemId(agent).length));
    },
  };
}

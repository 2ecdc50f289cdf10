import { setTimeout as sleep } from "node:timers/promises";
import { keepMarks } from "../model/chat-text.ts";
import type { Prompt } from "../model/chat-turn.ts";
import { isBusy, StandupError } from "../model/errors.ts";
import { maskAndClip, maskSecrets } from "../model/secrets.ts";
import { SECOND } from "../model/time.ts";
import { DASHBOARD_PREFIX } from "../model/user-message.ts";
import { type Owner, readOwners, SPEAKING_PLUGIN } from "./chat-owners.ts";
import { lastWords, refuseIfReadOnly, runHermes } from "./command.ts";
import { type DoorAnswer, knock, type Order, type Refusal } from "./door.ts";
import type { HermesContext } from "./profiles.ts";
import { ownerOrRunner } from "./runner.ts";
import { type ChatState, chatCommand, readChatState } from "./stored-chat.ts";
import type { Agent } from "./team.ts";

export interface ChatAddress {
  context: HermesContext;
  agent: Agent;
  sessionId: string;
}

const RUNNER_TURNOVER = 30 * SECOND;
const READ_BACK = 10 * SECOND;
const ECHO_LIMIT = 1500;

const REFUSALS: Record<Refusal, string> = {
  approval: "A command waits for your approval in this chat. Approve or deny it there first.",
  busy: "The agent is in the middle of a turn. Try again when it has answered, or pause its goal first.",
  closed: "The gateway that has this chat takes no replies. Restart it, or answer in the chat.",
  disconnected: "The gateway cannot reach this chat's platform. Try again when it is connected.",
  expired: "This chat is due for a reset, so Hermes would drop the message. Write in the chat to start a new one.",
  failed: "Hermes could not do it. Use the chat instead.",
  late: "Hermes was too slow to take it. Try again.",
  "no-question": "That question is no longer open. Read the chat again.",
  "not-here": "The gateway has moved on to a newer chat. Try again.",
  "not-permitted": "Replies through the gateway are off. Use the chat, or run: hermes-standup install --allow-replies",
  "not-ready": "The gateway is starting or stopping. Try again in a moment.",
  paused: "Hermes is paused, and starts no turn in a gateway's chat. Run `hermes resume` first.",
  question: "The agent has asked a question in this chat. Answer that first.",
  silent: "Hermes did not confirm it. Read the chat before you try again.",
  unauthorized: "The gateway no longer accepts this chat's user.",
};

function refusal(code: Refusal, cause?: string): StandupError {
  const kind = ["approval", "busy", "question", "no-question", "not-here"].includes(code) ? "conflict" : "unavailable";
  return new StandupError(kind, REFUSALS[code] + (cause ? ` The cause: ${maskAndClip(cause, 400)}` : ""));
}

/** What `probe` first gives within the time, or undefined. A locked database counts as not yet. */
async function within<T>(time: number, probe: () => T | undefined | Promise<T | undefined>): Promise<T | undefined> {
  for (const deadline = performance.now() + time; performance.now() < deadline; await sleep(50)) {
    try {
      const found = await probe();
      if (found) return found;
    } catch (error) {
      if (!isBusy(error)) throw error;
    }
  }
}

async function readBack({ agent, sessionId }: ChatAddress, shows: (state: ChatState) => boolean) {
  return within(READ_BACK, () => [readChatState(agent, sessionId)].find(shows));
}

export async function chatState(chat: ChatAddress): Promise<ChatState> {
  const state = await readBack(chat, () => true);
  if (!state) throw new StandupError("unavailable", `The chats of ${chat.agent.name} are locked. Try again.`);
  return state;
}

const ownerOf = ({ context, agent, sessionId }: ChatAddress) => readOwners(context.root, agent).get(sessionId);

function requirePlugin({ agent }: ChatAddress): void {
  if (!agent.plugins.current().value?.includes(SPEAKING_PLUGIN))
    throw new StandupError(
      "unavailable",
      `This needs the ${SPEAKING_PLUGIN} plugin, which ${agent.name} lacks. Run: hermes-standup install`,
    );
}

/** Undefined when it is worth another try: a runner's door is shut while it starts and while it ends. */
async function handTo(owner: Owner, sessionId: string, order: Order): Promise<DoorAnswer | undefined> {
  if (owner.kind === "terminal")
    throw new StandupError("conflict", "This chat is open in a terminal. Use that terminal, or close it.");
  if (owner.kind === "gateway" && !owner.permitted) return { refused: "not-permitted" };
  if (!owner.door) return { refused: "closed" };
  const answer = await knock(owner.door, sessionId, order);
  return answer.refused === "closed" && owner.kind === "runner" ? undefined : answer;
}

/** Hands the order to whoever has the chat. `unowned` says what to do when nobody does. */
async function send(chat: ChatAddress, order: Order, unowned: () => Promise<DoorAnswer | undefined> | DoorAnswer) {
  refuseIfReadOnly(chat.context.root);
  const answer = await within(RUNNER_TURNOVER, () => {
    const owner = ownerOf(chat);
    return owner ? handTo(owner, chat.sessionId, order) : unowned();
  });
  if (!answer || answer.refused) throw refusal(answer?.refused ?? "late", answer?.cause);
  return answer;
}

/** With the prefix, no words can be a command or pass for the "yes" that approves one. */
export const asReply = (words: string) => DASHBOARD_PREFIX + words;

const echoOf = (text: string) => keepMarks(maskAndClip(text, ECHO_LIMIT));

/** Starts a turn with the user's words. `stored` tells whether they have shown up in the chat. */
export async function say(chat: ChatAddress, words: string, resume: boolean) {
  const { context, agent, sessionId } = chat;
  const text = asReply(words);
  const order = { do: "say", text, echo: echoOf(text), resume } as const;
  const before = (await chatState(chat)).lastReply?.id;
  const { unjudged = false } = await send(chat, order, () => {
    requirePlugin(chat);
    return handTo(ownerOrRunner(context, agent, sessionId), sessionId, order);
  });
  return { unjudged, stored: Boolean(await readBack(chat, ({ lastReply }) => lastReply?.id !== before)) };
}

/** A gateway adds hints on further lines, and what was shown may be cut. */
const wasShown = ({ text }: Prompt, asked: string) =>
  text.includes(maskSecrets(asked).trim().split("\n")[0]?.slice(0, 100) ?? "");

/** Answers the question that was shown. A gateway puts several that were asked at once one after the other. */
export async function answer(chat: ChatAddress, shown: Prompt, words: string): Promise<void> {
  const ask = (order: Order) => send(chat, order, () => ({ refused: "no-question" }));
  const look = async () => (await ask({ do: "look" })).question;
  const isOpen = () =>
    chat.agent.state.current().value?.live.chats.some(({ open }) => open?.call === shown.call && open.at === shown.at);
  const give = ({ id }: { id: string }, echo: string | null) =>
    ask({ do: "answer", questionId: id, text: words, echo });

  // The question is stored just before it is put.
  const first = await within(SECOND, look);
  if (!first || !wasShown(shown, first.text) || !isOpen()) throw refusal("no-question");
  await give(first, echoOf(asReply(words)));
  await within(READ_BACK, async () => {
    const next = await look().catch(() => undefined);
    if (!isOpen()) return true;
    if (next && wasShown(shown, next.text)) await give(next, null);
  });
}

export async function stopGoal(chat: ChatAddress, step: "pause" | "clear", onSpawn: (pid: number) => void) {
  const { context, agent, sessionId } = chat;
  const status = step === "pause" ? "paused" : "cleared";
  await send(chat, { do: step, echo: `The goal was ${status} from the dashboard.` }, async () => {
    requirePlugin(chat);
    const result = await runHermes(context, chatCommand(step, sessionId), { profile: agent.name, onSpawn });
    return result.exitCode === 0 ? {} : { refused: "failed", cause: lastWords(result) };
  });
  if (!(await readBack(chat, ({ goal }) => goal?.status === status))) throw refusal("silent");
}

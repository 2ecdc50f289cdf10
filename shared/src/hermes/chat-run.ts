import { setTimeout as sleep } from "node:timers/promises";
import { waitsOnWork } from "../model/goal-record.ts";
import { HOUR, MINUTE, SECOND } from "../model/time.ts";
import { ChatHelper, type Payload } from "./chat-helper.ts";
import { gatewayChats } from "./chat-owners.ts";
import type { DoorAnswer, Order } from "./door.ts";
import type { HermesContext, Profile } from "./profiles.ts";
import { chatCommand, includesChat, readChatState } from "./stored-chat.ts";

// Less than a sender waits, so that nothing is delivered after it has given up.
const OPENING = 50 * SECOND;
const LOOK_EVERY = SECOND;
// Between two turns of a goal the helper is idle for a moment.
const QUIET_LOOKS = 3;
const LONGEST_PARKED = 2 * HOUR;
// After five minutes Hermes 0.19 stores an empty answer, which would pass for the user's.
const QUESTION_TIME = 5 * MINUTE - 5 * SECOND;
const NO_RESPONSE = "[user did not respond within 5m]";

/** A platform's chat keeps its tools. One is always named, because with none it would get all those of a terminal. */
const toolsOf = (platform: string | null) => (platform ? [`--toolsets-of=${platform}`, "--toolset=clarify"] : []);

interface Question {
  id: string;
  text: string;
  answer(text: string): unknown;
}

/** A chat that nobody else has open, continued by Hermes's helper for as long as its agent goes on. */
export class ChatRun {
  readonly ended: Promise<void>;
  readonly #context: HermesContext;
  readonly #profile: Profile;
  readonly #helper: ChatHelper;
  readonly #opened: Promise<unknown>;
  readonly #onMove: (sessionId: string) => void;
  #sessionId: string;
  /** The helper's own name for the chat. */
  #handle = "";
  #question: Question | undefined;
  #stopped: "pause" | "clear" | undefined;
  #hasSpoken = false;
  #orders = 0;
  #quietLooks = 0;
  #closing = false;

  /** `onMove` is told when compression gives the chat a new id. */
  constructor(context: HermesContext, profile: Profile, sessionId: string, onMove: (sessionId: string) => void) {
    [this.#context, this.#profile, this.#sessionId, this.#onMove] = [context, profile, sessionId, onMove];
    const { platform } = readChatState(profile, sessionId);
    const args = [...chatCommand("serve", sessionId), ...toolsOf(platform)];
    let exit = () => {};
    this.ended = new Promise((resolve) => {
      exit = resolve;
    });
    this.#helper = new ChatHelper(context, profile.name, args, {
      event: (type, payload) => void this.#event(type, payload).catch(() => {}),
      request: (method, params, respond) => this.#request(method, params, respond),
      exit,
    });
    const tooSlow = sleep(OPENING, undefined, { ref: false }).then(() => {
      throw new Error(`Hermes did not open the chat within ${OPENING / SECOND} seconds.`);
    });
    this.#opened = Promise.race([this.#open(), tooSlow]);
    void this.#opened
      .then(() => this.#follow(platform !== null))
      .catch(() => {})
      .finally(() => this.close());
  }

  async obey(order: Order): Promise<DoorAnswer> {
    this.#orders++;
    try {
      await this.#opened;
      return this.#closing ? { refused: "closed" } : await this.#carryOut(order);
    } finally {
      this.#orders--;
    }
  }

  close(): void {
    this.#closing = true;
    this.#helper.close();
  }

  async #open(): Promise<void> {
    await this.#helper.call("client.capabilities", { server_requests: true }).catch(() => {});
    // Built at once, so that a profile which cannot run fails before its goal is resumed.
    const resume = { session_id: this.#sessionId, eager_build: true };
    this.#handle = (await this.#helper.call("session.resume", resume)).session_id;
  }

  #call(method: string, params: Payload = {}): Promise<Payload> {
    return this.#helper.call(method, { session_id: this.#handle, ...params });
  }

  #goal(arg: "resume" | "pause" | "clear"): Promise<Payload> {
    return this.#call("command.dispatch", { name: "goal", arg });
  }

  async #isWorking(): Promise<boolean> {
    const { sessions } = await this.#helper.call("session.active_list");
    return sessions.some(({ status }: Payload) => status !== "idle");
  }

  async #carryOut(order: Order): Promise<DoorAnswer> {
    const question = this.#question;
    if (order.do === "look") return question ? { question: { id: question.id, text: question.text } } : {};
    if (order.do === "answer") {
      if (question?.id !== order.questionId) return { refused: "no-question" };
      this.#question = undefined;
      await question.answer(order.text);
    } else if (order.do === "say") {
      if (question) return { refused: "question" };
      if (this.#hasSpoken && (await this.#isWorking())) return { refused: "busy" };
      [this.#hasSpoken, this.#stopped, this.#quietLooks] = [true, undefined, 0];
      if (order.resume) await this.#goal("resume");
      await this.#call("prompt.submit", { text: order.text });
    } else {
      this.#stopped = order.do;
      await this.#goal(order.do);
    }
    return {};
  }

  async #event(type: string, payload: Payload): Promise<void> {
    if (type === "message.start") {
      this.#quietLooks = 0;
      // A judge that was already at work has saved the goal as it had read it.
      if (this.#stopped) await Promise.all([this.#goal(this.#stopped), this.#call("session.interrupt")]);
    } else if (type === "session.info" && payload.stored_session_id && payload.stored_session_id !== this.#sessionId) {
      this.#sessionId = payload.stored_session_id;
      this.#onMove(this.#sessionId);
    } else if (type === "request.cancel" || type === "message.complete") this.#question = undefined;
    else if (type === "clarify.request") this.#olderQuestion(payload.request_id, payload.question);
    else if (type === "approval.request") await this.#call("approval.respond", { choice: "deny" });
    else if (type === "sudo.request" || type === "secret.request")
      await this.#call(type.replace("request", "respond"), { request_id: payload.request_id });
  }

  #olderQuestion(id: string, text: string): void {
    const answer = (answer: string) => this.#call("clarify.respond", { request_id: id, answer });
    this.#question = { id, text, answer };
    const giveUp = () => this.obey({ do: "answer", questionId: id, text: NO_RESPONSE, echo: null }).catch(() => {});
    setTimeout(giveUp, QUESTION_TIME).unref();
  }

  /** Only a question waits for the user. An approval, a password and all else are declined. */
  #request(method: string, { questions }: Payload, respond: (result?: Payload) => void): void {
    if (method !== "clarify") {
      respond();
      return;
    }
    this.#question = {
      id: crypto.randomUUID(),
      text: questions[0].question,
      answer: (text) => respond({ answers: Object.fromEntries(questions.map(({ qid }: Payload) => [qid, text])) }),
    };
  }

  async #follow(isGateways: boolean): Promise<void> {
    for (;;) {
      await sleep(LOOK_EVERY);
      if (isGateways && this.#gatewayIsBack()) return void (await this.#call("session.interrupt"));
      const isBusy = (await this.#isWorking()) || this.#orders > 0;
      this.#quietLooks = isBusy ? 0 : this.#quietLooks + 1;
      if (this.#quietLooks >= QUIET_LOOKS && !this.#waitsOnOwnWork()) return;
    }
  }

  #gatewayIsBack(): boolean {
    const held = () => gatewayChats(this.#context.root, this.#profile).map(([id]) => id);
    return unlessLocked(() => includesChat(this.#profile, held(), this.#sessionId));
  }

  /** What the agent started in the background would end with the helper, and its result starts the next turn. */
  #waitsOnOwnWork(): boolean {
    if (this.#quietLooks * LOOK_EVERY > LONGEST_PARKED) return false;
    return unlessLocked(() => {
      const { goal } = readChatState(this.#profile, this.#sessionId);
      return goal?.status === "active" && waitsOnWork(goal);
    });
  }
}

function unlessLocked(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return false;
  }
}

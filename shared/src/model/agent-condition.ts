import type { LiveChat, LiveChats, ModelFailure, Prompt } from "./chat-turn.ts";
import { backBy, type Gateway, gatewayState } from "./gateway.ts";
import type { HookRecord } from "./hook-record.ts";
import { DAY, HOUR, MINUTE, SECOND } from "./time.ts";

export type Note = HookRecord & { alive: boolean };

/** Where a chat takes place. It leaves out all that changes with each message. */
export type Place = Pick<LiveChat, "id" | "source" | "audience" | "name" | "room" | "thread">;

export interface ChatWait {
  place: Place;
  prompt: Prompt;
  /** `cut-off`: the gateway that asked is gone. */
  state: "open" | "timed-out" | "cut-off";
  why: string | null;
}

export interface Unanswered {
  place: Place;
  message: NonNullable<LiveChat["unanswered"]>;
  at: number;
  /** Null when the gateway ended before it could answer. */
  failure: ModelFailure | null;
}

export interface Refusal extends ModelFailure {
  kind: "credit" | "key" | "unavailable";
  since: number;
}

export interface ChatActivity {
  place: Place;
  /** `held` by the user's turn, and `dead` when the turn will never end. */
  state: "working" | "held" | "dead" | "finished";
  at: number;
}

/** What an agent's chats, its gateway and the hooks say together. */
export interface Condition {
  waits: ChatWait[];
  unanswered: Unanswered[];
  refusal: Refusal | null;
  activities: ChatActivity[];
  validUntil: number;
}

/** How long silence still counts as work: without proof that the process lives, and with it. */
export const QUIET_WORK = { unproven: 10 * MINUTE, proven: HOUR };
const UNOWNED_QUESTION_LASTS = HOUR;
// Where nobody can be asked, Hermes refuses an approval in the same moment.
const APPROVAL_SHOWS_AFTER = SECOND / 2;
// A fallback model or another key may yet carry the turn, and its success is known only when it has answered.
const RECOVERY = { afterLastTry: 90 * SECOND, betweenTries: 10 * MINUTE };
// The rows of a failed turn may be saved just after its failure.
const SAME_TURN = 2 * SECOND;

function refusalKind({ reason, status }: ModelFailure): Refusal["kind"] | null {
  if (status === 402 || reason?.startsWith("billing")) return "credit";
  if (status === 401 || reason?.startsWith("auth")) return "key";
  const isOutage = /rate_limit|overloaded|server_error|timeout|ssl_cert|model_not_found/.test(reason ?? "");
  return isOutage || status === 429 || (status ?? 0) >= 500 ? "unavailable" : null;
}

const placeOf = ({ id, source, audience, name, room, thread }: Place) => ({ id, source, audience, name, room, thread });
const unknownPlace = (id: string): Place => ({
  id,
  source: "unknown",
  audience: "program",
  name: null,
  room: null,
  thread: null,
});

export function conditionOf(live: LiveChats, gateway: Gateway | null, notes: Note[], now: number): Condition {
  let validUntil = Infinity;
  function reached(time: number): boolean {
    if (time > now) validUntil = Math.min(validUntil, time);
    return time <= now;
  }
  if (gateway && gatewayState(gateway, now) === "restarting") reached(backBy(gateway));
  const gatewayIsDown = gateway !== null && !["running", "restarting"].includes(gatewayState(gateway, now));
  const notesOf = (id: string) => notes.filter(({ sessionId }) => sessionId === id);
  const chatById = (id: string | null) => live.chats.find((chat) => chat.id === id);

  /** Whether the process that ran the chat's last turn lives. Null when nothing says. */
  function ownerLives({ id, audience, lastAt }: LiveChat): boolean | null {
    if (audience === "platform")
      return gateway ? gateway.running && !gateway.frozen && lastAt >= (gateway.startedAt ?? 0) - SAME_TURN : null;
    const owners = notesOf(id).filter(({ kind }) => kind === "owner");
    return owners.length > 0 ? owners.some(({ alive }) => alive) : null;
  }

  /** A failure that a hook noted, once Hermes has given that turn up. */
  function finalFailure(note: Note | undefined): ModelFailure | null {
    if (note?.kind !== "failure" && note?.kind !== "chat-failure") return null;
    const { reason, status_code, provider, message, at } = note;
    const triesLeft = note.retryable && note.retry_count + 1 < note.max_retries;
    const gatewayIsIdle = gateway?.pid === note.pid && gateway.turns === 0;
    const turnEnded = !note.alive || Boolean(chatById(note.sessionId)?.failure) || (gatewayIsIdle && !triesLeft);
    const isFinal = turnEnded || reached(at + (triesLeft ? RECOVERY.betweenTries : RECOVERY.afterLastTry));
    return isFinal ? { reason, status: status_code || null, provider, message, at } : null;
  }

  function refusal(): Refusal | null {
    // A profile with no chats can only have the note of a deleted namesake.
    const note = live.chats[0] && notes.find(({ kind }) => kind === "failure");
    const noted = note && note.at + SAME_TURN > live.modelAnsweredAt ? finalFailure(note) : null;
    const stored = live.chats.flatMap(({ failure }) => (failure && failure.at > live.modelAnsweredAt ? failure : []));
    const refusals = [noted ?? [], stored].flat().flatMap((failure) => {
      const kind = refusalKind(failure);
      return kind ? { ...failure, kind } : [];
    });
    const since = Math.min(
      ...refusals.map(({ at }) => at),
      (note?.kind === "failure" && noted && note.since) || Infinity,
    );
    return refusals[0] ? { ...refusals[0], since } : null;
  }

  function approvals(): ChatWait[] {
    return notes.flatMap((note) => {
      if (note.kind !== "approval" && note.kind !== "sudo") return [];
      if (!note.alive || !reached(note.at + APPROVAL_SHOWS_AFTER)) return [];
      const own = chatById(note.sessionId);
      // A delegated task's approval is put to the user in the chat that delegated it.
      const chat = own?.audience === "helper" ? (chatById(own.parentId) ?? own) : own;
      const prompt = {
        kind: note.kind,
        call: note.call ?? String(note.at),
        text: note.command,
        choices: [],
        at: note.at,
      };
      const place = chat ? placeOf(chat) : unknownPlace(note.sessionId ?? "");
      return [{ place, prompt, state: "open" as const, why: note.why || null }];
    });
  }

  function storedWait(chat: LiveChat): ChatWait[] {
    const prompt = chat.open ?? chat.missed;
    if (!prompt || (chat.audience !== "platform" && chat.audience !== "terminal")) return [];
    const lives = ownerLives(chat);
    // Nobody can answer in a terminal that has closed.
    const isClosed = () =>
      lives === false || (lives === null && chat.open && reached(prompt.at + UNOWNED_QUESTION_LASTS));
    if (chat.audience === "terminal" && isClosed()) return [];
    const state = !chat.open ? "timed-out" : lives === false || chat.ended ? "cut-off" : "open";
    return [{ place: placeOf(chat), prompt, state, why: null }];
  }

  function failureIn(chat: LiveChat): ModelFailure | null {
    const note = notesOf(chat.id).find(({ kind, at }) => kind.endsWith("failure") && at + SAME_TURN > chat.lastAt);
    return (chat.unfinished || chat.failure ? finalFailure(note) : null) ?? chat.failure;
  }

  function unansweredIn(chat: LiveChat): Unanswered[] {
    if (chat.audience !== "platform" || !chat.unanswered) return [];
    const failure = failureIn(chat);
    const lastRunBegan = Math.max(gateway?.startedAt ?? 0, (gateway?.updatedAt ?? 0) - DAY) - SAME_TURN;
    const wasCutOff = gatewayIsDown && chat.unfinished && chat.lastAt >= lastRunBegan;
    return failure || wasCutOff ? [{ place: placeOf(chat), message: chat.unanswered, at: chat.lastAt, failure }] : [];
  }

  // One chat is one item, and what blocks it now comes before what ran out earlier.
  const byChat = new Map([...live.chats.flatMap(storedWait), ...approvals()].map((wait) => [wait.place.id, wait]));

  function stateOf(chat: LiveChat): ChatActivity["state"] {
    if (byChat.get(chat.id)?.state === "open" || byChat.get(chat.parentId ?? "")?.state === "open") return "held";
    const lives = ownerLives(chat);
    if (failureIn(chat)) return "dead";
    // Whether a worker works is for its task to say.
    if (!chat.unfinished || chat.audience === "worker") return "finished";
    if (lives === false || (chat.audience === "cron" && gatewayIsDown)) return "dead";
    const isProven = lives && (chat.audience !== "platform" || Boolean(gateway?.turns));
    return reached(chat.lastAt + (isProven ? QUIET_WORK.proven : QUIET_WORK.unproven)) ? "finished" : "working";
  }

  const condition = {
    waits: [...byChat.values()],
    unanswered: live.chats.filter(({ id }) => !byChat.has(id)).flatMap(unansweredIn),
    refusal: refusal(),
    activities: live.chats
      .map((chat) => ({ place: placeOf(chat), state: stateOf(chat), at: chat.lastAt }))
      .filter(({ state }, rank) => rank === 0 || state !== "finished"),
  };
  return { ...condition, validUntil };
}

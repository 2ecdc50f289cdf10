import * as z from "zod";
import { looseText } from "./fields.ts";
import { maskAndClip } from "./secrets.ts";
import { MINUTE } from "./time.ts";
import { DASHBOARD_PREFIX } from "./user-message.ts";

/** Something that an agent put to the user in a chat. */
export interface Prompt {
  kind: "question" | "approval" | "sudo";
  /** Names this one among the chat's others. */
  call: string;
  /** The question, or the command. */
  text: string;
  choices: string[];
  at: number;
}

/** A call to the model that failed. */
export interface ModelFailure {
  /** Hermes's word for the cause, such as `billing`. */
  reason: string | null;
  status: number | null;
  provider: string | null;
  message: string;
  at: number;
}

export interface Message {
  id: number;
  role: string;
  at: number;
  /** Only its start. */
  content: string;
  /** The calls of an assistant's row, as JSON. Empty when they are too long to hold a prompt. */
  calls: string | null;
  /** The call that a tool's row answers. */
  callId: string | null;
  /** On the row with which later releases close a failed turn: its JSON. */
  failure: string | null;
  /** A person's words. */
  words: string | null;
}

/** What has happened in a chat since a person last wrote in it. */
export interface Turn {
  /** The person's message, if nothing has come of it yet. */
  unanswered: { id: number; text: string } | null;
  /** The person wrote it through us. */
  fromDashboard: boolean;
  /** The agent has not had its last word. That does not say that its process lives. */
  unfinished: boolean;
  /** A question with no result yet. */
  open: Prompt | null;
  /** A question or an approval that ran out of time. */
  missed: Prompt | null;
  failure: ModelFailure | null;
  /** When the model last gave anything. */
  modelAnsweredAt: number;
}

/** Who is at the other end: a person on a platform or at a terminal, or nobody. */
export type Audience = "platform" | "terminal" | "cron" | "worker" | "helper" | "program";

export interface LiveChat extends Turn {
  id: string;
  /** Hermes's name for where it takes place, such as `telegram` or `cli`. */
  source: string;
  audience: Audience;
  /** Its title, else what it was first asked. Never the prompt of a job. */
  name: string | null;
  /** The name of the person or group on the platform. */
  room: string | null;
  thread: string | null;
  parentId: string | null;
  ended: boolean;
  lastAt: number;
}

export interface LiveChats {
  /** The chats that moved last, and all in which something is left open. The newest first. */
  chats: LiveChat[];
  modelAnsweredAt: number;
  /** The last message that was looked at. */
  cursor: number;
}

export const NO_LIVE_CHATS: LiveChats = { chats: [], modelAnsweredAt: 0, cursor: 0 };

export const PROMPT_LIMIT = 2000;

const json = <T extends z.ZodType>(schema: T) =>
  z.preprocess((text) => {
    try {
      return typeof text === "string" ? JSON.parse(text) : text;
    } catch {
      return undefined;
    }
  }, schema);

const choice = z.union([z.string(), z.record(z.string(), z.unknown()).transform((o) => String(Object.values(o)[0]))]);
const question = z.object({ question: looseText, choices: z.array(choice).catch([]) });
const argumentsSchema = question.extend({
  questions: z.array(question).catch([]),
  command: looseText,
  code: looseText,
});
const callsSchema = json(
  z.array(
    z
      .object({ id: looseText, function: z.object({ name: z.string(), arguments: json(argumentsSchema.optional()) }) })
      .or(z.object({ id: looseText, name: z.string(), arguments: json(argumentsSchema.optional()) }))
      .transform((call) => ({ id: call.id, ...("function" in call ? call.function : call) }))
      .nullable()
      .catch(null),
  ),
).catch([]);
type Call = NonNullable<z.output<typeof callsSchema>[number]>;
const callsOf = (row: Message | undefined) => callsSchema.parse(row?.calls).filter((call) => call !== null);

function promptOf(kind: Prompt["kind"], call: Call | undefined, row: Message): Prompt {
  const given = call?.arguments;
  const questions = given?.questions.length ? given.questions : given ? [given] : [];
  const [only] = questions.length === 1 ? questions : [];
  const withChoices = ({ question, choices }: z.output<typeof argumentsSchema>["questions"][number]) =>
    choices.length > 0 ? `${question} (${choices.join(" / ")})` : question;
  const asked = only ? only.question : questions.map(withChoices).join("\n");
  const text = kind === "question" ? asked : (given?.command ?? given?.code ?? call?.name);
  return {
    kind,
    call: call?.id ?? String(row.id),
    text: maskAndClip(text || (kind === "question" ? "A question" : "A command"), PROMPT_LIMIT),
    choices: (only?.choices ?? []).slice(0, 10).map((each) => maskAndClip(each, 200)),
    at: row.at,
  };
}

/** What an assistant's row asks the user. */
export const questionsIn = (row: Message) =>
  callsOf(row)
    .filter(({ name }) => name === "clarify")
    .map((call) => promptOf("question", call, row))
    .map(({ text, choices }) => [text, ...choices.map((choice) => `- ${choice}`)].join("\n"));

// Each is anchored to a key of the result itself: in a command's output that quotes one, the quotes are escaped.
const QUESTION_MISSED =
  /(?<!\\)"(?:user_response": ?"(?:\[user did not respond|\[clarify prompt could not|The user did not provide a response)|outcome": ?"(?:timed_out|undelivered)")/;
const APPROVAL_MISSED = /(?<!\\)"error": ?"BLOCKED: [\w ]{1,40} timed out without user response/;
const USER_DECIDED =
  /(?<!\\)"(?:user_response": ?["[][^"\]]|status": ?"answered"|user_response": ?\["|approval": ?"[^"]*approved by the user|error": ?"BLOCKED: (?:\w+ denied by user|User denied))/;

const failureSchema = json(
  z.object({ error: looseText, error_surface: z.object({ code: looseText, provider: looseText }).optional() }),
);

function failureOf({ failure, content, at }: Message): ModelFailure {
  const { error, error_surface: surface } = failureSchema.safeParse(failure).data ?? {};
  const message = maskAndClip(error ?? content, 500);
  const status = Number(/\b(?:HTTP|Error code:) (\d{3})\b/.exec(message)?.[1]) || null;
  return { reason: surface?.code ?? null, status, provider: surface?.provider ?? null, message, at };
}

// Hermes 0.19's chat screen gives an empty answer both when the user skips a question and after five minutes.
const EMPTY_ANSWER = /(?<!\\)"user_response": ?""/;
const SCREEN_WAITS = 5 * MINUTE;

/** The newest prompt that ran out. Null if the user has decided a later one, and undefined if the rows hold neither. */
function missedPrompt(rows: Message[]): Prompt | null | undefined {
  for (const [index, row] of rows.entries()) {
    if (row.role !== "tool") continue;
    const asking = rows.find(({ calls }, at) => at > index && calls !== null);
    const lapsed = EMPTY_ANSWER.test(row.content) && row.at - (asking ?? row).at >= SCREEN_WAITS;
    const kind =
      lapsed || QUESTION_MISSED.test(row.content) ? "question" : APPROVAL_MISSED.test(row.content) && "approval";
    if (!kind && USER_DECIDED.test(row.content)) return null;
    if (!kind) continue;
    const calls = callsOf(asking);
    const call =
      calls.find(({ id }) => id !== null && id === row.callId) ??
      calls.find(({ name }) => (name === "clarify") === (kind === "question"));
    return promptOf(kind, call, asking ?? row);
  }
  return undefined;
}

/** A question is open only while nothing follows it but the results of the calls beside it. */
function openQuestion(rows: Message[]): Prompt | null {
  const index = rows.findIndex(({ role }) => role !== "tool");
  const asking = rows[index];
  if (!asking?.calls?.includes("clarify")) return null;
  const results = rows.slice(0, index);
  const hasResult = ({ id }: Call) => results.some(({ callId }) => callId === id || callId === null);
  const call = callsOf(asking).find((each) => each.name === "clarify" && !hasResult(each));
  return call ? promptOf("question", call, asking) : null;
}

/** `rows` are a chat's last messages, the newest first, back to one that a person wrote or that `earlier` tells of. */
export function turnOf(rows: Message[], earlier?: Turn): Turn {
  const [last] = rows;
  const written = rows.find(({ words }) => words !== null);
  const fromModel = rows.filter(({ role, failure }) => role === "assistant" && failure === null);
  const wasAnswered = fromModel.some(({ calls }) => calls === null);
  const asked = written?.words ? { id: written.id, text: maskAndClip(written.words, 300) } : earlier?.unanswered;
  const missed = missedPrompt(rows);
  return {
    fromDashboard: written ? written.content.includes(DASHBOARD_PREFIX) : (earlier?.fromDashboard ?? false),
    unanswered: (!wasAnswered && asked) || null,
    unfinished: last !== undefined && (last.role !== "assistant" || last.calls !== null),
    open: openQuestion(rows),
    missed: missed === undefined && !written ? (earlier?.missed ?? null) : (missed ?? null),
    failure: last && last.failure !== null ? failureOf(last) : null,
    modelAnsweredAt: fromModel[0]?.at ?? 0,
  };
}

import type { SessionFields, StateDb } from "../records/state-db.ts";
import type { Seconds } from "../records/time.ts";

export interface Chat {
  session: SessionFields;
  from: Seconds;
  to: Seconds;
  /** The user's and the agent's messages by turns, starting with the user's. */
  lines: string[];
  /** How many agent turns the tokens and cost should look like. */
  turns?: number;
  /** A local model: Hermes records its tokens, and a cost of zero that it marks as unknown. */
  costUnknown?: boolean;
}

const DOLLARS_PER_MILLION = { input: 3, output: 15 };

/** Writes a chat with its transcript spread evenly over its time, and returns its id. */
export function writeChat(state: StateDb, { session, from, to, lines, turns = 1, costUnknown = false }: Chat): string {
  const length = lines.join("").length;
  const [input, output] = [turns * (14_000 + length * 9), turns * (700 + length)];
  const cost = (input * DOLLARS_PER_MILLION.input + output * DOLLARS_PER_MILLION.output) / 1e6;
  const id = state.addSession({
    source: "tui",
    model: "stub",
    started_at: from,
    input_tokens: input,
    output_tokens: output,
    estimated_cost_usd: costUnknown ? 0 : cost,
    cost_status: costUnknown ? "unknown" : "estimated",
    ...session,
  });
  for (const [index, content] of lines.entries()) {
    const timestamp = from + ((to - from) * (index + 1)) / lines.length;
    state.addMessage(id, { role: index % 2 === 0 ? "user" : "assistant", content, timestamp });
  }
  return id;
}

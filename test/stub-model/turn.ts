interface WireMessage {
  role: string;
  content?: string | { text?: string }[] | null;
  tool_call_id?: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

export interface WireRequest {
  model: string;
  messages: WireMessage[];
  tools?: { function: { name: string } }[];
  stream?: boolean;
}

/** One request to the model, as a script sees it. */
export interface Turn {
  /** The profile that asks. Each profile's API key is its name behind `KEY_PREFIX`. */
  agent: string;
  model: string;
  /** The last user message. */
  prompt: string;
  /** The tools called since that message, in order, with what they returned. */
  results: { tool: string; content: string }[];
  /** The tools on offer. */
  tools: string[];
  body: WireRequest;
}

export const KEY_PREFIX = "stub-key-";
/** Releases from 0.20 hide plugin tools behind this one. */
export const TOOL_BRIDGE = "tool_call";

const textOf = ({ content }: WireMessage): string =>
  typeof content === "string" ? content : (content ?? []).map((part) => part.text ?? "").join("\n");

export function readTurn(body: WireRequest, authorization = ""): Turn {
  const promptIndex = body.messages.findLastIndex((message) => message.role === "user");
  const [prompt, ...later] = body.messages.slice(promptIndex);
  const calls = later.flatMap((message) => message.tool_calls ?? []);
  const toolBehind = (result: WireMessage): string => {
    const call = calls.find(({ id }) => id === result.tool_call_id)?.function;
    return call?.name === TOOL_BRIDGE ? JSON.parse(call.arguments).name : (call?.name ?? "");
  };
  return {
    agent: authorization.replace(`Bearer ${KEY_PREFIX}`, ""),
    model: body.model,
    prompt: prompt ? textOf(prompt) : "",
    results: later
      .filter((message) => message.role === "tool")
      .map((result) => ({ tool: toolBehind(result), content: textOf(result) })),
    tools: (body.tools ?? []).map((tool) => tool.function.name),
    body,
  };
}

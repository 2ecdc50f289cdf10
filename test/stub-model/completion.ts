import { randomUUID } from "node:crypto";
import type { Reply } from "./script.ts";
import { TOOL_BRIDGE, type Turn } from "./turn.ts";

function toolCall(tool: string, args: object, { tools }: Turn) {
  const isHidden = !tools.includes(tool) && tools.includes(TOOL_BRIDGE);
  const [name, input] = isHidden ? [TOOL_BRIDGE, { name: tool, arguments: args }] : [tool, args];
  const id = `call_${randomUUID().slice(0, 8)}`;
  return { index: 0, id, type: "function", function: { name, arguments: JSON.stringify(input) } };
}

/** A reply in the wire format of OpenAI's chat completions, streamed when the request asks for that. */
export function completion(reply: Reply, turn: Turn): Response {
  if ("error" in reply) {
    return Response.json({ error: { message: reply.error, type: "invalid_request_error" } }, { status: reply.status });
  }
  const [message, finish_reason] =
    "text" in reply
      ? [{ role: "assistant", content: reply.text }, "stop"]
      : [{ role: "assistant", content: null, tool_calls: [toolCall(reply.tool, reply.args, turn)] }, "tool_calls"];
  const head = { id: `chatcmpl-${randomUUID()}`, created: Math.floor(Date.now() / 1000), model: turn.model };
  const usage = { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 };
  if (!turn.body.stream) {
    return Response.json({
      ...head,
      object: "chat.completion",
      choices: [{ index: 0, message, finish_reason }],
      usage,
    });
  }
  const events = [
    { choices: [{ index: 0, delta: message, finish_reason: null }] },
    { choices: [{ index: 0, delta: {}, finish_reason }], usage },
  ].map((chunk) => `data: ${JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk })}\n\n`);
  return new Response(`${events.join("")}data: [DONE]\n\n`, { headers: { "content-type": "text/event-stream" } });
}

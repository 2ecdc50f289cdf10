import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { messageOf } from "../model/errors.ts";

/**
 * The Node end of the pipes to shared/bridge/service.py.
 *
 * A request is one JSON line. A reply is the line `[id, status, length]` and then that many bytes, which Python passes
 * on unread. Replies come in any order. Id 0 is a sign of life when empty, and otherwise the reason for exiting.
 */
export interface PipeRequest {
  id: number;
  method: string;
  plugin: string;
  route: string;
  query: string;
  type: string;
  body: string;
}

type Fetch = (request: Request) => Response | Promise<Response>;

const HEARTBEAT_MS = 1000;
const DEADLINE_MS = 120_000;

function frame(id: number, status: number, body: Uint8Array = new Uint8Array()): Buffer {
  return Buffer.concat([Buffer.from(`[${id},${status},${body.length}]\n`), body]);
}

export function errorFrame(id: number, status: number, error: string): Buffer {
  return frame(id, status, Buffer.from(JSON.stringify({ error })));
}

async function answer(fetch: Fetch, { id, method, plugin, route, query, type, body }: PipeRequest): Promise<Buffer> {
  try {
    const url = new URL(`http://standup/${plugin}/${route}?${query}`);
    // Hermes checked that this plugin is enabled, so `..` must not lead to another.
    if (!url.pathname.startsWith(`/${plugin}/`)) return errorFrame(id, 404, "There is no such route.");
    // Later Hermes releases add this to every call, to choose the process that hosts the plugin.
    if (query.includes("profile")) url.searchParams.delete("profile");
    const init = method === "POST" ? { method, body, headers: { "content-type": type } } : undefined;
    const response = await fetch(new Request(url, init));
    return frame(id, response.status, new Uint8Array(await response.arrayBuffer()));
  } catch (error) {
    return errorFrame(id, 500, `The request failed: ${messageOf(error)}`);
  }
}

/** Answers requests from `input`, many at a time, until it ends. */
export function servePipes(fetch: Fetch, input: Readable, output: Writable) {
  const open = new Map<number, { method: string; since: number }>();
  const reply = (id: number, bytes: Buffer) => open.delete(id) && output.write(bytes);

  // The bridge replaces a service that goes silent. One that is merely slow keeps beating.
  const heartbeat = setInterval(() => {
    if (open.size > 0) output.write(frame(0, 204));
    for (const [id, { since }] of open) {
      if (performance.now() - since < DEADLINE_MS) continue;
      reply(id, errorFrame(id, 504, `There was no answer in ${DEADLINE_MS / 1000} s. Reload to see what was saved.`));
    }
  }, HEARTBEAT_MS);

  const lines = createInterface({ input });
  lines.on("line", async (line) => {
    const request: PipeRequest = JSON.parse(line);
    open.set(request.id, { method: request.method, since: performance.now() });
    reply(request.id, await answer(fetch, request));
  });

  return {
    ended: new Promise<void>((resolve) => lines.once("close", resolve)).then(() => clearInterval(heartbeat)),
    /** Whether exiting now would cut a change short. */
    isWriting: () => [...open.values()].some(({ method }) => method === "POST"),
  };
}

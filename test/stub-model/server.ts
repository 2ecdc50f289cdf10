import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { messageOf } from "@standup/shared/model/errors.ts";
import { Hono } from "hono";
import { completion } from "./completion.ts";
import { onJudge, type Reply, refuse, type Script, say } from "./script.ts";
import { readTurn, type Turn } from "./turn.ts";

export interface StubModel {
  /** Also a proxy that refuses everything, which is how scratch homes are kept offline. */
  origin: string;
  /** Every request so far, oldest first. */
  turns: Turn[];
  /** The hosts that something tried to reach through the proxy. */
  refusedHosts: string[];
  /** Replaces the scripts. The first that answers a turn wins. */
  script(...scripts: Script[]): void;
  close(): Promise<void>;
}

const keepJudging = onJudge(() => ({ verdict: "continue", reason: "The work is not finished yet." }));

/** An OpenAI-style model on loopback that says only what its scripts tell it to. */
export async function startStubModel(...initial: Script[]): Promise<StubModel> {
  let scripts = initial;
  const turns: Turn[] = [];
  const refusedHosts: string[] = [];

  async function answer(turn: Turn): Promise<Reply> {
    for (const script of [...scripts, keepJudging]) {
      const reply = await script(turn);
      if (reply) return reply;
    }
    return say("OK.");
  }

  const app = new Hono()
    .get("/v1/models", (c) => c.json({ object: "list", data: [{ id: "stub", object: "model" }] }))
    .post("/v1/chat/completions", async (c) => {
      const turn = readTurn(await c.req.json(), c.req.header("authorization"));
      turns.push(turn);
      return completion(await answer(turn).catch((error) => refuse(`The script threw: ${messageOf(error)}`)), turn);
    });

  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  server.on("connect", (request, socket) => {
    refusedHosts.push(request.url ?? "");
    socket.on("error", () => socket.destroy()).end("HTTP/1.1 403 Offline\r\n\r\n", () => socket.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    turns,
    refusedHosts,
    script: (...next) => {
      scripts = next;
    },
    close: async () => {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

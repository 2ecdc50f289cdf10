import { once } from "node:events";
import { createServer, type IncomingMessage, request, type Server } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { pipeline } from "node:stream";
import { onTestFinished } from "vitest";

const HOST = "127.0.0.1";

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, HOST), "listening");
  return (server.address() as AddressInfo).port;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

/** A reverse proxy, for the current test, that serves a loopback port under `prefix` and nothing outside it. */
export async function startPrefixProxy(port: number, prefix: string) {
  const strays: string[] = [];
  const sockets = new Set<Socket>();

  function forwarded({ url = "", method, headers }: IncomingMessage) {
    if (!url.startsWith(`${prefix}/`)) return void strays.push(url);
    return { method, path: url.slice(prefix.length), headers: { ...headers, "x-forwarded-prefix": prefix } };
  }

  const server = createServer((incoming, outgoing) => {
    const target = forwarded(incoming);
    if (!target) return void outgoing.writeHead(404).end();
    const upstream = request({ host: HOST, port, ...target }, (reply) => {
      pipeline(reply, outgoing.writeHead(reply.statusCode ?? 502, reply.headers), () => {});
    });
    incoming.pipe(upstream.on("error", () => outgoing.destroy()));
  });
  server.on("connection", (socket) => sockets.add(socket));
  server.on("upgrade", (incoming, socket) => {
    const target = forwarded(incoming);
    if (!target) return void socket.destroy();
    const headers = Object.entries(target.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const upstream = connect(port, HOST);
    upstream.write(`GET ${target.path} HTTP/1.1\r\n${headers.join("")}\r\n`);
    pipeline(socket, upstream, socket, () => {});
  });
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  /** `strays` are the paths that were asked for outside the prefix. */
  return { base: `http://${HOST}:${await listen(server)}${prefix}`, strays };
}

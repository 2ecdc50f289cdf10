import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { pipeline } from "node:stream";

const HOST = "127.0.0.1";

/** Where a request or a WebSocket goes on to, or the reply that it gets instead. */
export type Routing = { port: number; path: string; headers: IncomingHttpHeaders } | { status: number; detail: string };

/** A reverse proxy on loopback. Port 0 takes a free one. */
export async function startProxy(route: (incoming: IncomingMessage) => Routing, port = 0) {
  const sockets = new Set<Socket>();
  const server = createServer((incoming, outgoing) => {
    const target = route(incoming);
    if ("status" in target) {
      outgoing.writeHead(target.status, { "content-type": "application/json" });
      return void outgoing.end(JSON.stringify({ detail: target.detail }));
    }
    // A connection each, because a kept one may be closed by the other side just as it is used.
    const upstream = request({ host: HOST, method: incoming.method, agent: false, ...target }, (reply) => {
      pipeline(reply, outgoing.writeHead(reply.statusCode ?? 502, reply.headers), () => {});
    });
    incoming.pipe(upstream.on("error", () => outgoing.destroy()));
  });
  server.on("connection", (socket) => sockets.add(socket.once("close", () => sockets.delete(socket))));
  server.on("upgrade", (incoming, socket) => {
    const target = route(incoming);
    if ("status" in target || incoming.headers.upgrade?.toLowerCase() !== "websocket") return void socket.destroy();
    const headers = Object.entries(target.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const upstream = connect(target.port, HOST);
    upstream.write(`GET ${target.path} HTTP/1.1\r\n${headers.join("")}\r\n`);
    pipeline(socket, upstream, socket, () => {});
  });
  await once(server.listen(port, HOST), "listening");
  const taken = (server.address() as AddressInfo).port;
  async function close(): Promise<void> {
    for (const socket of sockets) socket.destroy();
    await once(server.close(), "close");
  }
  return { port: taken, origin: `http://${HOST}:${taken}`, close };
}

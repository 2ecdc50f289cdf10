import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { createServer as createVite } from "vite";

const API_PREFIX = "/api/plugins";

/** The routes have no login here, so other sites, and names rebound to this address, must get nothing. */
function isOwnRequest({ headers, method, socket, url }: IncomingMessage): boolean {
  const isOwnHost = [`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`].includes(headers.host ?? "");
  const isOwnOrigin = headers.origin === undefined || headers.origin === `http://${headers.host}`;
  const isOwnSite = [undefined, "none", "same-origin"].includes(headers["sec-fetch-site"]);
  const isLinkToPage = method === "GET" && headers["sec-fetch-dest"] === "document" && !url?.startsWith(API_PREFIX);
  return isOwnHost && isOwnOrigin && (isOwnSite || isLinkToPage);
}

/** Serves the preview page from source on loopback, with the plugins' routes where Hermes would mount them. */
export async function startPageServer(fetchRoute: (request: Request) => Response | Promise<Response>, port: number) {
  const server = createServer();
  await once(server.listen(port, "127.0.0.1"), "listening");
  const vite = await createVite({
    root: fileURLToPath(new URL("page", import.meta.url)),
    configFile: false,
    envDir: false,
    logLevel: "warn",
    server: { middlewareMode: true, hmr: { server }, cors: false },
  });
  const routes = getRequestListener(fetchRoute, { overrideGlobalObjects: false });

  server.on("request", (request, response) => {
    if (!isOwnRequest(request)) return response.writeHead(403).end("The preview answers only its own page.");
    if (!request.url?.startsWith(`${API_PREFIX}/`)) return vite.middlewares(request, response);
    request.url = request.url.slice(API_PREFIX.length);
    return routes(request, response);
  });

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      await vite.close();
      server.close().closeAllConnections();
    },
  };
}

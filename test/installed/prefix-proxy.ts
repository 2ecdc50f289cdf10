import { onTestFinished } from "vitest";
import { startProxy } from "../rig/proxy.ts";

const NOT_FOUND = { status: 404, detail: "Not Found" };

export async function freePort(): Promise<number> {
  const { port, close } = await startProxy(() => NOT_FOUND);
  await close();
  return port;
}

/** A reverse proxy, for the current test, that serves a loopback port under `prefix` and nothing outside it. */
export async function startPrefixProxy(port: number, prefix: string) {
  const strays: string[] = [];
  const { origin, close } = await startProxy(({ url = "", headers }) => {
    if (url.startsWith(`${prefix}/`)) {
      return { port, path: url.slice(prefix.length), headers: { ...headers, "x-forwarded-prefix": prefix } };
    }
    strays.push(url);
    return NOT_FOUND;
  });
  onTestFinished(close);
  /** `strays` are the paths that were asked for outside the prefix. */
  return { base: origin + prefix, strays };
}

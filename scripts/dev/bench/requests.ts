import { once } from "node:events";
import { request } from "node:http";
import type { Dashboard } from "@standup/test/rig/dashboard.ts";
import { EMPTY_ROUTE } from "./empty-plugin.ts";
import { type Figure, percentile, timeAgainst } from "./figures.ts";

export interface Series {
  name: string;
  target?: number | undefined;
  /** Runs before the clock starts. `holds` is text that a right reply has, so that no wrong reply is timed. */
  next(round: number): { route: string; holds: string };
}

/** Milliseconds until the last byte. Not `fetch`, whose own cost on both sides would flatter every ratio. */
export async function timeRoute(dashboard: Dashboard, route: string, holds: string, post?: object): Promise<number> {
  const headers = { "X-Hermes-Session-Token": dashboard.token, ...(post && { "content-type": "application/json" }) };
  const options = { headers, method: post ? "POST" : "GET" };
  const startedAt = performance.now();
  const [response] = await once(
    request(dashboard.url(`/api/plugins/${route}`), options).end(JSON.stringify(post)),
    "response",
  );
  const chunks: Buffer[] = [];
  await once(
    response.on("data", (chunk: Buffer) => chunks.push(chunk)),
    "end",
  );
  const took = performance.now() - startedAt;
  const body = Buffer.concat(chunks).toString();
  if (response.statusCode === 200 && body.includes(holds)) return took;
  throw new Error(`${route} should hold ${holds}, but gave ${response.statusCode}: ${body.slice(0, 300)}`);
}

export const timeEmptyRoute = (dashboard: Dashboard) => timeRoute(dashboard, EMPTY_ROUTE, "ok");

/** Takes the series in turn, with the empty route before each request, so that all meet the same load. */
export async function againstEmptyRoute(
  dashboard: Dashboard,
  series: Series[],
  rounds: number,
  goOn: () => Promise<boolean> = async () => true,
): Promise<Figure[]> {
  const timed = series.map((each) => ({ ...each, ours: [] as number[], empty: [] as number[] }));
  for (let round = 0; round < rounds && (round === 0 || (await goOn())); round++) {
    for (const { next, ours, empty } of timed) {
      empty.push(await timeEmptyRoute(dashboard));
      const { route, holds } = next(round);
      ours.push(await timeRoute(dashboard, route, holds));
    }
  }
  return timed.map(({ name, ours, empty, target }) => ({
    ...timeAgainst(name, ours, empty, target),
    p95: percentile(ours, 0.95),
  }));
}

import type { Hono } from "hono";
import { hc } from "hono/client";
import { useMemo } from "react";
import type { MarkdownNode, MarkdownTag } from "../model/markdown-tree.ts";
import type { CoreRoutes } from "../standup/routes.ts";
import { LOST_SECRET } from "./drafts.ts";
import { useHost } from "./host.ts";

/** A request of the typed client that is on its way. */
export type Sent<Reply> = Promise<{ json(): Promise<Reply> }>;

/** Hono's types stop at a recursive one, so this puts the Markdown trees back. */
export type Received<Reply> = Reply extends [MarkdownTag, unknown[], unknown?]
  ? Exclude<MarkdownNode, string>
  : { [Key in keyof Reply]: Received<Reply[Key]> };

export const receive = async <Reply>(request: Sent<Reply>) => (await (await request).json()) as Received<Reply>;

/** The typed client for routes of the tab's own plugin. Its requests go through the host. */
// biome-ignore lint/suspicious/noExplicitAny: the bound that Hono's client asks for
export function useApi<Routes extends Hono<any, any, any>>() {
  const { host, plugin } = useHost();
  return useMemo(() => {
    async function fetch(address: RequestInfo | URL, init?: RequestInit) {
      const [path, query] = String(address).slice(1).split("?");
      // A filter that is not set reads as an empty string.
      const set = new URLSearchParams([...new URLSearchParams(query)].filter(([, value]) => value));
      const body = init?.method === "POST" ? String(init.body ?? "{}") : undefined;
      if (body?.includes(LOST_SECRET))
        throw new Error(`A secret in this draft was not kept. Type it again in place of ${LOST_SECRET}.`);
      return new Response(JSON.stringify(await host.request(plugin, `${path}${set.size > 0 ? `?${set}` : ""}`, body)));
    }
    return hc<Routes>("/", { fetch });
  }, [host, plugin]);
}

export const useCoreApi = useApi<CoreRoutes>;

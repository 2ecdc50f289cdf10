import { keepPreviousData, type QueryClient, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { messageOf } from "../model/errors.ts";
import type { Page, Topic } from "../model/wire.ts";
import { type RequestError, useHost } from "./host.ts";
import { live } from "./live.ts";
import { settleFocusedRow } from "./rows.tsx";
import { toast } from "./toast.tsx";

type Params = Record<string, string | number | null | undefined>;

export function withParams(path: string, params: Params): string {
  const query = new URLSearchParams(
    Object.entries(params).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  return query.size > 0 ? `${path}${path.includes("?") ? "&" : "?"}${query}` : path;
}

const RETRY_AFTER = 3000;
const retryWhileFailing = {
  refetchInterval: ({ state: { error } }: { state: { error: RequestError | null } }) =>
    error && !error.isGone ? RETRY_AFTER : false,
};

/** Invalidates a topic's replies whenever the pulse says that it moved on. */
export function followPulse(client: QueryClient): () => void {
  const openedAt = performance.now();
  let known = live().state.pulse?.versions;
  return live().subscribe(() => {
    const { pulse, changedAt } = live().state;
    const before = known;
    known = pulse?.versions;
    for (const [topic, version] of Object.entries(known ?? {})) {
      if (before ? before[topic as Topic] === version : changedAt < openedAt) continue;
      // A reply on its way may be from before the change. Cancelling it could starve a slow list, so ask again after it.
      for (const { queryKey, promise } of client.getQueryCache().findAll({ queryKey: [topic] })) {
        const invalidate = () => client.invalidateQueries({ queryKey, exact: true }, { cancelRefetch: false });
        void Promise.allSettled([promise]).then(invalidate);
      }
    }
  });
}

function useFetch<Reply>() {
  const { host, plugin } = useHost();
  return async (path: string) => ({ path, reply: (await host.request(plugin, path)) as Reply });
}

/** A reply that follows the records. With a null path nothing is fetched. */
export function useLive<Reply>(topic: Topic, path: string | null, { keepPrevious = true } = {}) {
  const fetchReply = useFetch<Reply>();
  const query = useQuery({
    queryKey: [topic, path],
    queryFn: () => fetchReply(path ?? ""),
    enabled: path !== null,
    placeholderData: keepPrevious && path !== null ? keepPreviousData : undefined,
    ...retryWhileFailing,
  });
  return {
    data: query.data?.reply,
    /** The path that `data` answers, which is the previous one until the next reply arrives. */
    dataPath: query.data?.path,
    error: query.error?.message ?? null,
    isGone: (query.error as RequestError | null)?.isGone === true,
    refetch: query.refetch,
  };
}

export function useLivePages<Reply extends { next: string | null }>(topic: Topic, path: string, enabled = true) {
  const fetchReply = useFetch<Reply>();
  const query = useInfiniteQuery({
    queryKey: [topic, path, "pages"],
    queryFn: ({ pageParam }) => fetchReply(withParams(path, { from: pageParam })),
    initialPageParam: "",
    getNextPageParam: ({ reply }) => reply.next,
    enabled,
    ...retryWhileFailing,
  });
  return query;
}

export function distinctById<Item extends { id: string }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}

/** The first screen's share of a list, and its own pages once the reader asks for more. */
export function useMore<Item extends { id: string }>(topic: Topic, path: string, first: Item[], total: number) {
  const [pagedPath, setPagedPath] = useState<string | null>(null);
  const isPaged = pagedPath === path;
  const query = useLivePages<Page<Item>>(topic, path, isPaged);
  const pages = isPaged ? query.data?.pages : undefined;
  const items = pages ? distinctById(pages.flatMap(({ reply }) => reply.items)) : first;
  return {
    items,
    left: Math.max(0, total - items.length),
    error: isPaged ? (query.error?.message ?? null) : null,
    showMore: () => (pages ? void query.fetchNextPage() : setPagedPath(path)),
  };
}

/**
 * Sends a change. A failure is announced, unless the caller is `quiet` and still on screen to show `error` itself.
 * `failure` begins the announcement, which may come when the user has moved on.
 */
export function useAction<Reply = unknown>({ quiet = false, failure = "" } = {}) {
  const { host, plugin } = useHost();
  const isOnScreen = useRef(false);
  useEffect(() => {
    isOnScreen.current = true;
    return () => {
      isOnScreen.current = false;
    };
  }, []);
  const [{ pending, error }, setState] = useState({ pending: false, error: null as string | null });
  async function send(path: string, body: unknown = {}) {
    const unsettle = settleFocusedRow();
    setState({ pending: true, error: null });
    try {
      const reply = (await host.request(plugin, path, JSON.stringify(body))) as Reply;
      setState({ pending: false, error: null });
      return reply;
    } catch (cause) {
      unsettle();
      setState({ pending: false, error: messageOf(cause) });
      if (!quiet || !isOnScreen.current) toast({ text: `${failure} ${messageOf(cause)}`.trim(), isError: true });
      return undefined;
    }
  }
  return {
    /** Resolves to undefined when it failed. */
    send,
    pending,
    error,
    /** Closes what held the action, unless the user has already left it for something else. */
    ifStillShown: (close: (() => void) | undefined) => isOnScreen.current && close?.(),
  };
}

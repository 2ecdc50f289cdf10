import { keepPreviousData, useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Page, Topic } from "../model/wire.ts";
import { useHost } from "./host.ts";
import { live, useLiveState } from "./live.ts";
import { useToast } from "./toast.tsx";

type Params = Record<string, string | number | null | undefined>;

export function withParams(path: string, params: Params): string {
  const query = new URLSearchParams(
    Object.entries(params).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  return query.size > 0 ? `${path}${path.includes("?") ? "&" : "?"}${query}` : path;
}

const RETRY_AFTER = 3000;
const retryWhileFailing = {
  refetchInterval: (query: { state: { error: Error | null } }) => (query.state.error ? RETRY_AFTER : false),
};

/** How new a reply is at least: its topic's version when it was asked for or, before the first pulse, the time. */
type Age = { version: string | undefined; askedAt: number };

function useVersionedFetch<Reply>(topic: Topic) {
  const { host, plugin } = useHost();
  return async (path: string) => {
    const age: Age = { version: live().state.pulse?.versions[topic], askedAt: performance.now() };
    return { ...age, path, reply: await host.request<Reply>(plugin, path) };
  };
}

/** One request at a time, and another whenever the topic moved on meanwhile. */
function useRefetchOnChange(
  topic: Topic,
  fetched: Age | undefined,
  query: { isFetching: boolean; isError: boolean; refetch(): unknown },
) {
  const isBehind = useLiveState(({ pulse, changedAt }) => {
    if (!fetched || !pulse) return false;
    return fetched.version === undefined ? changedAt > fetched.askedAt : fetched.version !== pulse.versions[topic];
  });
  const { isFetching, isError, refetch } = query;
  useEffect(() => {
    if (isBehind && !isFetching && !isError) refetch();
  }, [isBehind, isFetching, isError, refetch]);
}

/** A reply that follows the records. With a null path nothing is fetched. */
export function useLive<Reply>(topic: Topic, path: string | null, { keepPrevious = true } = {}) {
  const fetchReply = useVersionedFetch<Reply>(topic);
  const query = useQuery({
    queryKey: [topic, path],
    queryFn: () => fetchReply(path ?? ""),
    enabled: path !== null,
    placeholderData: keepPrevious && path !== null ? keepPreviousData : undefined,
    ...retryWhileFailing,
  });
  useRefetchOnChange(topic, path === null ? undefined : query.data, query);
  return {
    data: query.data?.reply,
    /** The path that `data` answers, which is the previous one until the next reply arrives. */
    dataPath: query.data?.path,
    error: query.error?.message ?? null,
    refetch: query.refetch,
  };
}

export function useLivePages<Reply extends { next: string | null }>(topic: Topic, path: string, enabled = true) {
  const fetchReply = useVersionedFetch<Reply>(topic);
  const query = useInfiniteQuery({
    queryKey: [topic, path, "pages"],
    queryFn: ({ pageParam }) => fetchReply(withParams(path, { from: pageParam })),
    initialPageParam: "",
    getNextPageParam: ({ reply }) => reply.next,
    enabled,
    ...retryWhileFailing,
  });
  useRefetchOnChange(topic, enabled ? query.data?.pages[0] : undefined, query);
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

/** Sends a change. Without `quiet`, a failure is announced; with it, the caller shows `error` where it belongs. */
export function useAction<Reply = unknown>({ quiet = false } = {}) {
  const { host, plugin } = useHost();
  const toast = useToast();
  const mutation = useMutation({
    mutationFn: ({ path, body }: { path: string; body: unknown }) => host.request<Reply>(plugin, path, body),
    onError: (error) => quiet || toast({ text: error.message, isError: true }),
  });
  return {
    /** Resolves to undefined when it failed. */
    send: (path: string, body: unknown = {}) => mutation.mutateAsync({ path, body }).catch(() => undefined),
    pending: mutation.isPending,
    error: mutation.error?.message ?? null,
  };
}

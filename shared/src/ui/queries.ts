import { keepPreviousData, type QueryClient, skipToken, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { messageOf } from "../model/errors.ts";
import type { Page, Topic } from "../model/wire.ts";
import { type Received, receive, type Sent } from "./api.ts";
import type { RequestError } from "./host.ts";
import { live } from "./live.ts";
import { settleFocusedRow } from "./rows.tsx";
import { toast } from "./toast.tsx";

/** A GET route of the typed client. */
interface Route<Args, Reply> {
  $get(args: Args): Sent<Reply>;
  $path(args: never): string;
}

const pathOf = <Args>(route: Route<Args, unknown>, args: Args) => route.$path(args as never);

const RETRY_AFTER = 3000;
const retryWhileFailing = {
  refetchInterval: ({ state: { error } }: { state: { error: RequestError | null } }) =>
    error && !error.isGone ? RETRY_AFTER : false,
};

/** Invalidates a topic's replies whenever the pulse says that it moved on. */
export function followPulse(client: QueryClient): () => void {
  let known = live().state.pulse?.versions;
  return live().subscribe(() => {
    const { pulse, changedAt } = live().state;
    const before = known;
    known = pulse?.versions;
    for (const [topic, version] of Object.entries(known ?? {})) {
      // The first pulse has nothing to compare with. No reply is older than the page, whose clock starts at zero.
      if (before ? before[topic as Topic] === version : changedAt < 0) continue;
      // A reply on its way may be from before the change. Cancelling it could starve a slow list, so ask again after it.
      for (const { queryKey, promise } of client.getQueryCache().findAll({ queryKey: [topic] })) {
        const invalidate = () => client.invalidateQueries({ queryKey, exact: true }, { cancelRefetch: false });
        void Promise.allSettled([promise]).then(invalidate);
      }
    }
  });
}

/**
 * A reply that follows the records. Without `args` nothing is fetched. `every` is for what no pulse announces,
 * and a file, which may be large, is fetched once.
 */
export function useLive<Args extends object, Reply>(
  topic: Topic | "file",
  route: Route<Args, Reply>,
  args: NoInfer<Args> | null,
  { keepPrevious = true, every = 0 } = {},
) {
  const path = args && pathOf(route, args);
  const query = useQuery({
    queryKey: [topic, path],
    queryFn: args ? async () => ({ path, reply: await receive(route.$get(args)) }) : skipToken,
    placeholderData: keepPrevious && args ? keepPreviousData : undefined,
    refetchInterval: every || retryWhileFailing.refetchInterval,
  });
  const error: RequestError | null = query.error;
  return {
    data: query.data?.reply,
    /** The path that `data` answers, which is the previous one until the next reply arrives. */
    dataPath: query.data?.path,
    error: error?.message ?? null,
    isGone: error?.isGone === true,
    refetch: query.refetch,
  };
}

export function useLivePages<Query, Reply extends { next: string | null }>(
  topic: Topic,
  route: Route<{ query: Query }, Reply>,
  query: NoInfer<Query>,
  enabled = true,
) {
  return useInfiniteQuery({
    queryKey: [topic, pathOf(route, { query }), "pages"],
    queryFn: ({ pageParam }) => receive(route.$get({ query: { ...query, from: pageParam } })),
    initialPageParam: "",
    getNextPageParam: (page) => (page as Reply).next,
    enabled,
    ...retryWhileFailing,
  });
}

export function distinctById<Item extends { id: string }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}

/** The first screen's share of a list, and its own pages once the reader asks for more. */
export function useMore<Query, Listed extends { id: string }>(
  topic: Topic,
  route: Route<{ query: Query }, Page<Listed>>,
  filter: NoInfer<Query>,
  first: Received<Listed>[],
  total: number,
) {
  const path = pathOf(route, { query: filter });
  const [pagedPath, setPagedPath] = useState<string | null>(null);
  const isPaged = pagedPath === path;
  const query = useLivePages(topic, route, filter, isPaged);
  const pages = isPaged ? query.data?.pages : undefined;
  const items = pages ? (distinctById(pages.flatMap((page) => page.items as Listed[])) as typeof first) : first;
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
export function useAction({ quiet = false, failure = "" } = {}) {
  const isOnScreen = useRef(false);
  useEffect(() => {
    isOnScreen.current = true;
    return () => {
      isOnScreen.current = false;
    };
  }, []);
  const [{ pending, error }, setState] = useState({ pending: false, error: null as string | null });
  async function send<Reply>(request: Sent<Reply>) {
    const unsettle = settleFocusedRow();
    setState({ pending: true, error: null });
    try {
      const reply = await receive(request);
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
    isShown: () => isOnScreen.current,
    /** Closes what held the action, unless the user has already left it for something else. */
    ifStillShown: (close: (() => void) | undefined) => isOnScreen.current && close?.(),
  };
}

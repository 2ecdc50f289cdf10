import { receive } from "@standup/shared/ui/api.ts";
import { distinctById, useLivePages } from "@standup/shared/ui/queries.ts";
import { skipToken, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import type { CardPage } from "../model/card.ts";
import {
  type Fetched,
  heldBack,
  type PlacedCard,
  type ReadingList,
  reaches,
  showingAll,
  withFetched,
} from "../model/reading-list.ts";
import { useFeedApi } from "./api.ts";

export type FeedFilter = Record<
  "agent" | "source" | "outcome" | "unread" | "q" | "since" | "until" | "timeZone",
  string
>;

/** With more new cards than this ahead of those on screen, fetching them all at each change would cost too much. */
const MOST_TO_PAGE_PAST = 100;

/** The pages of the feed as a list that never shifts under the reader. */
export function useCards(filter: FeedFilter) {
  const api = useFeedApi();
  const path = api.cards.$path({ query: filter });
  const query = useLivePages("feed", api.cards, filter);
  const pages = query.data?.pages;
  const head = pages?.[0];
  const onlyUnread = filter.unread !== "";
  const fetched = useMemo(
    () =>
      pages &&
      head && {
        cards: distinctById(pages.flatMap(({ cards }) => cards)),
        revision: head.revision,
        hasOlder: Boolean(pages.at(-1)?.next),
        onlyUnread,
      },
    [pages, head, onlyUnread],
  );
  const [state, setState] = useState<{ path: string; fetched: Fetched; head: CardPage; list: ReadingList }>();

  if (fetched && head && fetched !== state?.fetched) {
    const isBeingRead = state?.path === path && state.list.cards.some(({ isGone }) => !isGone);
    setState({ path, fetched, head, list: isBeingRead ? withFetched(state.list, fetched) : showingAll(fetched) });
  }

  const isCurrent = state?.path === path;
  const waiting = state ? heldBack(state.list, state.fetched).length : 0;
  const loadOlder = query.isFetching || query.isError ? undefined : query.fetchNextPage;
  // New cards push the last ones on screen off the fetched pages, where they would no longer be kept true.
  const last = state?.list.cards.at(-1);
  const isCutOff =
    isCurrent && last && !reaches(state.fetched, last) && !state.fetched.cards.some(({ id }) => id === last.id);
  useEffect(() => {
    if (isCutOff && waiting < MOST_TO_PAGE_PAST) void loadOlder?.();
  }, [isCutOff, waiting, loadOlder]);

  const changeList = (change: (list: ReadingList) => ReadingList) =>
    setState((now) => now && { ...now, list: change(now.list) });
  // In the Unread view, a card that is no longer listed may have been read or deleted. Only the server knows which.
  const listed = new Set(state?.fetched.cards.map(({ id }) => id));
  const unlisted = onlyUnread
    ? state?.list.cards.flatMap(({ id, isGone }) => (isGone || listed.has(id) ? [] : id))
    : [];
  const deleted = useQuery({
    queryKey: ["feed", "missing", unlisted],
    queryFn: unlisted?.length ? () => receive(api.missing.$post({ json: { ids: unlisted } })) : skipToken,
  }).data?.ids;
  const patch = (changes: Partial<PlacedCard>, ...ids: string[]) =>
    changeList((list) => ({
      ...list,
      cards: list.cards.map((card) => (ids.includes(card.id) ? { ...card, ...changes } : card)),
    }));
  if (deleted?.some((id) => unlisted?.includes(id))) patch({ isGone: true }, ...deleted);

  return {
    // The last filter's cards stay until the next one's arrive, so that nothing flashes.
    list: state?.list,
    listPath: state?.path,
    isCurrent,
    head: state?.head,
    error: query.error?.message ?? null,
    waiting,
    moreWaiting: waiting > 0 && waiting === state?.fetched.cards.length && query.hasNextPage,
    showWaiting: () => state && changeList(() => showingAll(state.fetched)),
    /** Changes cards on screen ahead of the server, or those that no longer match the filter. */
    patch,
    hasOlder: query.hasNextPage,
    loadOlder,
  };
}

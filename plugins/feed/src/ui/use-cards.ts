import { distinctById, useLivePages } from "@standup/shared/ui/queries.ts";
import { useMemo, useState } from "react";
import type { CardPage, ShownCard } from "../model/card.ts";
import { heldBack, type ReadingList, showingAll, withFetched } from "../model/reading-list.ts";

/** The pages of the feed as a list that never shifts under the reader. */
export function useCards(path: string) {
  const query = useLivePages<CardPage>("feed", path);
  const pages = query.data?.pages;
  const fetched = useMemo(() => pages && distinctById(pages.flatMap(({ reply }) => reply.cards)), [pages]);
  const [state, setState] = useState<{ path: string; fetched: ShownCard[]; head: CardPage; list: ReadingList }>();
  const head = pages?.[0]?.reply;

  if (fetched && head && fetched !== state?.fetched) {
    const isBeingRead = state?.path === path && state.list.cards.length > 0;
    setState({
      path,
      fetched,
      head,
      list: isBeingRead ? withFetched(state.list, fetched) : showingAll(fetched, head.revision),
    });
  }

  const waiting = state ? heldBack(state.list, state.fetched).length : 0;
  const changeList = (change: (list: ReadingList) => ReadingList) =>
    setState((now) => now && { ...now, list: change(now.list) });
  return {
    // The last filter's cards stay until the next one's arrive, so that nothing flashes.
    list: state?.list,
    head: state?.head,
    error: query.error?.message ?? null,
    waiting,
    moreWaiting: waiting > 0 && waiting === state?.fetched.length && query.hasNextPage,
    showWaiting: () => state && changeList(() => showingAll(state.fetched, state.head.revision)),
    /** Changes cards on screen ahead of the server, or those that no longer match the filter. */
    patch: (changes: Partial<ShownCard>, id?: string) =>
      changeList((list) => ({
        ...list,
        cards: list.cards.map((card) => (id === undefined || card.id === id ? { ...card, ...changes } : card)),
      })),
    hasOlder: query.hasNextPage,
    loadOlder: query.isFetching || query.isError ? undefined : query.fetchNextPage,
  };
}

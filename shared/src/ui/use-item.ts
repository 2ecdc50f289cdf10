import { useCoreApi } from "./api.ts";
import { useLive } from "./queries.ts";

const FOLLOW_EVERY = 2000;

/** An item, goal, task or job with its details; null when there is none. New messages move no pulse, so `follows` asks. */
export const useItem = (id: string | null, { follows = false } = {}) =>
  useLive("status", useCoreApi().item, id ? { query: { id } } : null, {
    keepPrevious: false,
    every: follows ? FOLLOW_EVERY : 0,
  });

export function useAgentNames(isWanted: boolean): string[] {
  return useLive("status", useCoreApi().team, isWanted ? {} : null).data?.items.map(({ name }) => name) ?? [];
}

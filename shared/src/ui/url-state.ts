import { useSyncExternalStore } from "react";
import { useHost } from "./host.ts";

/** Filters and the selection live in the URL. A missing one reads as an empty string. */
export function useUrlParam(name: string): string {
  const { host } = useHost();
  return useSyncExternalStore(host.onNavigation, () => host.param(name));
}

export const useSetUrlParams = () => useHost().host.setParams;

import { useSyncExternalStore } from "react";

function subscribe(listener: () => void): () => void {
  addEventListener("popstate", listener);
  return () => removeEventListener("popstate", listener);
}

/** Filters and the selection live in the URL. A missing one reads as an empty string. */
export function useUrlParam(name: string): string {
  return useSyncExternalStore(subscribe, () => new URLSearchParams(location.search).get(name) ?? "");
}

/** Back undoes a change. A run of changes to the same parameters, such as typing a search, is one step. */
export function setUrlParams(changes: Record<string, string>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (url.href === location.href) return;
  const step = Object.keys(changes).join();
  history[history.state?.step === step ? "replaceState" : "pushState"]({ ...history.state, step }, "", url);
  // Also tells the dashboard's router, which would otherwise drop them at the next profile switch.
  dispatchEvent(new PopStateEvent("popstate"));
}

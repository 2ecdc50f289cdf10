import { TABS } from "./host.ts";
import { useLiveState } from "./live.ts";

/** Tells whether an address belongs to one of our tabs that is enabled. */
export function useCanOpen(): (href: string) => boolean {
  const plugins = useLiveState((state) => state.plugins);
  return (href) => plugins.some((plugin) => href.split("?")[0] === TABS[plugin].path);
}

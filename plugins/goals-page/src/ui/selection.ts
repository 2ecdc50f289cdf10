import { useSetUrlParams } from "@standup/shared/ui/url-state.ts";

/** Opens the panel on a goal or on another item; with neither, closes it. */
export function useSelect() {
  const setUrlParams = useSetUrlParams();
  return ({ goal = "", item = "", answering = false }) => setUrlParams({ goal, item, answering: answering ? "1" : "" });
}

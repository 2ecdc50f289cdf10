import { setUrlParams } from "@standup/shared/ui/url-state.ts";

/** Opens the panel on a goal or on another item; with neither, closes it. */
export function select({
  goal = "",
  item = "",
  answering = false,
}: {
  goal?: string;
  item?: string;
  answering?: boolean;
}): void {
  setUrlParams({ goal, item, answering: answering ? "1" : "" });
}

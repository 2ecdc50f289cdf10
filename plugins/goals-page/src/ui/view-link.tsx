import type { Item } from "@standup/shared/model/status.ts";
import { useCanOpen } from "@standup/shared/ui/can-open.ts";
import { HostLink, PageLink } from "@standup/shared/ui/links.tsx";
import type { ComponentProps } from "react";
import { useSelect } from "./selection.ts";

export const itemHref = ({ id, links: { goalId } }: Item) =>
  `/goals?${new URLSearchParams(goalId ? { goal: goalId } : { item: id })}`;

/** Details open over the panel that links to them. What belongs to a disabled tab is named, but is no link. */
export function ViewLink({ to, ...props }: { to: string } & ComponentProps<"a">) {
  const select = useSelect();
  const canOpen = useCanOpen();
  const [path, query] = to.split("?");
  if (path !== "/goals") return canOpen(to) ? <PageLink to={to} {...props} /> : <a {...props} />;
  const asked = Object.fromEntries(new URLSearchParams(query));
  return <HostLink path={to} {...props} follow={() => select(asked)} />;
}

import type { ComponentProps } from "react";
import { chatPath, useHost } from "./host.ts";
import { rememberPlace } from "./place.ts";

type LinkProps = ComponentProps<"a">;

/** The host follows a plain click. The address serves the browser's own ways, such as a new window. */
export function HostLink({ path, follow, ...props }: { path: string; follow(): void } & LinkProps) {
  const onClick: LinkProps["onClick"] = (event) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  };
  return <a {...props} href={useHost().host.url(path)} onClick={onClick} />;
}

/** A link to one of the dashboard's own pages. */
export function PageLink({ to, ...props }: { to: string } & LinkProps) {
  const { host } = useHost();
  return <HostLink {...props} path={to} follow={() => host.navigate(to)} />;
}

export function ChatLink({ agent, sessionId, ...props }: { agent: string; sessionId: string } & LinkProps) {
  const { host } = useHost();
  const follow = () => {
    rememberPlace();
    host.openChat(agent, sessionId);
  };
  return <HostLink {...props} path={chatPath(agent, sessionId)} follow={follow} />;
}

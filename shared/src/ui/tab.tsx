import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { PluginName } from "../model/plugin-names.ts";
import { Boundary } from "./boundary.tsx";
import { useDoubleClickGuard } from "./double-click.ts";
import { dropOldDrafts } from "./drafts.ts";
import { type Host, HostContext } from "./host.ts";
import { useKeys } from "./keys.ts";
import { useAttached, useNow } from "./live.ts";
import { LackingPlugin } from "./notices.tsx";
import { returnToPlace } from "./place.ts";
import { ClockContext } from "./primitives.tsx";
import { followPulse } from "./queries.ts";
import { Toasts } from "./toast.tsx";
import "./tokens.css";
import "./base.css";
import "./controls.css";
import "./prose.css";

// Replies are refetched when the long-poll says so, and a loopback dashboard works with no network.
const queryDefaults = { staleTime: Number.POSITIVE_INFINITY, gcTime: 0, retry: false, networkMode: "always" } as const;

function Frame({ plugin, host, children }: { plugin: PluginName; host: Host; children: ReactNode }) {
  const [client] = useState(() => new QueryClient({ defaultOptions: { queries: queryDefaults } }));
  const context = useMemo(() => ({ host, plugin }), [host, plugin]);
  const root = useRef<HTMLDivElement>(null);
  useAttached(plugin, host);
  useKeys(root, host);
  useEffect(() => followPulse(client), [client]);
  useEffect(dropOldDrafts, []);
  useEffect(returnToPlace, []);
  return (
    <div ref={root} className="su su-tab" data-plugin={plugin} onClickCapture={useDoubleClickGuard()}>
      <HostContext value={context}>
        <QueryClientProvider client={client}>
          <ClockContext value={useNow(30_000)}>
            {children}
            <LackingPlugin />
            <Toasts />
          </ClockContext>
        </QueryClientProvider>
      </HostContext>
    </div>
  );
}

export function Tab(props: { plugin: PluginName; host: Host; children: ReactNode }) {
  return (
    <Boundary>
      <Frame {...props} />
    </Boundary>
  );
}

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { Component, type ComponentType, type ReactNode, useMemo, useRef, useState } from "react";
import { messageOf } from "../model/errors.ts";
import type { PluginName } from "../model/plugin-names.ts";
import { Chip } from "./chip.tsx";
import { useDoubleClickGuard } from "./double-click.ts";
import { dashboardHost, type Host, HostContext } from "./host.ts";
import { useKeys } from "./keys.ts";
import { useAttached, useNow } from "./live.ts";
import { LackingPlugin } from "./notices.tsx";
import { ClockContext } from "./primitives.tsx";
import { Toasts } from "./toast.tsx";
import "./base.css";
import "./controls.css";
import "./prose.css";
import "./chip.css";

interface Registry {
  register(name: string, tab: ComponentType): void;
  registerSlot(name: string, slot: string, view: ComponentType): void;
}

/** An error that escapes a plugin blanks the whole dashboard. */
class Boundary extends Component<{ silent?: boolean; children: ReactNode }, { error: string | null }> {
  override state = { error: null };

  static getDerivedStateFromError(error: unknown) {
    return { error: messageOf(error) };
  }

  override render() {
    if (this.state.error === null) return this.props.children;
    if (this.props.silent) return null;
    return (
      <div className="su su-notice" data-tone="bad" role="alert">
        <strong>Unavailable.</strong> This tab failed to draw ({this.state.error}). Reload the page; if it fails again,
        run hermes-standup doctor.
      </div>
    );
  }
}

// Replies are refetched when the long-poll says so, and a loopback dashboard works with no network.
const queryDefaults = { staleTime: Number.POSITIVE_INFINITY, gcTime: 0, retry: false, networkMode: "always" } as const;

function Frame({ plugin, host, children }: { plugin: PluginName; host: Host; children: ReactNode }) {
  const [client] = useState(
    () => new QueryClient({ defaultOptions: { queries: queryDefaults, mutations: { networkMode: "always" } } }),
  );
  const context = useMemo(() => ({ host, plugin }), [host, plugin]);
  const root = useRef<HTMLDivElement>(null);
  useAttached(plugin, host);
  useKeys(root, host);
  return (
    <div ref={root} className="su su-tab" data-plugin={plugin} onClickCapture={useDoubleClickGuard()}>
      <HostContext value={context}>
        <QueryClientProvider client={client}>
          <ClockContext value={useNow(30_000)}>
            <Toasts>
              {children}
              <LackingPlugin />
            </Toasts>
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

/** Gives the dashboard a plugin's tab, and its chip. */
export function registerTab(plugin: PluginName, View: ComponentType): void {
  const registry = (window as unknown as { __HERMES_PLUGINS__: Registry }).__HERMES_PLUGINS__;
  const context = { host: dashboardHost, plugin };
  const chip = (place: "sidebar" | "floating") => () => (
    <Boundary silent>
      <HostContext value={context}>
        <Chip place={place} />
      </HostContext>
    </Boundary>
  );
  registry.register(plugin, () => (
    <Tab {...context}>
      <View />
    </Tab>
  ));
  registry.registerSlot(plugin, "header-left", chip("sidebar"));
  registry.registerSlot(plugin, "overlay", chip("floating"));
}

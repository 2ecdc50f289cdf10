import { type ComponentType, useEffect, useState } from "react";
import type { PluginName } from "../model/plugin-names.ts";
import { Boundary, Failure } from "./boundary.tsx";
import { Chip } from "./chip.tsx";
import { dashboardHost as host } from "./dashboard-host.ts";
import { type Host, HostContext, TABS } from "./host.ts";
import "./tokens.css";
import "./chip.css";

// Every dashboard page loads this for each plugin, so it holds only the chip. A tab's code is fetched when it opens.

interface Registry {
  register(name: string, tab: ComponentType): void;
  registerSlot(name: string, slot: string, view: ComponentType): void;
}

export interface TabModule {
  PluginTab: ComponentType<{ host: Host }>;
}

// Not React.lazy: Suspense holds back what follows a fallback for 300 ms.
function TabOnDemand({ fetchTab }: { fetchTab(): Promise<TabModule> }) {
  const [tab, setTab] = useState<TabModule | "failed">();
  useEffect(() => void fetchTab().then(setTab, () => setTab("failed")), [fetchTab]);
  if (tab === "failed") return <Failure>This tab could not be loaded.</Failure>;
  return tab && <tab.PluginTab host={host} />;
}

/** Gives the dashboard a plugin's tab, and its chip. */
export function registerPlugin(plugin: PluginName, fetchTab: () => Promise<TabModule>): void {
  if (location.pathname.replace(/\/$/, "") === host.url(TABS[plugin].path)) fetchTab().catch(() => {});
  const context = { host, plugin };
  const chip = (place: "sidebar" | "floating") => () => (
    <Boundary silent>
      <HostContext value={context}>
        <Chip place={place} />
      </HostContext>
    </Boundary>
  );
  const registry = (window as unknown as { __HERMES_PLUGINS__: Registry }).__HERMES_PLUGINS__;
  registry.register(plugin, () => <TabOnDemand fetchTab={fetchTab} />);
  registry.registerSlot(plugin, "header-left", chip("sidebar"));
  registry.registerSlot(plugin, "overlay", chip("floating"));
}

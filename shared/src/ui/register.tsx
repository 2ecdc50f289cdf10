import { type ComponentType, useEffect, useState } from "react";
import type { PluginName } from "../model/plugin-names.ts";

// Every dashboard page loads this for each plugin, so it holds only what must be there at once: the registration.

interface Registry {
  register(name: string, tab: ComponentType): void;
  registerSlot(name: string, slot: string, view: ComponentType): void;
}

type Load<Props> = () => Promise<{ View: ComponentType<Props> }>;

export interface Loaders {
  tab: Load<object>;
  chip: Load<{ plugin: PluginName; place: "sidebar" | "floating" }>;
}

// Not React.lazy: Suspense holds back what follows a fallback for 300 ms.
export function OnDemand<Props extends object>({
  load,
  props,
  failure,
}: {
  load: Load<Props>;
  props: NoInfer<Props>;
  failure?: string;
}) {
  const [loaded, setLoaded] = useState<{ View: ComponentType<Props> } | "failed">();
  useEffect(() => void load().then(setLoaded, () => setLoaded("failed")), [load]);
  if (loaded === "failed") return failure && <p role="alert">{failure}</p>;
  return loaded && <loaded.View {...props} />;
}

const FAILURE =
  "Unavailable. This tab could not be loaded. Reload the page; if it fails again, run hermes-standup doctor.";

/** Gives the dashboard a plugin's tab, and its chip. */
export function registerPlugin(plugin: PluginName, { tab, chip }: Loaders): void {
  const registry = (window as unknown as { __HERMES_PLUGINS__: Registry }).__HERMES_PLUGINS__;
  registry.register(plugin, () => <OnDemand load={tab} props={{}} failure={FAILURE} />);
  registry.registerSlot(plugin, "header-left", () => <OnDemand load={chip} props={{ plugin, place: "sidebar" }} />);
  registry.registerSlot(plugin, "overlay", () => <OnDemand load={chip} props={{ plugin, place: "floating" }} />);
}

import React, { type ComponentType } from "react";

export const tabs = new Map<string, ComponentType>();
export const slots: { plugin: string; slot: string; Component: ComponentType }[] = [];

const authedFetch = (url: string, init?: RequestInit) => fetch(url, init);

async function fetchJSON(url: string, init?: RequestInit): Promise<unknown> {
  const response = await authedFetch(url, init);
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  return response.json();
}

// The globals that the Hermes dashboard gives a plugin's bundle.
Object.assign(window, {
  __HERMES_BASE_PATH__: "",
  __HERMES_PLUGIN_SDK__: { React, fetchJSON, authedFetch },
  __HERMES_PLUGINS__: {
    register: (plugin: string, Component: ComponentType) => tabs.set(plugin, Component),
    registerSlot: (plugin: string, slot: string, Component: ComponentType) => slots.push({ plugin, slot, Component }),
  },
});

import type { PluginName } from "../model/plugin-names.ts";

interface HermesWindow {
  __HERMES_BASE_PATH__?: string;
  __HERMES_PLUGIN_SDK__: { fetchJSON(url: string, init?: RequestInit): Promise<unknown> };
  /** By address: what was asked for while the page loaded, ahead of the tab that will want it. */
  __HERMES_STANDUP_EARLY__?: Map<string, Promise<unknown>>;
}

const READ_TIMEOUT = 20_000;

export const hermes = () => window as unknown as HermesWindow;

export const routeOf = (plugin: PluginName, path: string) => `/api/plugins/${plugin}/${path}`;

export const read = (url: string) =>
  hermes().__HERMES_PLUGIN_SDK__.fetchJSON(url, { signal: AbortSignal.timeout(READ_TIMEOUT) });

export function askEarly(urls: string[]): void {
  const replies = new Map(urls.map((url) => [url, read(url)]));
  hermes().__HERMES_STANDUP_EARLY__ = replies;
  void Promise.allSettled(replies.values());
}

export function post(url: string, body: string): Promise<unknown> {
  // What was asked before a change is out of date after it.
  hermes().__HERMES_STANDUP_EARLY__?.clear();
  return hermes().__HERMES_PLUGIN_SDK__.fetchJSON(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
}

export function takeEarly(url: string): Promise<unknown> | undefined {
  const replies = hermes().__HERMES_STANDUP_EARLY__;
  const reply = replies?.get(url);
  replies?.delete(url);
  return reply;
}

import { createContext, useContext } from "react";
import { messageOf } from "../model/errors.ts";
import type { PluginName } from "../model/plugin-names.ts";

/** All that the views need from the page around them. */
export interface Host {
  /** GET, or POST when there is a body. Rejects with the cause and the remedy. */
  request<Reply>(plugin: PluginName, path: string, body?: unknown): Promise<Reply>;
  /** The address of one of the dashboard's own pages. */
  url(path: string): string;
  navigate(path: string): void;
  openChat(agent: string, sessionId?: string | null): void;
}

export const chatPath = (agent: string, sessionId?: string | null) =>
  `/chat?${new URLSearchParams({ ...(sessionId && { resume: sessionId }), profile: agent })}`;

interface HermesWindow {
  __HERMES_BASE_PATH__?: string;
  __HERMES_PLUGIN_SDK__: { fetchJSON<Reply>(url: string, init?: RequestInit): Promise<Reply> };
}

const READ_TIMEOUT = 20_000;

function explain(error: unknown): string {
  const [, status, text = ""] = /^(\d{3}): (.*)/s.exec(messageOf(error)) ?? [];
  if (!status) return "The dashboard is not answering. Check that it is still running: hermes dashboard";
  try {
    const reply = JSON.parse(text);
    if (typeof reply.error === "string") return reply.error;
  } catch {
    // Not ours: a proxy or the dashboard itself answered.
  }
  return status === "404" || status === "405"
    ? "The plugin's backend is not loaded, so restart the dashboard. If that does not help, run hermes-standup install first."
    : `The dashboard answered ${status}. Reload the page, or run hermes-standup doctor.`;
}

const hermes = () => window as unknown as HermesWindow;

export const dashboardHost: Host = {
  async request<Reply>(plugin: PluginName, path: string, body?: unknown) {
    const init =
      body === undefined
        ? { signal: AbortSignal.timeout(READ_TIMEOUT) }
        : { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    try {
      return await hermes().__HERMES_PLUGIN_SDK__.fetchJSON<Reply>(`/api/plugins/${plugin}/${path}`, init);
    } catch (error) {
      // Without a backend, the dashboard answers with its own page instead of JSON.
      throw new Error(explain(error instanceof SyntaxError ? "404: " : error));
    }
  },
  url: (path) => (hermes().__HERMES_BASE_PATH__ ?? "").replace(/\/$/, "") + path,
  navigate(path) {
    const target = new URL(dashboardHost.url(path), location.href);
    const profile = new URLSearchParams(location.search).get("profile");
    if (profile) target.searchParams.set("profile", profile);
    history.pushState(null, "", target);
    dispatchEvent(new PopStateEvent("popstate"));
  },
  // A full load: changing path and profile together in the app falls back to the old profile.
  openChat: (agent, sessionId) => location.assign(dashboardHost.url(chatPath(agent, sessionId))),
};

export const HostContext = createContext<{ host: Host; plugin: PluginName }>({
  host: dashboardHost,
  plugin: "goals-page",
});

export const useHost = () => useContext(HostContext);

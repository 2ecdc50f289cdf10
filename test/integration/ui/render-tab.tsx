import type { PluginName } from "@standup/shared/model/plugin-names.ts";
import type { NewChat } from "@standup/shared/model/wire.ts";
import { dashboardHost } from "@standup/shared/ui/dashboard-host.ts";
import type { Host } from "@standup/shared/ui/host.ts";
import { Tab } from "@standup/shared/ui/tab.tsx";
import { cleanup, configure, render, screen, within } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import type { ReactNode } from "react";
import { onTestFinished, vi } from "vitest";
import { inProcess } from "../../in-process.ts";
import type { ScratchHome } from "../../records/scratch-home.ts";

configure({ asyncUtilTimeout: 15_000 });

export const region = async (name: string) => within(await screen.findByRole("region", { name }));

/** What a browser has and jsdom lacks. Layout itself is tested in Chromium. */
function completeJsdom(): void {
  class Observer {
    observe() {}
    disconnect() {}
  }
  vi.stubGlobal("ResizeObserver", Observer);
  vi.stubGlobal("IntersectionObserver", Observer);
  vi.stubGlobal("matchMedia", (query: string) => ({ matches: query.includes("min-width") }));
  vi.stubGlobal("CSS", { escape: (text: string) => text.replace(/["\\]/g, "\\$&") });
  Element.prototype.scrollIntoView = () => {};
  HTMLDialogElement.prototype.show = function show() {
    this.open = true;
  };
}

/** Draws a tab on the real routes. `outage` makes the requests whose path it matches fail, and `stall` makes them hang. */
export function renderTab(home: ScratchHome, plugin: PluginName, view: ReactNode, query = "") {
  completeJsdom();
  history.replaceState(null, "", `/${query}`);
  const backend = inProcess(home);
  backend.app.start();
  const chats: { agent: string; sessionId: string }[] = [];
  const posts: string[] = [];
  const imported: NewChat[] = [];
  const network: Record<"outage" | "stall", RegExp | null> = { outage: null, stall: null };
  // The real host, on a stand-in for the newer dashboard's fetchJSON.
  vi.stubGlobal("__HERMES_PLUGIN_SDK__", {
    async fetchJSON(url: string, { body }: { body?: string }) {
      const [, to, path = ""] = /^\/api\/plugins\/(.*?)\/(.*)/.exec(url) ?? [];
      if (body && path !== "looked") posts.push(path);
      const isDown = network.outage?.test(path);
      if (network.stall?.test(path)) await new Promise(() => {});
      const { status, json } = isDown
        ? { status: 503, json: { error: "The service is down." } }
        : await backend.request(`${to}/${path}`, body && JSON.parse(body));
      if (status !== 200) throw Object.assign(new Error("Request failed"), { status, body: JSON.stringify(json) });
      return json;
    },
  });
  const host: Host = {
    ...dashboardHost,
    importChat: async (_agent, chat) => void imported.push(chat),
    openChat: (agent, sessionId) => void chats.push({ agent, sessionId }),
  };
  render(
    <Tab plugin={plugin} host={host}>
      {view}
    </Tab>,
  );
  onTestFinished(() => {
    cleanup();
    localStorage.clear();
    sessionStorage.clear();
    Reflect.deleteProperty(window, "__HERMES_STANDUP_LIVE__");
  });
  return { ...backend, host, chats, imported, posts, network, user: userEvent.setup() };
}

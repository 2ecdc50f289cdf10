import type { PluginName } from "@standup/shared/model/plugin-names.ts";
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
  const chats: [agent: string, sessionId?: string | null][] = [];
  const network: Record<"outage" | "stall", RegExp | null> = { outage: null, stall: null };
  const host: Host = {
    async request(to, path, body) {
      if (network.outage?.test(path)) throw new Error("The service is down.");
      if (network.stall?.test(path)) await new Promise(() => {});
      return backend.call(`${to}/${path}`, body);
    },
    url: (path) => path,
    navigate: (path) => history.pushState(null, "", path),
    openChat: (...chat) => void chats.push(chat),
  };
  render(
    <Tab plugin={plugin} host={host}>
      {view}
    </Tab>,
  );
  onTestFinished(() => {
    cleanup();
    Reflect.deleteProperty(window, "__HERMES_STANDUP_LIVE__");
  });
  return { ...backend, chats, network, user: userEvent.setup() };
}

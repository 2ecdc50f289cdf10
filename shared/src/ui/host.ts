import { createContext, useContext } from "react";
import type { PluginName } from "../model/plugin-names.ts";
import type { NewChat } from "../model/wire.ts";

/** All that the views need from the page around them. */
export interface Host {
  /** GET, or POST when there is a body, which is JSON. Rejects with a RequestError. */
  request(plugin: PluginName, path: string, body?: string): Promise<unknown>;
  /** The address of one of the dashboard's own pages. */
  url(path: string): string;
  navigate(path: string): void;
  /** Has Hermes store a chat. Rejects with a RequestError. */
  importChat(agent: string, chat: NewChat): Promise<void>;
  openChat(agent: string, sessionId: string): void;
  /** A parameter of the page's address, or an empty string. */
  param(name: string): string;
  /** An empty value removes its parameter. Back undoes the change. */
  setParams(changes: Record<string, string>): void;
  onNavigation(listener: () => void): () => void;
  isHidden(): boolean;
  onVisibilityChange(listener: () => void): () => void;
}

/** Its message gives the cause and the remedy. `isGone` says that our service answered, and has no such thing. */
export type RequestError = Error & { isGone?: boolean };

export const chatPath = (agent: string, sessionId: string) =>
  `/chat?${new URLSearchParams({ resume: sessionId, profile: agent })}`;

export const TABS: Record<PluginName, { path: string; key: string }> = {
  "goals-page": { path: "/goals", key: "g" },
  feed: { path: "/feed", key: "f" },
  ideas: { path: "/ideas", key: "i" },
};

export const HostContext = createContext<{ host: Host; plugin: PluginName } | null>(null);

export function useHost() {
  const context = useContext(HostContext);
  if (!context) throw new Error("This view was drawn outside a tab.");
  return context;
}

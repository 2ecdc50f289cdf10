import { useEffect, useState, useSyncExternalStore } from "react";
import { messageOf } from "../model/errors.ts";
import type { PluginName } from "../model/plugin-names.ts";
import type { Pulse } from "../model/wire.ts";
import type { Host } from "./host.ts";

export interface LiveState {
  pulse: Pulse | null;
  /** When the service last answered. */
  heardAt: number | null;
  /** When anything last changed, on the clock of `performance.now()`. */
  changedAt: number;
  error: string | null;
  /** The plugins whose views are on this page, in the order they arrived. */
  plugins: PluginName[];
}

const LONGEST_RETRY = 4000;

/** The page's one long-poll. All three bundles find the same instance on `window`. */
class Live {
  state: LiveState = { pulse: null, heardAt: null, changedAt: 0, error: null, plugins: [] };
  #users: { plugin: PluginName; host: Host }[] = [];
  #listeners = new Set<() => void>();
  #polling = false;

  subscribe = (listener: () => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  attach(plugin: PluginName, host: Host): () => void {
    const user = { plugin, host };
    const setUsers = (users: (typeof user)[]) => {
      this.#users = users;
      this.#set({ plugins: [...new Set(users.map((each) => each.plugin))] });
    };
    setUsers([...this.#users, user]);
    void this.#poll();
    const stopListening = host.onVisibilityChange(() => this.#poll());
    return () => {
      stopListening();
      setUsers(this.#users.filter((other) => other !== user));
    };
  }

  #set(changes: Partial<LiveState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.#listeners) listener();
  }

  async #poll(): Promise<void> {
    if (this.#polling) return;
    this.#polling = true;
    let token = "";
    // After a failure the next plugin is tried, in case only one backend is missing.
    for (let turn = 0, failures = 0; ; ) {
      const user = this.#users[turn % this.#users.length];
      if (!user || user.host.isHidden()) break;
      try {
        const pulse = (await user.host.request(user.plugin, `pulse?after=${token}`)) as Pulse;
        const news = pulse.token !== this.state.pulse?.token && {
          pulse,
          changedAt: performance.now() - pulse.quietFor,
        };
        this.#set({ ...news, heardAt: Date.now(), error: null });
        token = pulse.token;
        failures = 0;
      } catch (error) {
        this.#set({ error: messageOf(error) });
        token = "";
        turn++;
        await new Promise((resolve) => setTimeout(resolve, Math.min(LONGEST_RETRY, 250 * 2 ** failures++)));
      }
    }
    this.#polling = false;
  }
}

export function live(): Live {
  const page = window as { __HERMES_STANDUP_LIVE__?: Live };
  page.__HERMES_STANDUP_LIVE__ ??= new Live();
  return page.__HERMES_STANDUP_LIVE__;
}

export function useLiveState<T>(select: (state: LiveState) => T): T {
  return useSyncExternalStore(live().subscribe, () => select(live().state));
}

export function useAttached(plugin: PluginName, host: Host): void {
  useEffect(() => live().attach(plugin, host), [plugin, host]);
}

/** The time, renewed often enough for what is shown from it. */
export function useNow(every: number): number {
  const [, rerender] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => rerender((count) => count + 1), every);
    return () => clearInterval(timer);
  }, [every]);
  return Date.now();
}

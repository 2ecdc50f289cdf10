import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { inOneLook } from "../hermes/cached-read.ts";
import { messageOf } from "../model/errors.ts";
import { SECOND } from "../model/time.ts";
import type { Pulse, Topic } from "../model/wire.ts";
import { digest } from "../system/digest.ts";
import { oncePer } from "../system/memo.ts";
import type { Core } from "./core.ts";
import type { Inputs } from "./plugin.ts";

// An open request delays the dashboard's shutdown, so none is held for long.
const LONGEST_POLL = 3900;
const TICK_WATCHED = 500;
const TICK_UNWATCHED = SECOND;
// Requests get their turn between slices of a long import.
const SLICE = 8;

type State = Omit<Pulse, "quietFor">;

const short = (text: string) => digest(text).slice(0, 6);
const nameOf = oncePer((_input: object) => randomUUID());

/** Differs whenever the inputs do. One that fails makes its tab ask again, and show the cause that its route gives. */
function versionOf(inputs: Inputs): string {
  try {
    return short(
      inputs()
        .map((input) => (input instanceof Object ? nameOf(input) : input))
        .join(),
    );
  } catch (error) {
    return short(messageOf(error));
  }
}

/** A part that fails, as for bad settings or a broken store, holds up no other. Its routes name the cause. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The service's clock: it gives the plugins their turn, and wakes the pages that wait for a change. */
export class Clock {
  readonly #core: Core;
  readonly #waiting = new Set<() => void>();
  #pulse: State | undefined;
  #changedAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #running = false;
  #polledAt = Number.NEGATIVE_INFINITY;

  constructor(core: Core) {
    this.#core = core;
  }

  /** The first read of a large fleet takes seconds. Pausing between profiles keeps the bridge from calling it a hang. */
  async start(): Promise<void> {
    this.#running = true;
    try {
      for (const { state } of this.#core.suite.team.roster().agents) {
        if (this.#running) state.current();
        await setImmediate();
      }
    } catch {
      // Bad settings: every route reports them.
    }
    this.tickIn(0);
  }

  stop(): void {
    this.#running = false;
    clearTimeout(this.#timer);
    for (const wake of this.#waiting) wake();
  }

  tickIn(delay: number): void {
    clearTimeout(this.#timer);
    if (this.#running) this.#timer = setTimeout(() => this.#tick(), delay);
  }

  /** Answers at once if the page is behind, and otherwise at the next change or in four seconds. */
  async poll(token: string | undefined): Promise<Pulse> {
    const wasWatched = this.#isWatched();
    this.#polledAt = performance.now();
    const pulse = wasWatched && token && this.#pulse ? this.#pulse : this.#tick();
    const latest = () => ({ ...(this.#pulse ?? pulse), quietFor: Math.floor(performance.now() - this.#changedAt) });
    if (pulse.token !== token) return latest();
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.#waiting.delete(wake);
        resolve(latest());
      };
      const timer = setTimeout(wake, LONGEST_POLL);
      this.#waiting.add(wake);
    });
  }

  #isWatched(): boolean {
    return performance.now() - this.#polledAt < LONGEST_POLL + SECOND;
  }

  #tick(): State {
    const { importing, state } = inOneLook(() => ({
      importing: [...this.#core.plugins, this.#core.recorder]
        .map((part) => attempt(() => part.tick?.(SLICE)))
        .some(Boolean),
      state: this.#state(),
    }));
    const pulse = { token: short(JSON.stringify(state)), ...state };
    const last = this.#pulse;
    // An import changes the feed many times a second, so pages hear of it once, when it ends.
    const onlyImport = importing && pulse.versions.status === last?.versions.status;
    if (pulse.token !== last?.token && !onlyImport) {
      this.#pulse = pulse;
      this.#changedAt = performance.now();
      for (const wake of this.#waiting) wake();
    }
    this.tickIn(importing ? 0 : this.#isWatched() ? TICK_WATCHED : TICK_UNWATCHED);
    return this.#pulse ?? pulse;
  }

  #state(): Omit<State, "token"> {
    const { plugins, standup } = this.#core;
    const overview = attempt(() => standup.current());
    if (overview) standup.tidy(overview);
    const topics = [
      ["status", () => [overview ?? standup.current()]] as const,
      ...plugins.flatMap(({ topics }) => Object.entries(topics)),
    ];
    return {
      versions: Object.fromEntries(topics.map(([topic, inputs]) => [topic, versionOf(inputs)])) as Record<
        Topic,
        string
      >,
      needsYou: overview?.needsYou.length ?? null,
      attention: overview?.attention.length ?? null,
      incomplete: overview?.problems.length !== 0,
      unread: null,
      openIdeas: null,
      ...Object.assign({}, ...plugins.map(({ counts }) => overview && counts && attempt(counts))),
    };
  }
}

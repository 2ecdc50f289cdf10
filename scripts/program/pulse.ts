import { setImmediate } from "node:timers/promises";
import { unreadCount } from "@standup/feed/server/card-reads.ts";
import { goalsVersion, statusVersion } from "@standup/goals-page/server/versions.ts";
import { openIdeaCount } from "@standup/ideas/server/idea-view.ts";
import { gatewayMissing } from "@standup/ideas/server/routes.ts";
import { inOneLook } from "@standup/shared/hermes/cached-read.ts";
import { messageOf } from "@standup/shared/model/errors.ts";
import { SECOND } from "@standup/shared/model/time.ts";
import type { Pulse } from "@standup/shared/model/wire.ts";
import { digest } from "@standup/shared/server/digest.ts";
import { memo } from "@standup/shared/server/memo.ts";
import type { Parts } from "./parts.ts";

// An open request delays the dashboard's shutdown, so none is held for long.
const LONGEST_POLL = 3900;
const TICK_WATCHED = 500;
const TICK_UNWATCHED = SECOND;
// Requests get their turn between slices of a long import.
const COLLECT_SLICE = 8;

type State = Omit<Pulse, "quietFor">;

const short = (...parts: (string | number | boolean)[]) => digest(parts.join()).slice(0, 6);

/** The service's clock: it collects, follows tasks, and wakes the pages that wait for a change. */
export class Ticker {
  readonly #parts: Parts;
  readonly #waiting = new Set<() => void>();
  readonly #counts = memo<Pick<Pulse, "unread" | "openIdeas">>();
  #pulse: State | undefined;
  #changedAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #running = false;
  #polledAt = Number.NEGATIVE_INFINITY;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The first read of a large fleet takes seconds. Pausing between profiles keeps the bridge from calling it a hang. */
  async start(): Promise<void> {
    this.#running = true;
    try {
      for (const { state } of this.#parts.suite.team.roster().agents) {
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
    let importing = false;
    let state: Omit<State, "token">;
    try {
      state = inOneLook(() => {
        importing = this.#parts.collector.collect(COLLECT_SLICE);
        return this.#look();
      });
    } catch (error) {
      // Every tab then asks again, and shows the cause that its own route gives.
      const version = short(messageOf(error));
      const versions = { goals: version, status: version, feed: version, ideas: version };
      state = { versions, needsYou: null, attention: null, unread: null, openIdeas: null, incomplete: true };
    }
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

  #look(): Omit<State, "token"> {
    const { suite, goals, standup, collector, ideas } = this.#parts;
    const all = goals.current();
    const answer = standup.current(all);
    const everywhere = JSON.stringify([suite.team.settings, all.map(({ name }) => name)]);
    const fromHermes = {
      needsYou: answer.needsYou.length,
      attention: answer.attention.length,
      incomplete: answer.problems.length > 0,
    };
    const versions = { goals: short(goalsVersion(all), everywhere), status: short(statusVersion(answer)) };
    try {
      ideas.follow();
      ideas.handOver();
      standup.pruneMarks(answer);
      const revision = suite.store.revisions();
      const questions = answer.needsYou.length + answer.setAside.length;
      const feed = short(revision.feed, JSON.stringify(collector.problems), questions, everywhere);
      const idea = short(revision.ideas, JSON.stringify(ideas.problems), gatewayMissing(suite, ideas), everywhere);
      const count = () => ({ unread: unreadCount(suite.store), openIdeas: openIdeaCount(suite) });
      return {
        versions: { ...versions, feed, ideas: idea },
        ...fromHermes,
        ...this.#counts([revision.feed, revision.ideas], "", count),
      };
    } catch (error) {
      // Goals keeps working without the store.
      const broken = short(messageOf(error));
      return { versions: { ...versions, feed: broken, ideas: broken }, ...fromHermes, unread: null, openIdeas: null };
    }
  }
}

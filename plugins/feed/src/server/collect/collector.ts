import type { Agent, WatchedBoard } from "@standup/shared/hermes/team.ts";
import { isBusy, messageOf, type Problem } from "@standup/shared/model/errors.ts";
import { DAY } from "@standup/shared/model/time.ts";
import { readCursor, saveCursor } from "@standup/shared/server/cursors.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { oncePer } from "@standup/shared/system/memo.ts";
import { positionAt, timeOf } from "../card-rows.ts";
import { cronSource } from "./cron-source.ts";
import { goalSource, unlessCollected } from "./goal-source.ts";
import { kanbanSource } from "./kanban-source.ts";
import { retention } from "./retention.ts";
import type { Source } from "./source.ts";

/** Written once per store. `importing` lists the sources whose history is still being copied. */
interface FirstRun {
  at: number;
  importing: string[];
}

const FIRST_RUN = "first-run";

/** Copies what Hermes will overwrite or prune into the store. */
export class Collector {
  readonly #suite: Suite;
  readonly #inService: boolean;
  readonly #retention: Source;
  #sourcesOf: (agent: Agent) => Source[] = () => [];
  #sourceOf: (board: WatchedBoard) => Source[] = () => [];
  #firstRunAt: number | undefined;
  #problems: Problem[] = [];

  constructor(suite: Suite, where: "service" | "command") {
    this.#suite = suite;
    this.#retention = retention(suite);
    this.#inService = where === "service";
  }

  /** What the last `collect` could not read or save. */
  get problems(): Problem[] {
    return this.#problems;
  }

  /** Collects for about `budget` milliseconds, and returns whether work is left. */
  collect(budget = Number.POSITIVE_INFINITY): boolean {
    const { agents, boards } = this.#suite.team.roster();
    const sources = () => [...boards.flatMap(this.#sourceOf), ...agents.flatMap(this.#sourcesOf)];
    try {
      const firstRun = this.#firstRun(sources);
      const all = sources();
      const more = this.#drain([...all, this.#retention], firstRun, performance.now() + budget);
      this.#problems = all.flatMap((source) => source.problems());
      return more;
    } catch (error) {
      // The service does not wait for another writer; its next tick tries again.
      if (!this.#inService || !isBusy(error)) {
        this.#problems = [{ agent: null, message: `New cards are not being saved. ${messageOf(error)}` }];
      }
      return false;
    }
  }

  #write<T>(work: () => T): T {
    return this.#suite.store.write(work, this.#inService ? 0 : undefined);
  }

  #firstRun(sources: () => Source[]): FirstRun {
    const { store, now } = this.#suite;
    const stored = () => readCursor<FirstRun>(store, FIRST_RUN);
    let firstRun = stored();
    // A different first run means a different store, which holds none of what the sources remember copying.
    if (!firstRun || firstRun.at !== this.#firstRunAt) {
      this.#sourcesOf = oncePer((agent: Agent) => [
        unlessCollected(goalSource(agent), agent),
        cronSource(this.#suite, agent),
      ]);
      this.#sourceOf = oncePer((board: WatchedBoard) => [kanbanSource(this.#suite, board)]);
    }
    if (!firstRun) {
      this.#write(
        () => stored() ?? saveCursor(store, FIRST_RUN, { at: now(), importing: sources().map(({ name }) => name) }),
      );
      firstRun = stored() as FirstRun;
    }
    if (firstRun.at > now()) {
      // The clock was ahead then. What came after the newest card that has a real time is news.
      const newest = "SELECT max(position) FROM cards WHERE position < ?";
      const position = store.read(() => store.sql<number | null>(newest).pluck().get(positionAt(now())));
      const corrected = { ...firstRun, at: position ? timeOf({ position }) : now() - DAY };
      this.#write(() => saveCursor(store, FIRST_RUN, corrected));
      firstRun = corrected;
    }
    this.#firstRunAt = firstRun.at;
    return firstRun;
  }

  #drain(sources: Source[], firstRun: FirstRun, deadline: number): boolean {
    const { store, now } = this.#suite;
    const imported: string[] = [];
    let more = false;
    for (const source of sources) {
      const importing = firstRun.importing.includes(source.name);
      // A profile or board that turns up later is news, unless it brings a past of its own.
      const isNews = (at: number) => at > (importing ? firstRun.at : firstRun.at - DAY);
      const round = () => ({ store, now: now(), isNews, write: <T>(work: () => T) => this.#write(work) });
      let state = source.collect(round());
      while (state === "more" && performance.now() < deadline) state = source.collect(round());
      if (state === "caught-up" && importing) imported.push(source.name);
      more = state === "more";
      if (more) break;
    }
    if (imported.length > 0) {
      this.#write(() => {
        const { at, importing } = readCursor<FirstRun>(store, FIRST_RUN) ?? firstRun;
        saveCursor(store, FIRST_RUN, { at, importing: importing.filter((name) => !imported.includes(name)) });
      });
    }
    return more;
  }
}

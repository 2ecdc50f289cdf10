import { setTimeout as sleep } from "node:timers/promises";
import { type Format, say, sayJson, sayProblems } from "@standup/shared/cli/output.ts";
import { inOneLook } from "@standup/shared/hermes/cached-read.ts";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { messageOf, StandupError } from "@standup/shared/model/errors.ts";
import type { Progress } from "@standup/shared/model/progress.ts";
import { UNASSIGNED } from "@standup/shared/model/task-stop.ts";
import { counted, plainLine } from "@standup/shared/model/text.ts";
import { HOUR, SECOND } from "@standup/shared/model/time.ts";
import { type Core, catchUp } from "@standup/shared/standup/core.ts";
import type { Watched } from "@standup/shared/standup/source.ts";
import { troublesIn, watchable } from "@standup/shared/standup/watch.ts";
import { wire } from "../wiring.ts";

interface Options extends Format {
  agent?: string;
  board?: string;
  match?: string;
  /** In milliseconds. */
  timeout?: number;
  strict?: boolean;
}

const POLL = 250;
// A lock that lasts less than this is an ordinary write, and not worth a line.
const QUIET_FAILURES = (2 * SECOND) / POLL;

const hasFilter = ({ agent, board, match }: Options) => Boolean(agent || board || match);

function named(all: Watched[], id: string): Watched {
  const found = all.find((watched) => watched.ids.includes(id));
  if (!found) throw new StandupError("not-found", `No goal, idea, kanban task or item has the id ${id}.`);
  return found;
}

/** Settled history would fail --strict for ever, so it is left out unless there is nothing else. */
function matching({ standup, suite }: Core, all: Watched[], { agent, board, match }: Options): Watched[] {
  const overview = standup.current();
  const unreadable = !board && overview.agents.find(({ name }) => name === agent)?.error;
  if (unreadable) throw new StandupError("unavailable", `The goals of ${agent} are unknown: ${unreadable}.`);
  const matches = all.filter(
    (watched) =>
      (board ? watched.board === board : !watched.passedOver) &&
      (!agent || watched.agent === agent) &&
      (!match || watched.title.toLowerCase().includes(match.toLowerCase())),
  );
  const unresolved = new Set(troublesIn(overview).map(({ id }) => id));
  const current = matches.filter(
    ({ first, changedAt, ids }) =>
      first.outcome === null || changedAt > suite.now() - HOUR || ids.some((id) => unresolved.has(id)),
  );
  return current.length > 0 ? current : matches;
}

/** Where each chosen thing stands. It tells of every change. */
class Tracker {
  readonly #latest = new Map<Watched, Progress>();
  readonly #failures = new Map<Watched, number>();
  readonly #tell: (line: string) => void;

  constructor(chosen: Watched[], tell: (line: string) => void) {
    this.#tell = tell;
    for (const watched of chosen) this.#record(watched, watched.first);
  }

  get going(): number {
    return [...this.#latest.values()].filter(({ outcome }) => outcome === null).length;
  }

  get results() {
    return [...this.#latest].map(([{ kind, ids, agent, title }, progress]) => ({
      id: ids[0],
      kind,
      agent,
      title,
      ...progress,
    }));
  }

  /** Only a success is final: what stopped on a question may be answered while the rest goes on. */
  look(): void {
    for (const [watched, { outcome }] of this.#latest) {
      if (outcome === "success") continue;
      try {
        this.#record(watched, watched.progress());
        this.#failures.delete(watched);
      } catch (error) {
        const failures = (this.#failures.get(watched) ?? 0) + 1;
        this.#failures.set(watched, failures);
        if (outcome === null && failures === QUIET_FAILURES)
          this.#record(watched, { state: "unreadable", detail: messageOf(error), outcome: null });
      }
    }
  }

  #record(watched: Watched, progress: Progress): void {
    const { state, detail, outcome } = progress;
    const before = this.#latest.get(watched);
    this.#latest.set(watched, progress);
    if (before?.state === state && before.outcome === outcome) return;
    const what = `${watched.kind} ${watched.ids[0]} (${watched.agent ?? UNASSIGNED}) ${plainLine(watched.title, 80)}`;
    this.#tell(plainLine(`${what}: ${state}${detail ? ` - ${plainLine(detail, 300)}` : ""}`));
  }
}

export async function wait(context: HermesContext, ids: string[], options: Options): Promise<void> {
  if (ids.length === 0 && !hasFilter(options)) {
    throw new StandupError("invalid", "Say what to wait for: an id, --agent, --board or --match.");
  }
  // Until all have stopped, so that a reader that leaves early does not end the wait as a success.
  process.exitCode = 1;
  const deadline = performance.now() + (options.timeout ?? Number.POSITIVE_INFINITY);
  const core = wire(context, "command");
  await catchUp(core);
  const all = inOneLook(() => watchable(core, hasFilter(options) ? undefined : ids));
  const { problems } = core.standup.current();
  sayProblems(problems);
  const chosen = [...ids.map((id) => named(all, id)), ...(hasFilter(options) ? matching(core, all, options) : [])];
  if (chosen.length === 0) throw new StandupError("not-found", "Nothing matches.");

  const tracker = new Tracker(chosen, options.json ? console.error : say);
  while (tracker.going > 0 && performance.now() < deadline) {
    await sleep(Math.max(0, Math.min(POLL, deadline - performance.now())));
    await catchUp(core);
    inOneLook(() => tracker.look());
  }

  const { results, going } = tracker;
  if (options.json) sayJson({ results, timedOut: going > 0, problems });
  if (going > 0) throw new StandupError("limit", `Timed out with ${counted(going, "item")} still going.`);
  const unsuccessful = results.filter(({ outcome }) => outcome !== "success").length;
  if (options.strict && unsuccessful > 0)
    throw new StandupError("conflict", `${unsuccessful} of ${results.length} did not succeed.`);
  process.exitCode = 0;
}

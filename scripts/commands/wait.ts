import { setTimeout as sleep } from "node:timers/promises";
import type { HermesContext } from "@standup/shared/hermes/profiles.ts";
import { messageOf, StandupError } from "@standup/shared/model/errors.ts";
import { counted, plainLine } from "@standup/shared/model/text.ts";
import { HOUR, SECOND } from "@standup/shared/model/time.ts";
import { commandParts } from "./command-parts.ts";
import { type Format, say, sayJson, sayProblems } from "./output.ts";
import { everythingWatchable, type Progress, type Watched } from "./watched.ts";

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

function choose(all: Watched[], ids: string[], { agent, board, match }: Options): Watched[] {
  const named = ids.map((id) => {
    const found = all.find((watched) => watched.ids.includes(id));
    if (!found) throw new StandupError("not-found", `No goal, idea or kanban task has the id ${id}.`);
    return found;
  });
  if (!(agent ?? board ?? match)) return [...new Set(named)];
  const matches = all.filter(
    (watched) =>
      (board ? watched.board === board : !watched.passedOver) &&
      (!agent || watched.agent === agent) &&
      (!match || watched.title.toLowerCase().includes(match.toLowerCase())),
  );
  // Old outcomes would fail --strict for ever, but one from just before the command began belongs to this run.
  const current = matches.filter(({ first, changedAt }) => first.outcome === null || changedAt > Date.now() - HOUR);
  if (matches.length + named.length === 0) throw new StandupError("not-found", "Nothing matches.");
  return [...new Set([...named, ...(current.length > 0 ? current : matches)])];
}

export async function wait(context: HermesContext, ids: string[], options: Options): Promise<void> {
  if (ids.length === 0 && !(options.agent ?? options.board ?? options.match)) {
    throw new StandupError("invalid", "Say what to wait for: an id, --agent, --board or --match.");
  }
  const deadline = performance.now() + (options.timeout ?? Number.POSITIVE_INFINITY);
  const parts = commandParts(context);
  await parts.readTeam();
  await parts.catchUp();
  const { all, problems } = await everythingWatchable(parts);
  sayProblems(problems);

  const tell = options.json ? console.error : say;
  const latest = new Map<Watched, Progress>();
  function record(watched: Watched, progress: Progress): void {
    const { state, detail } = progress;
    const before = latest.get(watched);
    latest.set(watched, progress);
    if (before?.state === state && before.outcome === progress.outcome) return;
    const what = `${watched.kind} ${watched.ids[0]} (${watched.agent ?? "unassigned"}) ${plainLine(watched.title, 80)}`;
    tell(plainLine(`${what}: ${state}${detail ? ` - ${plainLine(detail, 300)}` : ""}`));
  }
  for (const watched of choose(all, ids, options)) record(watched, watched.first);

  const going = () => [...latest].filter(([, { outcome }]) => outcome === null).map(([watched]) => watched);
  const failures = new Map<Watched, number>();
  while (going().length > 0 && performance.now() < deadline) {
    await sleep(Math.min(POLL, deadline - performance.now()));
    await parts.catchUp();
    for (const watched of going()) {
      try {
        record(watched, watched.progress());
        failures.delete(watched);
      } catch (error) {
        failures.set(watched, (failures.get(watched) ?? 0) + 1);
        if (failures.get(watched) === QUIET_FAILURES)
          record(watched, { state: "unreadable", detail: messageOf(error), outcome: null });
      }
    }
  }

  const results = [...latest].map(([{ kind, ids, agent, title }, progress]) => ({
    id: ids[0],
    kind,
    agent,
    title,
    ...progress,
  }));
  if (options.json) sayJson({ results, timedOut: going().length > 0, problems });
  if (going().length > 0)
    throw new StandupError("limit", `Timed out with ${counted(going().length, "item")} still going.`);
  const unsuccessful = results.filter(({ outcome }) => outcome !== "success").length;
  if (options.strict && unsuccessful > 0)
    throw new StandupError("conflict", `${unsuccessful} of ${results.length} did not succeed.`);
}

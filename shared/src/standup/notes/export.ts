import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hermesTimeZone } from "../../hermes/time-zone.ts";
import { isBusy, messageOf } from "../../model/errors.ts";
import { dayOf } from "../../model/notes/names.ts";
import { timeAt } from "../../model/period.ts";
import { MINUTE, SECOND } from "../../model/time.ts";
import { readCursor, saveCursor } from "../../server/cursors.ts";
import { exclusively } from "../../server/lease.ts";
import { ifPossible, type Store } from "../../server/store.ts";
import { digest } from "../../system/digest.ts";
import type { Core } from "../core.ts";
import { fileNotes, inHome, openFolder } from "./filing.ts";
import type { Exported, NoteFolder } from "./folder.ts";

/** How far the notes are, for all processes. */
interface Kept {
  at: number;
  /** What the notes of yesterday and today, and those of the days before, were written from. */
  recent: string;
  past: string;
  /** Older days than this are still to be written. */
  reached: string | null;
  left: string[];
  failure: { message: string; at: number } | null;
}

const KEPT = "notes";
const LEASE = "notes";
const RETRY_AFTER = 200;
// Costs change with no revision to show for it.
const REFRESH_EVERY = 10 * MINUTE;
const PAUSE = { shortest: 10 * SECOND, longest: 2 * MINUTE, perWork: 200 };
const BUDGET = { job: 10 * SECOND, recording: 5 };

export const lastKept = (store: Store) => readCursor<Kept>(store, KEPT);

/** What the notes would be written from now, short of the cards and ideas themselves. */
function basisOf({ suite: { team, now } }: Core, folder: NoteFolder) {
  const [at, timeZone] = [now(), hermesTimeZone(team.context)];
  const yesterday = timeAt("yesterday", "since", { now: at, timeZone });
  const names = team.identities.map(({ name, gone }) => [name, gone]);
  const basis = JSON.stringify([folder.identity, timeZone, yesterday, team.settings.agents, names]);
  return { at, yesterday, firstRecent: dayOf(yesterday, timeZone), basis };
}

function recentVersion(store: Store, basis: string): string {
  const { feed, ideas } = store.revisions();
  return digest(basis, feed, ideas);
}

function isCurrent(core: Core, folder: NoteFolder): boolean {
  const { store } = core.suite;
  const { at, basis } = basisOf(core, folder);
  const last = lastKept(store);
  return last?.recent === recentVersion(store, basis) && !last.reached && Math.abs(at - last.at) < REFRESH_EVERY;
}

/** Writes yesterday and today, and the older days if one of them changed or `all` is set. Call with the lease. */
async function bringUpToDate(core: Core, folder: NoteFolder, goOn: () => boolean, all = false): Promise<void> {
  const { store } = core.suite;
  const { at, yesterday, firstRecent, basis } = basisOf(core, folder);
  const recent = recentVersion(store, basis);
  const past = digest(basis, ...store.read(() => core.plugins.map((plugin) => plugin.pastVersion?.(yesterday) ?? "")));
  const last = lastKept(store);
  const isRetryDue = last?.failure && Math.abs(at - last.failure.at) >= REFRESH_EVERY;
  const standing = last?.past === past && !isRetryDue && !all ? last : undefined;
  const from = standing ? standing.reached : firstRecent;
  let reached = from;
  const inScope = (day: string) => day >= firstRecent || (from !== null && day < from);
  const isDone = await fileNotes(core, folder, inScope, (day) => {
    if (day >= firstRecent) return true;
    reached = day;
    return goOn();
  });
  const { left, failures } = folder.result;
  const kept: Kept = {
    at,
    recent,
    past,
    reached: isDone ? null : reached,
    left: [...new Set([...(standing?.left ?? []), ...left.map(({ path }) => path)])],
    failure: standing?.failure ?? (failures[0] ? { message: failures[0].message, at } : null),
  };
  store.write(() => saveCursor(store, KEPT, kept));
}

/** Brings every note up to date, after any export that is under way. */
export async function exportNotes(core: Core, dir: string): Promise<Exported> {
  const { suite } = core;
  const folder = openFolder(suite, dir);
  const { exportDir } = suite.team.settings;
  const isKept = exportDir !== undefined && resolve(inHome(dir)) === resolve(inHome(exportDir));
  const always = () => true;
  const fileAll = async () =>
    void (await (isKept ? bringUpToDate(core, folder, always, true) : fileNotes(core, folder, always, always)));
  while (!(await exclusively(suite, LEASE, fileAll))) await sleep(RETRY_AFTER);
  return folder.result;
}

/**
 * Applies `exportDir`. It writes only after a change, and older days only if one of them changed. A fault in
 * doing so is not thrown: it is logged when it is new, and `doctor` names it.
 */
export async function keepNotesCurrent(core: Core, goOn?: () => boolean): Promise<void> {
  const { store, team, log } = core.suite;
  const dir = ifPossible(() => team.roster().settings.exportDir);
  if (!dir) return;
  const deadline = performance.now() + BUDGET.job;
  const lastFailure = () => ifPossible(() => lastKept(store))?.failure?.message;
  const before = lastFailure();
  try {
    const folder = openFolder(core.suite, dir);
    const update = () => bringUpToDate(core, folder, goOn ?? (() => performance.now() < deadline));
    if (!isCurrent(core, folder)) await exclusively(core.suite, LEASE, update);
  } catch (error) {
    const failed: Kept = {
      at: 0,
      recent: "",
      past: "",
      reached: null,
      left: [],
      failure: { message: messageOf(error), at: 0 },
    };
    if (!isBusy(error) && messageOf(error) !== before)
      ifPossible(() => store.write(() => saveCursor(store, KEPT, failed)));
  }
  const failure = lastFailure();
  if (failure && failure !== before) log(`exportDir: ${failure}`);
}

/** Keeps the notes current from the service, until the returned function is called. Long work earns a long pause. */
export function keepNotes(core: Core): () => void {
  let running = true;
  let timer: NodeJS.Timeout | undefined;
  async function look(): Promise<void> {
    const started = performance.now();
    try {
      // Until the costs are recorded, every note would say that they are unknown.
      const isReady = core.suite.team.settings.exportDir && !core.recorder.tick(BUDGET.recording);
      if (isReady) await keepNotesCurrent(core, () => running);
    } catch {
      // The settings or the profiles cannot be read, which every route reports.
    }
    const earned = (performance.now() - started) * PAUSE.perWork;
    if (running) timer = setTimeout(look, Math.min(Math.max(PAUSE.shortest, earned), PAUSE.longest)).unref();
  }
  timer = setTimeout(look, SECOND).unref();
  return () => {
    running = false;
    clearTimeout(timer);
  };
}

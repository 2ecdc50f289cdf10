import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, type Problem } from "../model/errors.ts";
import { bearerAt, bearerOf, type Identity } from "../model/identity.ts";
import { PLUGINS, type PluginName } from "../model/plugin-names.ts";
import { isLeftOut, listFaults } from "../model/profile-lists.ts";
import { SECOND } from "../model/time.ts";
import { keptIfEqual, sameItems } from "../system/memo.ts";
import { loadSettings, type Settings, settingsPath } from "../system/settings.ts";
import { CachedRead, freshSignatureOf, isLocked, oncePerLook, type Reading } from "./cached-read.ts";
import { type CronJob, jobsPath, readCronJobs } from "./cron-jobs.ts";
import { dotenvPath } from "./dotenv.ts";
import { NO_GOALS, rowProblems } from "./goal-table.ts";
import { identify } from "./identities.ts";
import { type Board, boardPath, boardsFolder, DEFAULT_BOARD, listBoards } from "./kanban-boards.ts";
import { type BoardSnapshot, readSnapshot } from "./kanban-db.ts";
import { workingPlugins } from "./plugins.ts";
import { defaultProfile, type HermesContext, listProfiles, type Profile, profileFolders } from "./profiles.ts";
import { databaseFiles } from "./read-only.ts";
import { keepSavedStatesOf, readSavedState, type StateOwner } from "./saved-state.ts";
import { type StateSnapshot, statePath } from "./state-db.ts";

export interface CronJobs {
  jobs: CronJob[];
  problems: string[];
}

export interface Agent extends StateOwner {
  state: CachedRead<StateSnapshot>;
  cron: CachedRead<CronJobs>;
  /** Our plugins that are installed and enabled in this profile. */
  plugins: CachedRead<PluginName[]>;
}

export interface WatchedBoard extends Board {
  /** The one watcher of this board. Whoever needs more of it reads that when this has changed. */
  snapshot: CachedRead<BoardSnapshot>;
}

interface Roster {
  settings: Settings;
  profiles: Profile[];
  /** Every profile that was ever seen, deleted and excluded ones too. */
  identities: Identity[];
  agents: Agent[];
  boards: WatchedBoard[];
  /** Faults in the settings and the folders. It keeps its identity for as long as they are the same. */
  problems: Problem[];
}

const RELIST_EVERY = 5 * SECOND;
const LOCK_RETRIES = [10, 20, 40];

/** A folder that cannot be listed is named, and hides only what lies in it. */
function listedOr<T>(list: () => T[], fallback: T[], problems: Problem[]): T[] {
  try {
    return list();
  } catch (error) {
    problems.push({
      agent: null,
      message: `A folder cannot be listed: ${messageOf(error)}. Its work is missing here.`,
    });
    return fallback;
  }
}

/** Every profile and board under one Hermes root, each with its own cache. */
export class Team {
  readonly context: HermesContext;
  readonly #log: (line: string) => void;
  #roster: Roster | undefined;
  #watched: string[] = [];
  #signature = "";
  #relistAt = 0;

  constructor(context: HermesContext, log: (line: string) => void) {
    this.context = context;
    this.#log = log;
  }

  /** Who and what there is to read. Throws when the settings are bad. */
  readonly roster = oncePerLook(() => this.freshRoster());

  /** The same, but checked again even inside a look. */
  freshRoster(): Roster {
    if (this.#roster && performance.now() < this.#relistAt && freshSignatureOf(this.#watched) === this.#signature) {
      return this.#roster;
    }
    const { root } = this.context;
    const folders = [
      settingsPath(root),
      join(root, "profiles"),
      join(root, "profiles", ".deleted"),
      dotenvPath(root),
      boardsFolder(this.context),
    ];
    // Taken before listing, so that a change during the listing is not missed.
    const before = freshSignatureOf(folders);
    const settings = loadSettings(root);
    const problems: Problem[] = [];
    const profiles = listedOr(() => listProfiles(root), [defaultProfile(root)], problems);
    const unfinished = listedOr(() => profileFolders(root), [], [])
      .filter((folder) => !profiles.some(({ name }) => name === folder.name))
      .map(({ home }) => home);
    this.#watched = [...folders, ...unfinished];
    this.#signature = [before, ...unfinished.map((home) => freshSignatureOf([home]))].join("|");
    this.#relistAt = performance.now() + RELIST_EVERY;
    const earlier = this.#roster?.agents;
    this.#roster = this.#rosterOf(settings, profiles, problems);
    if (!earlier || !sameItems(earlier, this.#roster.agents)) keepSavedStatesOf(root, this.#roster.agents);
    return this.#roster;
  }

  /** Keeps the cache of every agent and board that the last roster had. */
  #rosterOf(settings: Settings, profiles: Profile[], problems: Problem[]): Roster {
    const defaultBoard = { slug: DEFAULT_BOARD, path: boardPath(this.context, DEFAULT_BOARD) };
    const boards = listedOr(() => listBoards(this.context), [defaultBoard], problems);
    const known = this.#roster;
    const { root } = this.context;
    const identities = identify(root, profiles, settings);
    const faults = [
      ...settings.unknownKeys.map((key) => `"${key}" is not a setting`),
      ...listFaults(identities, { ...settings.agents, teamAccess: settings.teamAccess }),
    ].map((fault) => ({ agent: null, message: `${settingsPath(root)}: ${fault}.` }));
    return {
      settings: keptIfEqual(known?.settings, settings),
      profiles: keptIfEqual(known?.profiles, profiles),
      identities: keptIfEqual(known?.identities, identities),
      agents: profiles.flatMap((profile) => {
        const identity = bearerOf(identities, profile.name) as Identity;
        if (isLeftOut(identity, settings.agents)) return [];
        const isSame = ({ key, name }: Agent) => key === identity.key && name === identity.name;
        return [known?.agents.find(isSame) ?? this.#agent(profile, identity.key)];
      }),
      boards: boards.map((board) => known?.boards.find(({ path }) => path === board.path) ?? this.#board(board)),
      problems: keptIfEqual(known?.problems, [...problems, ...faults]),
    };
  }

  /** As of the last `roster()`. */
  get problems(): readonly Problem[] {
    return (this.#roster ?? this.roster()).problems;
  }

  /** As of the last `roster()`. */
  get settings(): Settings {
    return (this.#roster ?? this.roster()).settings;
  }

  /** As of the last `roster()`. */
  agent(name: string): Agent | undefined {
    return (this.#roster ?? this.roster()).agents.find((agent) => agent.name === name);
  }

  /** As of the last `roster()`. An outside worker lane is no profile, and has no chats to open. */
  isProfile(name: string | null): boolean {
    return (this.#roster ?? this.roster()).profiles.some((profile) => profile.name === name);
  }

  /** As of the last `roster()`. */
  get identities(): readonly Identity[] {
    return (this.#roster ?? this.roster()).identities;
  }

  /**
   * As of the last `roster()`: what the profile that had this name at that time is called. Hermes leaves an old name on
   * kanban tasks and in running chats.
   */
  currentName(name: string, at = Number.POSITIVE_INFINITY): string {
    return bearerAt(this.identities, name, at)?.name ?? name;
  }

  /** As of the last `roster()`: whether the settings leave out the profile that has or had this name. */
  isHidden(name: string | null): boolean {
    const { agents } = this.settings;
    if (name !== null && agents.exclude.includes(name)) return true;
    const identity = bearerOf(this.identities, name);
    return identity !== undefined && isLeftOut(identity, agents);
  }

  /** Whether `teamAccess` lets this profile learn about the others. Throws when the settings are bad. */
  hasAccess(name: string): boolean {
    const identity = this.roster().identities.find((identity) => identity.name === name && !identity.gone);
    return identity !== undefined && identity.accessNames.length > 0 && !this.isHidden(name);
  }

  /** A command has no earlier read to fall back on, so it outwaits the brief lock of an ordinary write. */
  async outwaitWriters(sources: { current(): Reading<unknown> }[]): Promise<void> {
    let locked = sources;
    for (const pause of LOCK_RETRIES) {
      locked = locked.filter((source) => isLocked(source.current()));
      if (locked.length === 0) return;
      await sleep(pause);
    }
  }

  #agent({ name, home }: Profile, key: string): Agent {
    const log = this.#log;
    const readJobs = () => {
      const problems: string[] = [];
      return { jobs: readCronJobs(home, (problem) => problems.push(problem)), problems };
    };
    const owner = { name, key, home, stateFiles: databaseFiles(statePath(home)) };
    return {
      ...owner,
      state: new CachedRead<StateSnapshot>({
        label: statePath(home),
        files: owner.stateFiles,
        read: (previous, thorough) => readSavedState(this.context.root, owner, previous, thorough),
        log,
      }),
      cron: new CachedRead({ label: jobsPath(home), files: [jobsPath(home)], read: readJobs, log }),
      plugins: new CachedRead({
        label: join(home, "plugins"),
        files: [join(home, "config.yaml"), ...PLUGINS.map((plugin) => join(home, "plugins", plugin))],
        read: () => workingPlugins(home),
        log,
      }),
    };
  }

  #board(board: Board): WatchedBoard {
    const read = (previous?: BoardSnapshot) => readSnapshot(board, previous);
    const files = databaseFiles(board.path);
    return { ...board, snapshot: new CachedRead({ label: board.path, files, read, log: this.#log }) };
  }
}

export function readingProblems(agent: string | null, { state, error }: Reading<unknown>): Problem[] {
  if (error === null) return [];
  const consequence = state === "stale" ? "Its last good read is shown." : "Its work is missing here.";
  return [{ agent, message: `${error.replace(/\.$/, "")}. ${consequence}` }];
}

/** Why a profile's goals may be incomplete: its database, or single rows. */
export const stateProblems = (agent: string, reading: Reading<StateSnapshot>): Problem[] => [
  ...readingProblems(agent, reading),
  ...rowProblems(reading.value?.goals ?? NO_GOALS).map((message) => ({ agent, message })),
];

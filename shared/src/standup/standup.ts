import { inOneLook } from "../hermes/cached-read.ts";
import { messageOf, type Problem } from "../model/errors.ts";
import type { ListName, TeamLine } from "../model/status.ts";
import { soonestAfter } from "../model/time.ts";
import { ifPossible } from "../server/store.ts";
import type { Suite } from "../server/suite.ts";
import { untilChanged } from "../system/memo.ts";
import { byCause, type Listed } from "./causes.ts";
import { joined } from "./each-agent.ts";
import { forgetMarks, isSetAside, type Mark, readMarks, saveMarks, setOldAsideAtFirst } from "./marks.ts";
import type { Finding, ItemSource, SourceReading } from "./source.ts";
import { teamLines } from "./team-lines.ts";

/** Who is doing what, and what needs the user. It keeps its identity until something changes. */
export interface Overview extends Record<ListName, Listed[]> {
  agents: TeamLine[];
  lanes: TeamLine[];
  problems: Problem[];
  marks: Map<string, Mark>;
  /** Whether the settings turn off every action that would change Hermes. */
  readOnly: boolean;
  /** All that the sources found, also what is told as part of its cause. */
  findings: Finding[];
  /** Whether an item that is not among them may only seem to be gone. */
  isUnreadable(id: string): boolean;
  validUntil: number;
}

/** The two lists and the team, from sources that it knows nothing about. */
export class Standup {
  readonly sources: ItemSource[];
  readonly #suite: Suite;
  readonly #cached = untilChanged<Overview>();
  #tidied: Overview | undefined;

  constructor(suite: Suite, sources: ItemSource[]) {
    this.#suite = suite;
    this.sources = sources;
  }

  current(): Overview {
    return inOneLook(() => this.#current());
  }

  #current(): Overview {
    const { team, store } = this.#suite;
    const now = this.#suite.now();
    const { agents, settings, problems } = team.roster();
    const readings = this.sources.map((source) => source.read(now));
    const states = agents.map(({ state }) => state.current()).map(({ state, error }) => error ?? state);
    const revision = ifPossible(() => store.revisions().marks);
    return this.#cached([settings, problems, revision, ...readings, ...states], now, () =>
      this.#overview(joined(readings), now),
    );
  }

  /** Forgets the marks whose cause is gone, so that its return counts as new. A busy store only puts it off. */
  tidy(overview = this.current()): void {
    const { marks, findings, setAside, isUnreadable } = overview;
    if (marks.size === 0 || overview === this.#tidied) return;
    const { store, now } = this.#suite;
    const inUse = [...findings, ...setAside].filter((finding) => isSetAside(finding, marks.get(finding.id), now()));
    const kept = new Set(inUse.map(({ id }) => id));
    const spent = [...marks.values()].filter(({ id }) => !kept.has(id) && !isUnreadable(id));
    const completed = inUse.flatMap(({ id, occurrence }) => {
      const mark = marks.get(id);
      return mark && mark.occurrence !== occurrence ? { ...mark, occurrence } : [];
    });
    ifPossible(() => {
      if (spent.length > 0) forgetMarks(store, spent);
      if (completed.length > 0) store.write(() => saveMarks(store, completed), 0);
      this.#tidied = overview;
    });
  }

  /** Without the store there is still an overview. */
  #marks(items: Listed[], now: number): { marks: Map<string, Mark>; problems: Problem[] } {
    const { store } = this.#suite;
    try {
      ifPossible(() => setOldAsideAtFirst(store, items, now));
      return { marks: readMarks(store), problems: [] };
    } catch (error) {
      const message = `${messageOf(error)} Until then, handled and snoozed items show again.`;
      return { marks: new Map(), problems: [{ agent: null, message }] };
    }
  }

  #overview(reading: SourceReading, now: number): Overview {
    const { team } = this.#suite;
    const items = byCause(reading.items).sort((a, b) => b.at - a.at);
    const { marks, problems } = this.#marks(items, now);
    const lists: Record<ListName, Listed[]> = { needsYou: [], attention: [], setAside: [] };
    for (const item of items) lists[isSetAside(item, marks.get(item.id), now) ? "setAside" : item.list].push(item);
    const snoozesEnd = [...marks.values()].map(({ until }) => until ?? 0);
    return {
      ...lists,
      ...teamLines(team.roster().agents, reading.activities, [...lists.needsYou, ...lists.attention], items),
      problems: [...team.problems, ...problems, ...reading.problems],
      marks,
      readOnly: team.settings.readOnly,
      findings: reading.items,
      isUnreadable: (id) => reading.unreadable.some((start) => id.startsWith(start)),
      validUntil: Math.min(reading.validUntil, soonestAfter(now, snoozesEnd)),
    };
  }
}

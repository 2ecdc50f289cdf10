import type { ActionInput, ActionName } from "../model/actions.ts";
import type { Duty } from "../model/agent-page.ts";
import type { Details, FilePreview } from "../model/details.ts";
import type { Problem } from "../model/errors.ts";
import type { Progress } from "../model/progress.ts";
import type { Halt, Item, TeamLine } from "../model/status.ts";

/** Has Hermes make a change, reads it back, and says in a sentence what came of it. `onSpawn` is told of each process. */
export type Action = (input: ActionInput, onSpawn: (pid: number) => void) => Promise<string>;

export interface Description
  extends Pick<Item, "source" | "title" | "label" | "evidence" | "nextStep" | "links" | "question"> {
  /** The main one first. The core adds `handled` and `snooze`. */
  actions: Partial<Record<ActionName, Action>>;
  /** Read afresh each time that the user looks. */
  details?(): Partial<Details> & { file?(index: number): FilePreview };
}

/** What work depends on: the kanban dispatcher, or an agent's scheduler, chat platforms or model provider. */
export type Service = "dispatch" | `${"jobs" | "chats" | "model"}:${string}`;

/** An item as its source lists it. */
export interface Finding extends Pick<Item, "id" | "agent" | "code" | "occurrence"> {
  list: "needsYou" | "attention";
  at: number;
  /** A time just before this occurrence, where an earlier one could have had the same name. */
  notBefore?: number;
  /** Left out of notifications. */
  quiet?: boolean;
  /** What is down because of this. Findings that are `stoppedBy` it are told as part of this one. */
  stops?: Service[];
  stoppedBy?: Service[];
  /** No trouble by itself: work that merely waits its turn, or a cause that matters only once work is overdue. */
  latent?: boolean;
  /** Put off until it is shown, because a large fleet has thousands that never are. */
  describe(): Description;
}

/** Something that an agent does, or last did. */
export interface Activity {
  agent: string;
  kind: NonNullable<TeamLine["doing"]>["kind"];
  title: string;
  /** How many things of this kind are under way now. With none, this only tells of the past. */
  working: number;
  at: number | null;
  /** The chat that it is, or that a goal runs in. */
  chatId?: string;
  /** Why something that has not ended is not working. */
  halted?: Halt;
}

export interface SourceReading {
  items: Finding[];
  activities: Activity[];
  /** How the ids start of items that may only seem to be gone. Their marks are kept. */
  unreadable: string[];
  problems: Problem[];
  /** When the clock alone next changes this. */
  validUntil: number;
}

/** Something that `wait` can wait for. */
export interface Watched {
  kind: string;
  /** Its own id first, then any other that names it, its item's included. */
  ids: string[];
  agent: string | null;
  title: string;
  board?: string;
  /** Chosen only by id or board: an idea nobody has accepted, or a task that its idea stands for. */
  passedOver: boolean;
  changedAt: number;
  first: Progress;
  /** Throws while its record cannot be read. */
  progress(): Progress;
}

export interface ItemSource {
  /** The same object for as long as nothing changed. It names what it cannot read, and never throws for it. */
  read(now: number): SourceReading;
  /** The goal, task or job that this id or its own names, whether or not it is listed. */
  find?(id: string): Finding | undefined;
  /** What this agent has in hand, in the order that its page lists it. */
  duties?(agent: string): Duty[];
  /** All that can be waited for. Given `ids`, it may leave out what none of them names. */
  watch?(ids?: string[]): Watched[];
}

const NOTHING: SourceReading = { items: [], activities: [], unreadable: [], problems: [], validUntil: Infinity };

export const readingOf = (parts: Partial<SourceReading>): SourceReading => ({ ...NOTHING, ...parts });

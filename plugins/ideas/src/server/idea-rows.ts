import { randomBytes } from "node:crypto";
import { StandupError } from "@standup/shared/model/errors.ts";
import { ideaTaskKey, SUGGEST_KEY, titleKey } from "@standup/shared/model/idea-key.ts";
import { plainLine } from "@standup/shared/model/text.ts";
import { refuseIfLeftOut } from "@standup/shared/server/left-out.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import type { ChildTask, Idea, IdeaStatus } from "../model/idea.ts";
import { currentRound, type Round } from "../model/idea-state.ts";

type Derived =
  "section" | "actions" | "stuck" | "putOff" | "task" | "handoff" | "exchanges" | "createdAt" | "updatedAt";

export interface IdeaRow extends Omit<Idea, Derived> {
  titleKey: string;
  /** The status before the user's last decision. */
  previousStatus: IdeaStatus | null;
  /** The revisions that a command last showed to the user, and last wrote. */
  readRevision: number | null;
  writtenRevision: number | null;
  /** The revision that was sent back with `changes`. */
  changesRevision: number | null;
  createdAt: number;
  updatedAt: number;
}

/** An idea gets another for each answer. */
export interface Handoff extends Round {
  round: number;
  key: string;
  /** Null for a request for ideas. */
  ideaId: string | null;
  assignee: string;
  startAt: number;
  /** 1 while there is something to do or follow. */
  open: number;
  /** The board's file, from the Hermes root. Set with `attempted`: another process may see another default board. */
  board: string | null;
  taskId: string | null;
  /** The summary, question or cause that goes with the status. */
  detail: string | null;
  eventId: number | null;
  /** The stopped task's comments. */
  notes: string | null;
  /** What the user added on retrying a hand-over that failed. */
  retryNote: string | null;
  /** As JSON. */
  children: string | null;
  /** When the task was seen to be complete, though its children may not be. */
  completedAt: number | null;
  workspace: string | null;
  sessionId: string | null;
}

export const childrenOf = ({ children }: Handoff): ChildTask[] => JSON.parse(children ?? "[]");

export const hasOpenChildren = (handoff: Handoff) =>
  childrenOf(handoff).some(({ status }) => status !== "done" && status !== "dropped");

const randomId = () => randomBytes(5).toString("hex");

export const refuse = (message: string) => new StandupError("conflict", message);

const noSuchIdea = (id: string) => new StandupError("not-found", `There is no idea ${plainLine(id, 60)}.`);

export const findIdea = ({ store }: Suite, id: string) =>
  store.read(() => store.sql<IdeaRow>("SELECT * FROM ideas WHERE id = ?").get(id));

export function getIdea(suite: Suite, id: string): IdeaRow {
  const idea = findIdea(suite, id);
  if (!idea) throw noSuchIdea(id);
  return idea;
}

export const isVisible = ({ team }: Suite, { agent, assignee }: Pick<IdeaRow, "agent" | "assignee">) =>
  !team.isHidden(agent) && !team.isHidden(assignee);

/** An idea that the user may open and act on: none of a profile that the settings leave out. */
export function getVisibleIdea(suite: Suite, id: string): IdeaRow {
  suite.team.roster();
  const idea = getIdea(suite, id);
  if (!isVisible(suite, idea)) throw noSuchIdea(id);
  return idea;
}

function insert({ store }: Suite, table: string, row: object): void {
  const names = Object.keys(row);
  store.sql(`INSERT INTO ${table} (${names.join()}) VALUES (${names.map((name) => `:${name}`).join()})`).run(row);
}

const assignments = (changes: object) =>
  Object.keys(changes)
    .map((name) => `${name} = :${name}`)
    .join();

export function insertIdea(
  suite: Suite,
  idea: Pick<IdeaRow, "author" | "status" | "title" | "reason" | "needs"> & Partial<IdeaRow>,
): IdeaRow {
  refuseIfLeftOut(suite, idea.agent);
  const id = `i_${randomId()}`;
  insert(suite, "ideas", {
    ...idea,
    id,
    revision: 1,
    titleKey: titleKey(idea.title),
    createdAt: suite.now(),
    updatedAt: suite.now(),
  });
  return getIdea(suite, id);
}

export function updateIdea(suite: Suite, id: string, changes: Partial<IdeaRow>): void {
  const values = { ...changes, updatedAt: suite.now() };
  suite.store.sql(`UPDATE ideas SET ${assignments(values)} WHERE id = :id`).run({ ...values, id });
}

export function insertHandoff(
  suite: Suite,
  handoff: Pick<Handoff, "ideaId" | "purpose" | "assignee" | "startAt"> & { follows?: number },
): void {
  const { ideaId, purpose, assignee } = handoff;
  refuseIfLeftOut(suite, assignee);
  const key = ideaId ? ideaTaskKey(ideaId, purpose, randomId()) : SUGGEST_KEY + randomId();
  insert(suite, "handoffs", { ...handoff, key, open: 1, attempted: 0 });
}

export function updateHandoff({ store }: Suite, round: number, changes: Partial<Handoff>): void {
  store.write(() =>
    store.sql(`UPDATE handoffs SET ${assignments(changes)} WHERE round = :round`).run({ ...changes, round }),
  );
}

export const findHandoff = ({ store }: Suite, round: number) =>
  store.read(() => store.sql<Handoff>("SELECT * FROM handoffs WHERE round = ?").get(round));

/** The idea that this task was made for. A task can outlive its idea, when the store is replaced. */
export const ideaOfTaskId = ({ store }: Suite, taskId: string) =>
  store.read(() => store.sql<string | null>("SELECT ideaId FROM handoffs WHERE taskId = ?").pluck().get(taskId));

/** Oldest first. */
export const handoffsOf = ({ store }: Suite, ideaId: string) =>
  store.read(() => store.sql<Handoff>("SELECT * FROM handoffs WHERE ideaId = ? ORDER BY round").all(ideaId));

export const openHandoffs = ({ store }: Suite) =>
  store.read(() => store.sql<Handoff>("SELECT * FROM handoffs WHERE open = 1 ORDER BY round").all());

export const currentHandoff = (suite: Suite, idea: IdeaRow) => currentRound(idea, handoffsOf(suite, idea.id).at(-1));

/** Ideas that wait for the user, though no open task says so: the hand-over failed, or a dismissal was undone. */
export function ideasWithoutTask({ store }: Suite) {
  const query = `SELECT h.*, id, agent, title, updatedAt FROM ideas i
    JOIN handoffs h ON round = (SELECT max(round) FROM handoffs WHERE ideaId = id)
    WHERE i.status IN ('accepted', 'shaping') AND h.answer IS NULL
      AND iif(open, error IS NOT NULL, h.status = 'needs-you')`;
  return store.read(() => store.sql<Handoff & Pick<IdeaRow, "id" | "agent" | "title" | "updatedAt">>(query).all());
}

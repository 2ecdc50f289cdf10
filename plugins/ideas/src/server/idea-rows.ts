import { randomBytes } from "node:crypto";
import { StandupError } from "@standup/shared/model/errors.ts";
import { ideaTaskKey } from "@standup/shared/model/idea-key.ts";
import { plainLine } from "@standup/shared/model/text.ts";
import type { Suite } from "@standup/shared/server/suite.ts";
import { type Idea, type IdeaStatus, type Purpose, type TaskStatus, titleKey } from "../model/idea.ts";

export interface IdeaRow extends Omit<Idea, "section" | "task" | "handoff" | "exchanges" | "createdAt" | "updatedAt"> {
  titleKey: string;
  /** The status before the user's last decision. */
  previousStatus: IdeaStatus | null;
  createdAt: number;
  updatedAt: number;
}

/** One kanban task that we mean to create, or follow. An idea gets another for each answer. */
export interface Handoff {
  round: number;
  key: string;
  /** Null for a request for ideas. */
  ideaId: string | null;
  purpose: Purpose;
  assignee: string;
  startAt: number;
  /** 1 while there is something to do or follow. */
  open: number;
  /** 1 once Hermes may have been asked, after which there is no undoing. */
  attempted: number;
  /** The board's file, from the Hermes root. Set with `attempted`: another process may see another default board. */
  board: string | null;
  error: string | null;
  taskId: string | null;
  status: TaskStatus | null;
  /** The summary, question or cause that goes with the status. */
  detail: string | null;
  eventId: number | null;
  /** Set once the user has answered or retried, so that a later round takes over. */
  answer: string | null;
  notes: string | null;
  workspace: string | null;
  sessionId: string | null;
}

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
  handoff: Pick<Handoff, "ideaId" | "purpose" | "assignee" | "startAt">,
): void {
  const { ideaId, purpose } = handoff;
  const key = ideaId ? ideaTaskKey(ideaId, purpose, randomId()) : `standup:${purpose}:${randomId()}`;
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

/** Whether a task is on its way or under way, rather than stopped for good. */
export const isLive = (handoff: Handoff | undefined) =>
  handoff?.open === 1 && handoff.status !== "failed" && handoff.error === null;

/** Ideas that the user set going and for which Hermes made no task. */
export function unstartedIdeas({ store }: Suite) {
  const query = `SELECT id, title, handoffs.assignee, error, updatedAt AS at FROM handoffs JOIN ideas ON id = ideaId
    WHERE open = 1 AND handoffs.status IS NULL AND error IS NOT NULL AND ideas.status IN ('accepted', 'shaping')`;
  type Unstarted = { id: string; title: string; assignee: string; error: string; at: number };
  return store.read(() => store.sql<Unstarted>(query).all());
}

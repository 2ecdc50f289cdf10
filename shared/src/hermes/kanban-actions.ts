import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isBusy, messageOf, StandupError } from "../model/errors.ts";
import type { Task } from "../model/task-stop.ts";
import { DAY, SECOND } from "../model/time.ts";
import { lastWords, runHermes } from "./command.ts";
import { boardPath, pinnedBoard } from "./kanban-boards.ts";
import { type BoardReader, readBoard } from "./kanban-db.ts";
import type { HermesContext } from "./profiles.ts";
import { readOnly } from "./read-only.ts";
import { USER_AUTHOR, withoutUnblockMark } from "./task-details.ts";

export interface NewTask {
  key: string;
  title: string;
  body: string;
  assignee: string;
  /** A folder to carry on in, instead of a fresh one. */
  workspace: string | null;
}

type Stopped = Pick<Task, "id" | "status" | "stop">;

// Hermes takes such a URL in a comment as "a pull request is open", and holds the task back for a day.
const PULL_REQUEST_SCHEME = /https?:\/\/(?=github\.com\/[^/\s]+\/[^/\s]+\/pull\/\d)/gi;

const COMMENTED_SINCE = "SELECT 1 FROM task_events WHERE task_id = ? AND kind = 'commented' AND id > ?";
const RECENT_COMMENTS = "SELECT CAST(body AS TEXT) FROM task_comments WHERE task_id = ? AND created_at >= ?";

// Even after `--`, Hermes's parser drops a bare `--` and scans for flags such as `--tui`. It strips the space again.
const asText = (text: string) => ` ${text}`;

async function outwaitingLocks<T>(path: string, read: () => T): Promise<T | undefined> {
  for (let tries = 1; ; tries++) {
    try {
      return existsSync(path) ? read() : undefined;
    } catch (error) {
      if (tries === 40 || !isBusy(error))
        throw new StandupError("unavailable", `${path} cannot be read: ${messageOf(error)}.`);
      await sleep(50);
    }
  }
}

/** Changes one board through the `hermes` command, and believes only what it then reads back. */
export function boardActions(context: HermesContext, slug: string, onSpawn?: (pid: number) => void) {
  const board = { slug, path: boardPath(context, slug) };
  const env = { ...context.env, HERMES_KANBAN_DB: pinnedBoard(context) || undefined };
  // In later releases, naming a board outranks the pin.
  const chosen = env.HERMES_KANBAN_DB ? [] : [`--board=${slug}`];
  const read = <T>(query: (reader: BoardReader) => T) => outwaitingLocks(board.path, () => readBoard(board, query));

  /** The board decides: Hermes may exit 0 having done nothing, or be killed having done it all. */
  async function change<T>(
    what: string,
    args: string[],
    outcome: () => Promise<T | undefined>,
    { command = "kanban", author }: { command?: string; author?: string } = {},
  ): Promise<T> {
    // `unblock --reason` has no option for its author, and signs with this.
    const signed = author ? { ...env, HERMES_PROFILE_NAME: author } : env;
    const failure = await runHermes({ ...context, env: signed }, [command, ...chosen, ...args], { onSpawn }).then(
      (result) => `Hermes did not ${what}: ${lastWords(result)}`,
      messageOf,
    );
    const found = await outcome();
    if (!found) throw new StandupError("unavailable", failure);
    return found;
  }

  /** Returns the id of the one task with this key, creating it if there is none. */
  async function create({ key, title, body, assignee, workspace }: NewTask, parent?: string): Promise<string> {
    const find = () => read((reader) => reader.taskIdByKey(key));
    const options = [`--assignee=${assignee}`, `--body=${body}`, `--idempotency-key=${key}`, "--created-by=ideas"];
    if (workspace) options.push(`--workspace=dir:${workspace}`);
    if (parent) options.push(`--parent=${parent}`);
    return (await find()) ?? change("create the task", ["create", ...options, "--json", "--", asText(title)], find);
  }

  const statusOf = async (id: string) => (await read((reader) => reader.task(id)?.status)) ?? "archived";

  async function requireIdle(id: string): Promise<void> {
    if ((await statusOf(id)) === "running")
      throw new StandupError("conflict", `Task ${id} is running again. Retry when it has stopped.`);
  }

  /** Has Hermes end the task's worker, if it has one. The task is then ready again. */
  async function stopWorker(id: string): Promise<void> {
    const isIdle = async () => (await statusOf(id)) !== "running";
    if (!(await isIdle())) await change(`stop task ${id}`, ["reclaim", "--", id], isIdle);
  }

  /** Refuses a running task, because on 0.19 archiving would not stop its worker. */
  async function archive(id: string): Promise<void> {
    const isArchived = async () => (await statusOf(id)) === "archived";
    await requireIdle(id);
    if (!(await isArchived())) await change(`archive task ${id}`, ["archive", "--", id], isArchived);
  }

  /** Archives a task and creates its successor, so that the two never run at once. It may be repeated at any step. */
  async function replace(id: string, next: NewTask): Promise<string> {
    if (!next.workspace || !existsSync(next.workspace) || (await statusOf(id)) === "archived") {
      await archive(id);
      return create(next);
    }
    // 0.22 deletes an archived task's scratch folder unless an open task needs it, so the successor waits behind it.
    await requireIdle(id);
    const nextId = await create(next, id);
    await archive(id);
    // While they are linked, completing the successor would delete the folder with its results.
    await change(`unlink task ${id}`, ["unlink", "--", id, nextId], async () => true);
    return nextId;
  }

  async function reassign(id: string, assignee: string, options = { stopWorker: false }): Promise<void> {
    if (!options.stopWorker) await requireIdle(id);
    const isAssigned = async () => (await read((reader) => reader.task(id)?.assignee)) === assignee;
    const args = ["reassign", ...(options.stopWorker ? ["--reclaim"] : []), "--", id, assignee];
    await change(`reassign task ${id}`, args, isAssigned);
  }

  /** The user's words as a comment on the task's present stop. `body` is empty when there is nothing left to say. */
  async function noteOn({ id, stop }: Stopped, text: string) {
    const body = text.replace(PULL_REQUEST_SCHEME, "").trim();
    const comments = async () => (await read((reader) => reader.comments(id))) ?? [];
    const before = body ? await comments() : [];
    const last = before.at(-1);
    const sinceStop = () => readOnly(board.path, (db) => db.prepare(COMMENTED_SINCE).get(id, stop?.eventId ?? 0));
    // Another try after a refused unblock says nothing twice, but a second "yes" to a second question is new.
    const isRepeat = last?.author === USER_AUTHOR && withoutUnblockMark(last.body) === body;
    if (!body || (isRepeat && (await outwaitingLocks(board.path, sinceStop))))
      return { body: "", isSaved: async () => true };
    const isSaved = async () => (await comments()).slice(before.length).some(({ author }) => author === USER_AUTHOR);
    return { body, isSaved };
  }

  async function comment(task: Stopped, text: string): Promise<void> {
    const { body, isSaved } = await noteOn(task, text);
    if (body)
      await change("save the answer", ["comment", `--author=${USER_AUTHOR}`, "--", task.id, asText(body)], isSaved);
  }

  /** Puts a task that stands still back in the queue, with the user's words. Starting Hermes is most of the cost. */
  async function restart(task: Stopped, text: string): Promise<void> {
    const { id, status, stop } = task;
    // A worker may take the task and stop it anew before it is read back.
    const hasMovedOn = () =>
      read((reader) => reader.task(id)).then(
        (now) => now && (now.status !== status || now.stop?.eventId !== stop?.eventId),
      );

    /** For the commands that first save their reason as a comment. */
    async function release(what: string, verb: string[], command?: string): Promise<void> {
      const { body, isSaved } = await noteOn(task, text);
      const args = [...verb, ...(body ? [`--reason=${asText(body)}`] : []), "--", id];
      await change(what, args, async () => (await isSaved()) && hasMovedOn(), { command, author: USER_AUTHOR });
    }

    if (status === "blocked" || status === "scheduled") await release("unblock the task", ["unblock"]);
    else if (status === "triage") await release("take the task out of triage", [], "standup-task");
    else if (status === "running") {
      await comment(task, text);
      await stopWorker(id);
    } else if (status === "review") {
      // `reopen-review --reason` would redact the words, and save them only once a worker may have started.
      await comment(task, text);
      await change("reopen the task", ["reopen-review", "--", id], hasMovedOn);
    } else {
      // Only an unblock makes Hermes forget the error for which it holds a ready task back.
      await change("set the task aside", ["schedule", "--", id], hasMovedOn);
      await restart({ id, status: "scheduled", stop: null }, text);
    }
  }

  const complete = (id: string, summary: string) =>
    change(
      "complete the task",
      ["complete", `--summary=${summary}`, "--", id],
      async () => (await statusOf(id)) === "done",
    );

  async function isHeldForPullRequest(id: string): Promise<boolean> {
    const recent = () =>
      readOnly(board.path, (db) =>
        db
          .prepare<unknown[], string>(RECENT_COMMENTS)
          .pluck()
          .all(id, (Date.now() - DAY) / SECOND),
      );
    return ((await outwaitingLocks(board.path, recent)) ?? []).join("\n").search(PULL_REQUEST_SCHEME) >= 0;
  }

  return { read, create, stopWorker, archive, replace, reassign, comment, restart, complete, isHeldForPullRequest };
}

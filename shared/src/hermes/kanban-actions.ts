import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, StandupError } from "../model/errors.ts";
import { type HermesResult, lastWords, runHermes } from "./command.ts";
import { boardPath, pinnedBoard } from "./kanban-boards.ts";
import { type BoardReader, readBoard } from "./kanban-db.ts";
import type { HermesContext } from "./profiles.ts";

export interface NewTask {
  key: string;
  title: string;
  body: string;
  assignee: string;
  /** A folder to carry on in, instead of a fresh one. */
  workspace: string | null;
}

const AUTHOR = "user";
// Hermes takes such a URL in a comment as "a pull request is open", and holds the task back for a day.
const PULL_REQUEST_SCHEME = /https?:\/\/(?=github\.com\/[^/\s]+\/[^/\s]+\/pull\/\d)/gi;

/** Changes one board through the `hermes` command, and believes only what it then reads back. */
export function boardActions(context: HermesContext, slug: string, onSpawn?: (pid: number) => void) {
  const board = { slug, path: boardPath(context, slug) };
  const env = {
    ...context.env,
    HERMES_KANBAN_DB: pinnedBoard(context.env) || undefined,
    HERMES_KANBAN_TASK: undefined,
  };
  const kanban = (...args: string[]) =>
    runHermes({ ...context, env }, ["kanban", `--board=${slug}`, ...args], { onSpawn });
  const refused = (what: string, result: HermesResult) =>
    new StandupError("unavailable", `Hermes did not ${what}: ${lastWords(result)}`);

  async function read<T>(query: (reader: BoardReader) => T): Promise<T | undefined> {
    for (let tries = 1; ; tries++) {
      try {
        return existsSync(board.path) ? readBoard(board, query) : undefined;
      } catch (error) {
        if (tries === 40 || !codeOf(error).startsWith("SQLITE_BUSY")) throw error;
        await sleep(50);
      }
    }
  }

  /** Returns the id of the one task with this key, creating it if there is none. */
  async function create({ key, title, body, assignee, workspace }: NewTask): Promise<string> {
    const find = () => read((reader) => reader.taskIdByKey(key));
    const existing = await find();
    if (existing) return existing;
    // `--name=value` and `--` keep text that starts with a dash from being read as an option.
    const options = [`--assignee=${assignee}`, `--body=${body}`, `--idempotency-key=${key}`, "--created-by=ideas"];
    if (workspace) options.push(`--workspace=dir:${workspace}`);
    const result = await kanban("create", ...options, "--json", "--", title);
    const created = await find();
    if (!created) throw refused("create the task", result);
    return created;
  }

  async function archive(id: string): Promise<void> {
    const isGone = async () => ((await read((reader) => reader.task(id)?.status)) ?? "archived") === "archived";
    if (await isGone()) return;
    const result = await kanban("archive", "--", id);
    if (!(await isGone())) throw refused(`archive task ${id}`, result);
  }

  /** Leaves the answer as the user's comment, then unblocks. `unblock --reason` would sign it with a profile. */
  async function answer(id: string, eventId: number, text: string): Promise<void> {
    const comment = text.replace(PULL_REQUEST_SCHEME, "");
    const isLast = (last?: { author: string; body: string }) => last?.author === AUTHOR && last.body === comment;
    const before = (await read((reader) => reader.comments(id))) ?? [];
    // A retry after a refused unblock must not say the same thing twice.
    if (!isLast(before.at(-1))) {
      const result = await kanban("comment", `--author=${AUTHOR}`, "--", id, comment);
      const after = (await read((reader) => reader.comments(id))) ?? [];
      if (after.length <= before.length) throw refused("save the answer", result);
    }
    const result = await kanban("unblock", "--", id);
    if ((await read((reader) => reader.task(id)?.stop?.eventId)) === eventId) throw refused("unblock the task", result);
  }

  return { read, create, archive, answer };
}

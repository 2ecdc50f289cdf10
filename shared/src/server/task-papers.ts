import { basename } from "node:path";
import { boardPath } from "../hermes/kanban-boards.ts";
import { readTaskDetails } from "../hermes/task-details.ts";
import type { Papers } from "../model/details.ts";
import { taskItemId } from "../model/item-ids.ts";
import { maskSecrets } from "../model/secrets.ts";
import { plainLine } from "../model/text.ts";
import { memo, oncePer } from "../system/memo.ts";
import type { Suite } from "./suite.ts";

const TASKS_KEPT = 500;
const NAMES = 5;

const cacheOf = oncePer((_: Suite) => memo<Papers | null>(TASKS_KEPT));

/** What a card says that its task has. The board is opened once for each `stage` of the card. */
export function papersOf(suite: Suite, board: string, taskId: string, stage: string | number): Papers | null {
  const id = taskItemId(board, taskId);
  try {
    return cacheOf(suite)([], `${id} ${stage}`, () => {
      const { said, paths } = readTaskDetails({ slug: board, path: boardPath(suite.team.context, board) }, taskId);
      const files = [...new Set(paths.files.map((path) => plainLine(maskSecrets(basename(path)), 60)))].slice(0, NAMES);
      const comments = said.some(({ by }) => by === "agent") ? said.length : 0;
      return files.length + comments > 0 ? { id, files, comments } : null;
    });
  } catch {
    // The card still shows, and a board that cannot be read is named above the list.
    return null;
  }
}

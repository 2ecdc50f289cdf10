import { join } from "node:path";
import { namesIn, readText } from "../system/files.ts";
import { kanbanOverrides } from "./dotenv.ts";
import type { HermesContext } from "./profiles.ts";

export interface Board {
  slug: string;
  path: string;
}

export const DEFAULT_BOARD = "default";
const BOARD_SLUG = /^[a-z0-9][a-z0-9_-]*$/;

export const pinnedBoard = (context: HermesContext) => kanbanOverrides(context).db;
const kanbanHome = (context: HermesContext) => kanbanOverrides(context).home || context.root;

export const boardsFolder = (context: HermesContext) => join(kanbanHome(context), "kanban", "boards");

export function boardPath(context: HermesContext, slug: string): string {
  if (slug !== DEFAULT_BOARD) return join(boardsFolder(context), slug, "kanban.db");
  return pinnedBoard(context) || join(kanbanHome(context), "kanban.db");
}

/** Hermes neither shows nor dispatches such a board. Like Hermes, this ignores a board.json that cannot be read. */
function isArchived(folder: string): boolean {
  try {
    return JSON.parse(readText(join(folder, "board.json"))).archived === true;
  } catch {
    return false;
  }
}

export function listBoards(context: HermesContext): Board[] {
  const folder = boardsFolder(context);
  const named = (pinnedBoard(context) ? [] : namesIn(folder)).filter(
    (slug) => slug !== DEFAULT_BOARD && BOARD_SLUG.test(slug) && !isArchived(join(folder, slug)),
  );
  return [DEFAULT_BOARD, ...named].map((slug) => ({ slug, path: boardPath(context, slug) }));
}

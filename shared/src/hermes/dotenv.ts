import { homedir } from "node:os";
import { join } from "node:path";
import { parse } from "dotenv";
import { fileSignature, readText } from "../system/files.ts";
import { memo } from "../system/memo.ts";
import type { HermesContext } from "./profiles.ts";

export const dotenvPath = (root: string) => join(root, ".env");

const whileUnchanged = memo<{ home?: string; db?: string; timeZone?: string }>();

/** Only these keys are kept, because the rest of the file is the user's secrets. */
export function readDotenv(folder: string) {
  const path = dotenvPath(folder);
  return whileUnchanged([path, fileSignature(path)], "", () => {
    try {
      const { HERMES_KANBAN_HOME: home, HERMES_KANBAN_DB: db, HERMES_TIMEZONE: timeZone } = parse(readText(path));
      return { home, db, timeZone };
    } catch {
      return {};
    }
  });
}

/** Where `hermes kanban` is told to keep its boards. As in Hermes, `<root>/.env` outranks the environment. */
export function kanbanOverrides({ root, env }: HermesContext): { home: string; db: string } {
  const expanded = (text?: string) =>
    text?.replace(/\$\{(\w+)(?::-([^}]*))?\}/g, (_all, name, unset = "") => env[name] ?? unset);
  const path = (text = "") => text.trim().replace(/^~(?=$|[/\\])/, () => env.HOME ?? homedir());
  const { home, db } = readDotenv(root);
  // A worker's HERMES_KANBAN_DB pins its own board, and says nothing of where the others are.
  const inheritedDb = env.HERMES_KANBAN_TASK ? "" : env.HERMES_KANBAN_DB;
  return { home: path(expanded(home) ?? env.HERMES_KANBAN_HOME), db: path(expanded(db) ?? inheritedDb) };
}

import { join } from "node:path";
import { doorsFolder, readDoor, removeDoor } from "@standup/shared/hermes/door.ts";
import { stillRuns } from "@standup/shared/hermes/recorded-process.ts";
import { namesIn } from "@standup/shared/system/files.ts";
import { killTree } from "./process-tree.ts";

/** Runners outlive whoever started them, and a killed process leaves its socket outside the scratch home. */
export function closeDoors(root: string): void {
  for (const name of namesIn(doorsFolder(root))) {
    const door = readDoor(join(doorsFolder(root), name));
    if (!door) continue;
    if (name.startsWith("runner") && stillRuns({ ...door, at: null })) killTree(door.pid);
    removeDoor(door);
  }
}

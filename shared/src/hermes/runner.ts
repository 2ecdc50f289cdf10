import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { StandupError } from "../model/errors.ts";
import { replaceFile } from "../system/files.ts";
import { whileLocked } from "../system/private-folder.ts";
import { type Owner, readOwners } from "./chat-owners.ts";
import { ChatRun } from "./chat-run.ts";
import { doorsFolder, openDoor, removeDoor, runnerDoors, runnerNote } from "./door.ts";
import type { HermesContext, Profile } from "./profiles.ts";
import { startOf, stillRuns } from "./recorded-process.ts";
import { includesChat } from "./stored-chat.ts";

interface Assignment {
  root: string;
  profile: Profile;
  sessionId: string;
  socket: string;
}

const HELD =
  "This chat was compressed, and a gateway or terminal still has it, so nothing was sent. Answer there, or try again after its turn.";

function writeNote({ root, profile, sessionId, socket }: Assignment, pid: number): void {
  const note = JSON.stringify({ pid, start: startOf(pid), socket, agent: profile.name, sessionId });
  replaceFile(runnerNote(root, pid), (next) => writeFileSync(next, note));
}

/** A socket's path must be short, and one inside the home would break its backups and clones. */
const newSocket = () =>
  process.platform === "win32"
    ? `\\\\.\\pipe\\hermes-standup-${randomUUID()}`
    : join(mkdtempSync("/tmp/hermes-standup-"), "door");

/** Whoever has the chat. If nobody does, that is a new runner, which takes a moment to open its door. */
export function ownerOrRunner({ root, env }: HermesContext, profile: Profile, sessionId: string): Owner {
  return whileLocked(root, "runners", () => {
    const owners = readOwners(root, profile);
    const owner = owners.get(sessionId);
    if (owner) return owner;
    if (includesChat(profile, [...owners.keys()], sessionId)) throw new StandupError("conflict", HELD);
    for (const door of runnerDoors(root)) if (!stillRuns({ ...door, at: null })) removeDoor(door);
    mkdirSync(doorsFolder(root), { recursive: true, mode: 0o700 });
    const assignment = { root, profile: { name: profile.name, home: profile.home }, sessionId, socket: newSocket() };
    const program = join(dirname(fileURLToPath(import.meta.url)), "runner.cjs");
    // In a session of its own, because the service ends its whole process group.
    const child = spawn(process.execPath, [program, JSON.stringify(assignment)], {
      cwd: homedir(), // Where the agent works if its chat names no folder.
      env,
      detached: true,
      stdio: "ignore",
      windowsHide: true,
    });
    child.on("error", () => {}).unref();
    if (child.pid) writeNote(assignment, child.pid);
    const runner = readOwners(root, profile).get(sessionId);
    if (!runner) throw new StandupError("unavailable", `Could not start ${program}. Nothing was sent.`);
    return runner;
  });
}

const FIRST_ORDER_MS = 15_000;

/** The runner's whole life. It opens the chat on its first order, so a sender that crashed has changed nothing. */
export function runChat(assignment: Assignment, env: NodeJS.ProcessEnv): void {
  const { root, profile, sessionId, socket } = assignment;
  let run: ChatRun | undefined;
  const door = openDoor(socket, (order) => {
    if (!run) {
      run = new ChatRun({ root, env }, profile, sessionId, (moved) =>
        writeNote({ ...assignment, sessionId: moved }, process.pid),
      );
      void run.ended.then(leave);
    }
    return run.obey(order);
  });
  const leave = () => door.close(() => process.exit());
  setTimeout(() => run ?? leave(), FIRST_ORDER_MS);
  process.on("exit", () => removeDoor({ note: runnerNote(root, process.pid), socket }));
  process.on("SIGTERM", () => (run ? run.close() : leave()));
}

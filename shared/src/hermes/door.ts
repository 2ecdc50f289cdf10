import { once } from "node:events";
import { lstatSync, rmdirSync, rmSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import * as z from "zod";
import { messageOf } from "../model/errors.ts";
import { looseText } from "../model/fields.ts";
import { SECOND } from "../model/time.ts";
import { namesIn } from "../system/files.ts";
import { privateFolder } from "../system/private-folder.ts";
import { readJson } from "./gateway.ts";

/**
 * A process that holds chats takes orders on a private socket: a gateway through shared/bridge/gateway_door.py, and
 * our runner through `openDoor`. A connection carries one line of JSON each way. `echo` is shown in a gateway's thread.
 */
export type Order =
  | { do: "look" }
  | { do: "say"; text: string; echo: string; resume: boolean }
  | { do: "answer"; questionId: string; text: string; echo: string | null }
  | { do: "pause" | "clear"; echo: string };

export type SentOrder = Order & { sessionId: string; expires: number };

export type Refusal =
  | "approval"
  | "busy"
  | "closed"
  | "disconnected"
  | "expired"
  | "failed"
  | "late"
  | "no-question"
  | "not-here"
  | "not-permitted"
  | "not-ready"
  | "paused"
  | "question"
  | "silent"
  | "unauthorized";

export interface DoorAnswer {
  refused?: Refusal;
  cause?: string;
  /** For `look`: the question that waits for an answer. */
  question?: { id: string; text: string };
  /** For `say`: Hermes will not judge the turn, so a goal will not go on after it. */
  unjudged?: boolean;
}

const noteSchema = z.object({
  pid: z.number(),
  start: z.number().nullable().catch(null),
  socket: z.string(),
  /** Only a runner's names its chat. */
  agent: looseText,
  sessionId: looseText,
});

export type Door = z.output<typeof noteSchema> & { note: string };

const PATIENCE = 60 * SECOND;
// An order that a stalled process finds after its sender has given up must not be carried out.
const VALID_FOR = 30 * SECOND;

export const doorsFolder = (root: string) => join(privateFolder(root), "doors");
export const gatewayNote = (root: string, pid: number, agent: string) =>
  join(doorsFolder(root), `gateway.${pid}.${agent}.json`);
export const runnerNote = (root: string, pid: number) => join(doorsFolder(root), `runner.${pid}.json`);

export function readDoor(note: string): Door | undefined {
  const written = readJson(note, noteSchema);
  return written && { ...written, note };
}

/** Those of killed runners too. */
export const runnerDoors = (root: string) =>
  namesIn(doorsFolder(root))
    .filter((name) => /^runner\.\d+\.json$/.test(name))
    .flatMap((name) => readDoor(join(doorsFolder(root), name)) ?? []);

export function removeDoor({ note, socket }: Pick<Door, "note" | "socket">): void {
  rmSync(note, { force: true });
  try {
    if (lstatSync(socket, { throwIfNoEntry: false })?.isSocket()) rmSync(socket);
    rmdirSync(dirname(socket));
  } catch {
    // A named pipe has no folder, and a restart empties /tmp.
  }
}

function firstLine(connection: Socket): Promise<string | undefined> {
  return new Promise((resolve) => {
    const none = () => resolve(undefined);
    connection.setTimeout(PATIENCE, () => connection.destroy()).once("close", none);
    createInterface({ input: connection }).once("line", resolve).on("error", none);
  });
}

/** `closed` means that the order never left. After `silent`, nobody knows whether it was carried out. */
export async function knock({ socket }: Door, sessionId: string, order: Order): Promise<DoorAnswer> {
  const connection = connect(socket);
  try {
    if (!(await once(connection, "connect").catch(() => null))) return { refused: "closed" };
    connection.write(`${JSON.stringify({ ...order, sessionId, expires: Date.now() + VALID_FOR })}\n`);
    const line = await firstLine(connection);
    return line ? JSON.parse(line) : { refused: "silent" };
  } finally {
    connection.destroy();
  }
}

/** Hands `obey` one order at a time. */
export function openDoor(socket: string, obey: (order: SentOrder) => Promise<DoorAnswer>) {
  let queue: Promise<unknown> = Promise.resolve();
  const inTime = (order: SentOrder): Promise<DoorAnswer> | DoorAnswer =>
    Date.now() > order.expires ? { refused: "late" } : obey(order);
  return createServer(async (connection) => {
    const line = await firstLine(connection.on("error", () => {}));
    if (line === undefined) return;
    queue = queue
      .then(() => inTime(JSON.parse(line)))
      .catch((error): DoorAnswer => ({ refused: "failed", cause: messageOf(error) }))
      .then((answer) => connection.end(`${JSON.stringify(answer)}\n`));
  }).listen(socket);
}

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { messageOf } from "@standup/shared/model/errors.ts";
import { onTestFinished } from "vitest";
import type { ScratchHome } from "../records/scratch-home.ts";

export interface KanbanCall {
  verb: string;
  /** The ids of the `hermes` process and of the one that ran it. */
  pid: number;
  callerPid: number;
  /** Does what Hermes would do. */
  act(): void;
}

const text = { type: "string" } as const;
const OPTIONS = {
  profile: { ...text, short: "p" },
  board: text,
  assignee: text,
  body: text,
  author: text,
  reason: text,
  workspace: text,
  "idempotency-key": text,
  "created-by": text,
  json: { type: "boolean" },
} as const;

const program = (port: number) => `#!${process.execPath}
require("node:http")
  .request({ host: "127.0.0.1", port: ${port}, method: "POST" }, (reply) => reply.pipe(process.stderr))
  .end(JSON.stringify([process.argv.slice(2), process.pid, process.ppid, process.env.HERMES_PROFILE_NAME]));
`;

type Run = [args: string[], pid: number, callerPid: number, profileName: string | null];

function kanbanCall(home: ScratchHome, [args, pid, callerPid, profileName]: Run): KanbanCall {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [, verb = "", subject = "", comment = ""] = positionals.map((word) => word.trim());
  const { assignee, body, author, "idempotency-key": idempotency_key } = values;
  function act(): void {
    const board = home.board(values.board);
    if (values.reason)
      board.comment(subject, { author: profileName ?? "default", body: `UNBLOCK: ${values.reason.trim()}` });
    if (verb === "create") board.create({ title: subject, assignee, body, idempotency_key });
    else if (verb === "comment") board.comment(subject, { author, body: comment });
    else if (verb === "unblock") board.unblock(subject);
    else board.archive(subject);
  }
  return { verb, pid, callerPid, act };
}

/**
 * A `hermes kanban` whose work is done inside the test, so `onCall` can fail, hold or interrupt any step. Like 0.19
 * it always exits 0. It never checks the idempotency key, so a second create shows as a second task.
 */
export async function fakeHermes(home: ScratchHome) {
  const fake = {
    bin: join(home.dir, "fake-hermes.cjs"),
    verbs: [] as string[],
    onCall: (call: KanbanCall): unknown => call.act(),
  };
  const server = createServer(async (request, response) => {
    try {
      const call = kanbanCall(home, (await json(request)) as Run);
      fake.verbs.push(call.verb);
      await fake.onCall(call);
      response.end();
    } catch (error) {
      response.end(`kanban: ${messageOf(error)}`);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  writeFileSync(fake.bin, program((server.address() as AddressInfo).port), { mode: 0o755 });
  return fake;
}

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { messageOf } from "../model/errors.ts";
import { SECOND } from "../model/time.ts";
import { hermesCommand, lastWords } from "./command.ts";
import type { HermesContext } from "./profiles.ts";

// biome-ignore lint/suspicious/noExplicitAny: Hermes's own JSON, which differs by release and is read with care
export type Payload = Record<string, any>;

export interface HelperListener {
  event(type: string, payload: Payload): void;
  /** Later releases ask their questions as requests. `respond` with no result declines. */
  request(method: string, params: Payload, respond: (result?: Payload) => void): void;
  exit(): void;
}

const CLOSING = 20 * SECOND;
const NO_SUCH_METHOD = { code: -32601, message: "Nobody is there to answer." };

/** The process behind Hermes's own chat screen. It speaks JSON-RPC, a line at a time, and ends with its input. */
export class ChatHelper {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #waiting = new Map<number, { resolve(result: Payload): void; reject(error: Error): void }>();
  #calls = 0;
  #ended: Error | undefined;

  constructor(context: HermesContext, profile: string, args: string[], listener: HelperListener) {
    const { program, argv, env } = hermesCommand(context, args, profile);
    this.#child = spawn(program, argv, { env, windowsHide: true });
    let stderr = "";
    const end = (cause: string) => {
      this.#ended = new Error(cause);
      for (const { reject } of this.#waiting.values()) reject(this.#ended);
      listener.exit();
    };
    this.#child.stdin.on("error", () => {});
    this.#child.stderr.setEncoding("utf8").on("data", (text) => {
      stderr = (stderr + text).slice(-4000);
    });
    this.#child.on("error", (error) => end(messageOf(error)));
    // Not on `close`: a server that the agent started may keep the pipes open. The pause lets the last words arrive.
    this.#child.on("exit", (code) =>
      setTimeout(() => end(lastWords({ exitCode: code ?? 1, stdout: "", stderr })), 100),
    );
    createInterface({ input: this.#child.stdout }).on("line", (line) => this.#receive(line, listener));
  }

  call(method: string, params: Payload = {}): Promise<Payload> {
    if (this.#ended) return Promise.reject(this.#ended);
    const id = ++this.#calls;
    this.#send({ id, method, params });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  close(): void {
    this.#child.stdin.end();
    setTimeout(() => this.#child.kill("SIGKILL"), CLOSING).unref();
  }

  #send(message: Payload): void {
    this.#child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  }

  #receive(line: string, listener: HelperListener): void {
    let message: Payload;
    try {
      message = { ...JSON.parse(line) };
    } catch {
      return; // Something that Hermes printed while starting.
    }
    const { id, method, params, result, error } = message;
    if (method === "event") listener.event(params.type, params.payload ?? {});
    else if (method)
      listener.request(method, params, (result) => this.#send(result ? { id, result } : { id, error: NO_SUCH_METHOD }));
    else {
      const call = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (error) call?.reject(new Error(error.message));
      else call?.resolve(result);
    }
  }
}

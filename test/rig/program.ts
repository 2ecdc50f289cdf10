import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { basename } from "node:path";
import { killTree } from "./process-tree.ts";
import { until } from "./until.ts";

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface ProgramOptions {
  env: NodeJS.ProcessEnv;
  cwd: string;
  /** Written to stdin, which is then closed. */
  input?: string;
}

/** A started process and its output so far. */
export class Program {
  stdout = "";
  stderr = "";
  readonly child: ChildProcessWithoutNullStreams;
  /** Resolves when the process itself has ended, even if a child that it left still holds its pipes. */
  readonly exited: Promise<void>;
  /** Resolves with the whole output, whatever the exit code. */
  readonly outcome: Promise<Outcome>;
  private readonly label: string;

  constructor(command: string, args: string[], { env, cwd, input = "" }: ProgramOptions) {
    this.label = [basename(command), ...args].join(" ").slice(0, 200);
    this.child = spawn(command, args, { env, cwd });
    for (const stream of ["stdout", "stderr"] as const) {
      this.child[stream].setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
      });
    }
    const noteError = (error: Error) => {
      this.stderr += `${error.message}\n`;
    };
    this.child.on("error", noteError);
    this.child.stdin.on("error", () => this.child.stdin.destroy()).end(input);
    this.exited = new Promise((resolve) => this.child.once("exit", () => resolve()).once("close", () => resolve()));
    this.outcome = new Promise((resolve) =>
      this.child.once("close", (code) => resolve({ code, stdout: this.stdout, stderr: this.stderr })),
    );
  }

  get isRunning(): boolean {
    return this.child.pid !== undefined && this.child.exitCode === null && this.child.signalCode === null;
  }

  /** Waits for the end and returns stdout. Any exit code but 0 throws, with the output. */
  async output(): Promise<string> {
    const { code, stdout } = await this.outcome;
    if (code !== 0) throw this.failure();
    return stdout;
  }

  /** Like `until`, but throws with the output as soon as the process ends. */
  waitFor<T>(what: string, probe: () => T | Promise<T>, timeoutMs?: number): Promise<NonNullable<T>> {
    const probeWhileRunning = () => (this.isRunning ? probe() : Promise.reject(this.failure()));
    return until(what, probeWhileRunning, timeoutMs);
  }

  /** Kills the process and everything that it started. */
  async kill(): Promise<void> {
    if (this.isRunning) killTree(this.child.pid as number);
    await this.exited;
  }

  failure(): Error {
    const ending = this.child.signalCode ?? `exit code ${this.child.exitCode}`;
    return new Error(`${this.label} ended with ${ending}\n${(this.stdout + this.stderr).trim().slice(-3000)}`);
  }
}

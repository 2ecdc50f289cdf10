import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { ScratchHome } from "../records/scratch-home.ts";
import { type StubModel, startStubModel } from "../stub-model/server.ts";
import { borrowDependencies } from "./borrowed-dependencies.ts";
import { closeDoors } from "./doors.ts";
import type { HermesInstall } from "./hermes-install.ts";
import { configureProfile, hermesEnv } from "./offline-home.ts";
import { killTree, stillRunning } from "./process-tree.ts";
import { type Outcome, Program, type ProgramOptions } from "./program.ts";
import { until } from "./until.ts";

export const BUILT_CLI = fileURLToPath(new URL("../../dist/cli.cjs", import.meta.url));

/** Later releases split `kanban_db` into several modules. */
const WITH_KANBAN = `
import importlib, importlib.util, textwrap
from hermes_cli import kanban_db as kb

def part(name):
    module = f"hermes_cli.kanban_db_{name}"
    return importlib.import_module(module) if importlib.util.find_spec(module) else kb

with part("connect").connect_closing(board=args["board"]) as conn:
    scope = {"kb": kb, "dispatcher": part("dispatch"), "conn": conn, "args": args["args"], "result": None}
    exec(textwrap.dedent(args["code"]), scope)
result = scope["result"]
`;

export interface RigOptions {
  /** Named profiles, besides `default`. */
  profiles?: string[];
  /** Top-level sections that replace those of each profile's config.yaml. */
  config?: object;
  /** Starts the scratch folder's name. */
  prefix?: string;
}

/** Real Hermes in a scratch home whose profiles talk to a stub model. `close` ends all that was started in it. */
export class HermesRig {
  readonly hermesInstall: HermesInstall;
  readonly home: ScratchHome;
  readonly model: StubModel;
  readonly env: NodeJS.ProcessEnv;
  private readonly config: object | undefined;
  private readonly programs = new Set<Program>();
  private readonly workers = new Set<number>();
  private closing: Promise<void> | undefined;

  static async start(install: HermesInstall, options: RigOptions = {}): Promise<HermesRig> {
    return new HermesRig(install, await startStubModel(), options);
  }

  private constructor(install: HermesInstall, model: StubModel, { profiles = [], config, prefix }: RigOptions) {
    this.hermesInstall = install;
    this.home = new ScratchHome(prefix);
    this.model = model;
    this.config = config;
    this.env = hermesEnv(this.home, install.bin, model.origin);
    if (install.usersRoot) borrowDependencies(this.home, install.usersRoot);
    for (const name of ["default", ...profiles]) this.addProfile(name);
  }

  /** Creates the profile, or resets its config.yaml, which also disables our plugins there. */
  addProfile(name: string, config = this.config): void {
    configureProfile(this.home, name, this.model.origin, config);
  }

  /** Starts any program in the scratch home. `env` adds to the rig's own. */
  spawn(command: string, args: string[], options: Partial<ProgramOptions> = {}): Program {
    if (this.closing) throw new Error("The scratch Hermes home is closed");
    const program = new Program(command, args, {
      cwd: this.home.dir,
      ...options,
      env: { ...this.env, ...options.env },
    });
    this.programs.add(program);
    void program.exited.then(() => this.programs.delete(program));
    return program;
  }

  /** Runs `hermes -p <profile> ...` and returns stdout. Mind that `hermes kanban` 0.19 exits 0 on failure. */
  hermes(profile: string, ...args: string[]): Promise<string> {
    return this.spawn(this.hermesInstall.bin, ["-p", profile, ...args]).output();
  }

  /** One turn in a new chat. */
  chat(profile: string, prompt: string): Promise<string> {
    return this.hermes(profile, "chat", "-Q", "-q", prompt);
  }

  /** Runs Python with Hermes's modules as that profile. The code reads `args` and may set `result`, both JSON. */
  async python<Result = null>(profile: string, code: string, args: unknown = null): Promise<Result> {
    const { python, bin } = this.hermesInstall;
    if (!python) throw new Error(`No Python was found beside ${bin}`);
    const runner = [
      "import contextlib, json, sys, textwrap",
      "code, args = json.loads(sys.stdin.buffer.read())",
      "scope = {'args': args, 'result': None}",
      "with contextlib.redirect_stdout(sys.stderr): exec(textwrap.dedent(code), scope)",
      "json.dump(scope['result'], sys.stdout)",
    ].join("\n");
    const options = { env: { HERMES_HOME: this.home.profile(profile) }, input: JSON.stringify([code, args]) };
    return JSON.parse(await this.spawn(python, ["-c", runner], options).output());
  }

  /** Like `python`, with Hermes's `kanban_db` as `kb`, its dispatcher's module as `dispatcher` and the board as `conn`. */
  kanbanPython<Result = null>(code: string, args: unknown = null, board = "default"): Promise<Result> {
    return this.python<Result>("default", WITH_KANBAN, { code, args, board });
  }

  /** Starts the built `hermes-standup`. */
  startCli(...args: string[]): Program {
    if (!existsSync(BUILT_CLI)) throw new Error("dist/cli.cjs is missing. Run `npm run build`.");
    return this.spawn(process.execPath, [BUILT_CLI, ...args]);
  }

  /** Runs the built `hermes-standup`, whatever its exit code. */
  cli(...args: string[]): Promise<Outcome> {
    return this.startCli(...args).outcome;
  }

  async installPlugins(): Promise<void> {
    await this.startCli("install").output();
  }

  /** One dispatcher pass with no gateway. Resolves, with the ids of the tasks started, when their workers have ended. */
  async dispatch(board = "default"): Promise<string[]> {
    const pids = await this.kanbanPython<Record<string, number>>(
      `
      spawned = dispatcher.dispatch_once(conn, board=args).spawned
      result = {id: kb.get_task(conn, id).worker_pid for id, *_ in spawned}
      `,
      board,
      board,
    );
    const started = Object.values(pids);
    for (const pid of started) this.workers.add(pid);
    await until("the kanban workers to end", () => stillRunning(started).length === 0);
    for (const pid of started) this.workers.delete(pid);
    return Object.keys(pids);
  }

  close(): Promise<void> {
    this.closing ??= this.endEverything();
    return this.closing;
  }

  private async endEverything(): Promise<void> {
    for (const pid of this.workers) killTree(pid);
    await Promise.all([...this.programs].map((program) => program.kill()));
    closeDoors(this.home.root);
    await this.model.close();
    this.home.remove();
  }
}

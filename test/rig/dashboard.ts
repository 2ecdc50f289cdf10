import { randomBytes } from "node:crypto";
import type { HermesRig } from "./hermes-rig.ts";
import { descendantsOf, killTree, stillRunning } from "./process-tree.ts";
import type { Program } from "./program.ts";
import { until } from "./until.ts";

export interface DashboardOptions {
  /** By default a free one, which a restart keeps. */
  port?: number;
  /** Starts `hermes -p <profile> dashboard --isolated`. */
  isolatedProfile?: string;
  env?: NodeJS.ProcessEnv;
  /** Turns the password gate on. It needs a `port`, because `localhost` may be two addresses. */
  login?: { username: string; password: string };
}

const THEMES = { dark: "default", light: "nous-blue" };
export type Theme = keyof typeof THEMES;

/** The real Hermes dashboard on loopback. Closing its rig ends it. */
export class Dashboard {
  /** Changes with each start, as it does for users. */
  token = "";
  port: number;
  program!: Program;
  private readonly rig: HermesRig;
  private readonly options: DashboardOptions;

  static async start(rig: HermesRig, options: DashboardOptions = {}): Promise<Dashboard> {
    const dashboard = new Dashboard(rig, options);
    await dashboard.start();
    return dashboard;
  }

  private constructor(rig: HermesRig, options: DashboardOptions) {
    this.rig = rig;
    this.options = options;
    this.port = options.port ?? 0;
  }

  url(path = ""): string {
    return `http://127.0.0.1:${this.port}${path}`;
  }

  /** A request with the dashboard's login. */
  fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    headers.set("X-Hermes-Session-Token", this.token);
    return fetch(this.url(path), { ...init, headers });
  }

  /** Gets JSON, or sends `body` as JSON. A status other than 2xx throws. */
  async json<Reply>(path: string, body?: unknown, method = body === undefined ? "GET" : "POST"): Promise<Reply> {
    const headers = { "content-type": "application/json" };
    const response = await this.fetch(path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${await response.text()}`);
    return response.json();
  }

  /** Applies to pages loaded afterwards. Hermes rewrites the launch profile's config.yaml to save it. */
  async setTheme(theme: Theme): Promise<void> {
    await this.json("/api/dashboard/theme", { name: THEMES[theme] }, "PUT");
  }

  async start(): Promise<void> {
    const { isolatedProfile, env, login } = this.options;
    const args = ["-p", isolatedProfile ?? "default", "dashboard", ...(isolatedProfile ? ["--isolated"] : [])];
    // Hermes gates every host but three exact spellings of loopback, so capitals gate it and expose nothing.
    args.push("--skip-build", "--no-open", "--host", login ? "LOCALHOST" : "127.0.0.1", "--port", String(this.port));
    this.token = randomBytes(24).toString("base64url");
    const program = this.rig.spawn(this.rig.hermesInstall.bin, args, {
      env: {
        ...env,
        HERMES_DASHBOARD_SESSION_TOKEN: this.token,
        HERMES_DASHBOARD_BASIC_AUTH_USERNAME: login?.username,
        HERMES_DASHBOARD_BASIC_AUTH_PASSWORD: login?.password,
      },
    });
    this.program = program;
    const announcedPort = () => program.stdout.match(/HERMES_DASHBOARD_READY port=(\d+)\s/)?.[1];
    this.port = Number(await program.waitFor("the dashboard to start", announcedPort));
  }

  /** Sends SIGTERM. Returns the processes that outlived the dashboard by two seconds, after killing them. */
  async stop(): Promise<{ leftovers: number[] }> {
    const { program } = this;
    if (!program.isRunning) return { leftovers: [] };
    const family = descendantsOf(program.child.pid as number);
    program.child.kill("SIGTERM");
    await until("the dashboard to stop", () => !program.isRunning, 30_000);
    const leftovers = await until("its children to end", () => stillRunning(family).length === 0, 2000).then(
      () => [],
      () => stillRunning(family),
    );
    for (const pid of leftovers) killTree(pid);
    return { leftovers };
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }
}

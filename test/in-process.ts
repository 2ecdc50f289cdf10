import { createApp } from "@standup/program/app.ts";
import { runTool } from "@standup/program/tools.ts";
import { createSuite, type SuiteOptions } from "@standup/shared/server/suite.ts";
import type { Caller } from "@standup/shared/server/tool.ts";
import { onTestFinished } from "vitest";

// biome-ignore lint/suspicious/noExplicitAny: tests read replies as the JSON that they are
type Json = any;

/** The real routes and tools on a scratch home, in the test's own process. Background work needs `app.start()`. */
export function inProcess({ root, env }: Pick<SuiteOptions, "root" | "env">, options: Partial<SuiteOptions> = {}) {
  const logged: string[] = [];
  const settings = { root, env, log: (line: string) => void logged.push(line), ...options };
  const app = createApp(settings);
  onTestFinished(() => app.close());

  /** GET, or POST when there is a body. `path` starts with the plugin's name. */
  async function request(path: string, body?: unknown): Promise<{ status: number; json: Json }> {
    const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const response = await app.fetch(new Request(`http://standup/${path}`, body === undefined ? {} : post));
    return { status: response.status, json: await response.json() };
  }

  /** Like `request`, but any status other than 200 throws the route's error. */
  async function call(path: string, body?: unknown): Promise<Json> {
    const { status, json } = await request(path, body);
    if (status !== 200) throw new Error(json.error);
    return json;
  }

  function tool(caller: Pick<Caller, "agent"> & Partial<Caller>, name: string, args: unknown = {}): Json {
    const suite = createSuite(settings);
    const result = runTool(suite, JSON.stringify({ ...caller, tool: name, args }));
    suite.store.close();
    return JSON.parse(JSON.stringify(result));
  }

  return { app, logged, request, call, tool };
}

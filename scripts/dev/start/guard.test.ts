import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { guardDashboard } from "./guard.ts";

/** Sends each "METHOD path" through the guard, and returns those that reached the server behind it. */
async function arriving(requests: string[]): Promise<string[]> {
  const arrived: string[] = [];
  const behind = createServer(({ method, url }, reply) => reply.end(String(arrived.push(`${method} ${url}`))));
  behind.on("upgrade", ({ url }, socket) => socket.end(String(arrived.push(`SOCKET ${url}`))));
  await once(behind.listen(0, "127.0.0.1"), "listening");
  const guard = await guardDashboard((behind.address() as AddressInfo).port, 0);
  onTestFinished(() => guard.close().then(() => void behind.close()));
  for (const [method, path] of requests.map((line) => line.split(" "))) {
    const options = method === "SOCKET" ? { headers: { connection: "upgrade", upgrade: "websocket" } } : { method };
    const sent = request(guard.origin + path, options).end();
    await new Promise((resolve) => sent.on("response", resolve).on("error", resolve));
  }
  return arrived;
}

test("the tabs, the board, jobs, chats and themes work in the sample", async () => {
  const harmless = [
    "GET /api/status",
    "GET /goals?agent=coder",
    "POST /api/plugins/ideas/ideas/1/accept",
    "PATCH /api/plugins/kanban/tasks/t_1",
    "POST /api/cron/jobs/1/trigger?profile=ops",
    "PUT /api/dashboard/theme",
    "SOCKET /api/pty?resume=1",
    "SOCKET /api/plugins/kanban/events",
  ];
  expect(await arriving(harmless)).toEqual(harmless);
});

test("no button that acts beyond the scratch home reaches Hermes, nor one that is yet to come", async () => {
  const posts = [
    ...["start", "stop", "restart", "migrate"].map((verb) => `gateway/${verb}?profile=coder`),
    ...["hermes/update", "webhooks/enable", "messaging/telegram/onboarding/1/apply", "ops/debug-share", "ops/import"],
    ...["profiles/coder/open-terminal", "tools/toolsets/browser/post-setup", "memory/providers/honcho/setup"],
    ...["dashboard/agent-plugins/install", "git/review/revert", "fs/write-text", "sessions-of-a-later-release"],
  ];
  const others = [
    "DELETE /api/profiles/coder",
    "PATCH /api/profiles/coder",
    "DELETE /api/files",
    "GET /api/hermes/update/check?force=true",
    "SOCKET /api/console",
  ];
  expect(await arriving([...posts.map((path) => `POST /api/${path}`), ...others])).toEqual([]);
});

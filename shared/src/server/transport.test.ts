import { PassThrough } from "node:stream";
import { Hono } from "hono";
import { afterEach, expect, test, vi } from "vitest";
import { type PipeRequest, servePipes } from "./transport.ts";

afterEach(() => vi.useRealTimers());

function connect() {
  const held = new PassThrough();
  const app = new Hono()
    .all("/feed/echo", async (c) => c.json({ query: c.req.query(), body: await c.req.text() }, 201))
    .all("/feed/held", async (c) => c.json(await new Promise<string>((done) => held.once("go", done))))
    .get("/ideas/ideas", (c) => c.json("another plugin's"));
  const [input, output] = [new PassThrough(), new PassThrough()];
  const fetch = (request: Request) =>
    request.url.includes("throws") ? Promise.reject(new Error("boom")) : app.fetch(request);
  const pipes = servePipes(fetch, input, output);
  const replies: { id: number; status: number; body: unknown }[] = [];
  output.on("data", (bytes: Buffer) => {
    const split = bytes.indexOf("\n") + 1;
    const [id, status, length] = JSON.parse(bytes.subarray(0, split).toString());
    expect(bytes.length - split).toBe(length);
    replies.push({ id, status, body: length ? JSON.parse(bytes.subarray(split).toString()) : null });
  });
  const send = (request: Partial<PipeRequest>) =>
    input.write(`${JSON.stringify({ method: "GET", plugin: "feed", query: "", type: "", body: "", ...request })}\n`);
  return { pipes, input, replies, send, release: () => held.emit("go", "released") };
}

test("a held request does not delay a later one, and lengths count bytes", async () => {
  const { send, replies, release, pipes, input } = connect();
  send({ id: 1, route: "held", method: "POST" });
  send({ id: 2, route: "echo", method: "POST", query: "profile=coder&q=a%26profile", body: "你好\n🙂" });
  await vi.waitUntil(() => replies.some(({ id }) => id === 2));
  expect(replies).toContainEqual({ id: 2, status: 201, body: { query: { q: "a&profile" }, body: "你好\n🙂" } });
  expect(pipes.isWriting()).toBe(true);
  release();
  await vi.waitFor(() => expect(replies).toContainEqual({ id: 1, status: 200, body: "released" }));
  expect(pipes.isWriting()).toBe(false);
  input.end();
  await pipes.ended;
});

test.each([
  ["../ideas/ideas", 404, "There is no such route."],
  ["throws", 500, "The request failed: boom"],
])("the route %s is answered with an error", async (route, status, error) => {
  const { send, replies, input } = connect();
  send({ id: 1, route });
  await vi.waitFor(() => expect(replies).toContainEqual({ id: 1, status, body: { error } }));
  input.end();
});

test("a request that never ends gets signs of life, then one timeout", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  const { send, replies, release, input } = connect();
  await vi.advanceTimersByTimeAsync(5000);
  expect(replies).toEqual([]);
  send({ id: 1, route: "held" });
  await vi.advanceTimersByTimeAsync(125_000);
  release();
  await vi.advanceTimersByTimeAsync(1000);
  expect(replies[0]).toEqual({ id: 0, status: 204, body: null });
  expect(replies.filter(({ id }) => id === 1).map(({ status }) => status)).toEqual([504]);
  input.end();
});

import { get } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startPageServer } from "./page-server.ts";

let server: Awaited<ReturnType<typeof startPageServer>>;
beforeAll(async () => {
  server = await startPageServer(async (request) => {
    const { pathname, search } = new URL(request.url);
    return Response.json([request.method, pathname + search, await request.text()]);
  }, 0);
});
afterAll(() => server.close());

// `fetch` would not send a Host header of the caller's choosing.
const statusOf = (path: string, headers: Record<string, string>) =>
  new Promise((resolve, reject) => {
    get(server.origin + path, { headers }, (response) => resolve(response.resume().statusCode)).on("error", reject);
  });

test("hands a plugin's route to the app without the dashboard's prefix", async () => {
  const init = { method: "POST", body: "{}", headers: { origin: server.origin } };
  const response = await fetch(`${server.origin}/api/plugins/feed/cards?agent=ops`, init);
  expect(await response.json()).toEqual(["POST", "/feed/cards?agent=ops", "{}"]);
});

test.each<Record<string, string>>([
  { origin: "https://example.com" },
  { origin: "http://127.0.0.1:1" },
  { host: "example.com" },
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
])("refuses routes and source to a request with %o", async (headers) => {
  expect(await statusOf("/api/plugins/feed/cards", headers)).toBe(403);
  expect(await statusOf("/shell.css", headers)).toBe(403);
});

test("lets a link on another site open the page, but not a route", async () => {
  const link = { accept: "text/html", "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" };
  expect(await statusOf("/goals", link)).toBe(200);
  expect(await statusOf("/api/plugins/feed/cards", link)).toBe(403);
});

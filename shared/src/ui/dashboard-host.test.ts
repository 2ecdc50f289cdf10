// @vitest-environment jsdom
import { expect, test, vi } from "vitest";
import { dashboardHost } from "./dashboard-host.ts";

const newer = (status: number, body: string) => Object.assign(new Error("Request failed"), { status, body });
const older = (status: number, body: string) => new Error(status ? `${status}: ${body}` : "Failed to fetch");

test.for([
  [409, '{"error":"It changed meanwhile."}', /^It changed meanwhile\.$/],
  [404, '{"detail":"Not Found"}', /restart the dashboard/],
  [502, "<html>Bad gateway</html>", /answered 502/],
  [0, "", /not answering/],
] as const)("status %i is explained alike on every release", async ([status, body, message]) => {
  for (const error of [newer(status, body), older(status, body)]) {
    vi.stubGlobal("__HERMES_PLUGIN_SDK__", { fetchJSON: () => Promise.reject(error) });
    await expect(dashboardHost.request("feed", "cards")).rejects.toThrow(message);
  }
});

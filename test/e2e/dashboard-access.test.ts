import { PLUGINS } from "@standup/shared/model/plugin-names.ts";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { installedRig } from "../installed/installed-rig.ts";
import { freePort, startPrefixProxy } from "../installed/prefix-proxy.ts";
import { openPage } from "../rig/browser.ts";
import { Dashboard } from "../rig/dashboard.ts";
import { describeWithHermesAndBrowser, startBrowser } from "../rig/e2e.ts";
import type { HermesRig } from "../rig/hermes-rig.ts";

const LOGIN = { username: "owner", password: "only for this test" };
const OBJECTIVE = "Renew the certificates";

async function teamWithGoal() {
  const rig = await installedRig({ profiles: ["coder"] });
  const state = rig.home.state("coder");
  const { sessionId } = state.addGoal({ goal: OBJECTIVE });
  state.addMessage(sessionId, { content: "Pomegranate" });
  return { rig, sessionId };
}

/** From Goals: follows the chip to each tab, saves a thought, and opens the goal's chat. */
async function useEveryTab(page: Page, base: string, rig: HermesRig, sessionId: string): Promise<void> {
  const chip = page.getByRole("navigation", { name: "Team summary" });
  async function follow(name: RegExp, path: string): Promise<void> {
    const link = chip.getByRole("link", { name });
    expect(await link.evaluate((anchor: HTMLAnchorElement) => anchor.href)).toContain(base + path);
    await link.click();
    await page.waitForURL((url) => url.origin + url.pathname === base + path);
  }

  await follow(/\d unread/, "/feed");
  await follow(/\d idea/, "/ideas");
  await page.getByLabel("Park a thought").fill("Try the new mirror");
  await page.getByRole("button", { name: "Park", exact: true }).click();
  await page.getByRole("article", { name: "Try the new mirror" }).waitFor();
  expect(await rig.startCli("ideas", "--json").output()).toContain("Try the new mirror");

  await follow(/\d needs? you/, "/goals");
  // The chat is drawn on a canvas, so its transcript shows only in the socket.
  let terminal = "";
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      terminal += payload.toString();
    }),
  );
  await page.getByRole("button", { name: OBJECTIVE, exact: true }).click();
  await page.getByRole("link", { name: "Open chat", exact: true }).click();
  await page.waitForURL(`${base}/chat?resume=${sessionId}&profile=coder`);
  await expect.poll(() => terminal, { timeout: 120_000 }).toContain("Pomegranate");
}

/** The bridge forwards every path through one route, so these stand for all of them. */
async function statusesWithoutLogin(dashboard: Dashboard, headers = {}): Promise<number[]> {
  const paths = ["goals", "status", "cards", "ideas", "pulse", "setup", "answer", "no/such/route", ""];
  const urls = PLUGINS.flatMap((plugin) => paths.map((path) => dashboard.url(`/api/plugins/${plugin}/${path}`)));
  const post = { method: "POST", headers: { ...headers, "content-type": "application/json" }, body: '{"text":"x"}' };
  const replies = await Promise.all(urls.flatMap((url) => [fetch(url, { headers }), fetch(url, post)]));
  return [...new Set(replies.map(({ status }) => status))];
}

describeWithHermesAndBrowser("reaching the tabs", () => {
  test("behind a password, nothing answers before the login and everything works after it", async () => {
    const { rig, sessionId } = await teamWithGoal();
    const dashboard = await Dashboard.start(rig, { login: LOGIN, port: await freePort() });
    expect(await statusesWithoutLogin(dashboard)).toEqual([401]);
    expect(await statusesWithoutLogin(dashboard, { "X-Hermes-Session-Token": dashboard.token })).toEqual([401]);

    const page = await openPage(await startBrowser(), dashboard.url("/login?next=/goals"));
    await page.getByLabel("Username").fill(LOGIN.username);
    await page.getByLabel("Password").fill(LOGIN.password);
    await page.getByRole("button", { name: "Sign in" }).click();
    await useEveryTab(page, dashboard.url(), rig, sessionId);
  });

  test("under a reverse proxy's prefix, no request or link of ours leaves it", async () => {
    const { rig, sessionId } = await teamWithGoal();
    const dashboard = await Dashboard.start(rig);
    expect(await statusesWithoutLogin(dashboard)).toEqual([401]);

    const { base, strays } = await startPrefixProxy(dashboard.port, "/team/hermes");
    await useEveryTab(await openPage(await startBrowser(), `${base}/goals`), base, rig, sessionId);
    expect(strays.filter((path) => /plugins|^\/(goals|feed|ideas|chat)/.test(path))).toEqual([]);
  });
});

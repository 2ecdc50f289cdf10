import { DESKTOP, type openPage } from "@standup/test/rig/browser.ts";
import type { Stage } from "./stage.ts";

type Page = Awaited<ReturnType<typeof openPage>>;

export async function withPage<T>({ browser }: Stage, use: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage(DESKTOP);
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

/** Milliseconds, on the page's own clock, from navigation to the frame that holds the first card. */
export async function loadTab({ dashboard }: Stage, page: Page, tab: string): Promise<number> {
  // So that the last tab's work is not counted in this one.
  await page.goto("about:blank");
  await page.goto(dashboard.url(tab), { waitUntil: "commit" });
  const shownAt = await page.waitForFunction(() => document.querySelector("[data-row]") && performance.now());
  return Number(await shownAt.jsonValue());
}

/** Returns a function that sums the bytes of the plugin requests that have ended since this call. */
export function watchTraffic(page: Page) {
  const exchanges: Promise<{ replyBody: number; whole: number }>[] = [];
  page.on("requestfinished", (request) => {
    if (!request.url().includes("/api/plugins/")) return;
    const sizes = request.sizes().then(({ requestHeadersSize, responseHeadersSize, responseBodySize }) => ({
      replyBody: responseBodySize,
      whole: requestHeadersSize + responseHeadersSize + responseBodySize,
    }));
    // One that ends while the page closes has no sizes, and is no longer asked for.
    sizes.catch(() => {});
    exchanges.push(sizes);
  });
  return async () => {
    const ended = await Promise.all(exchanges);
    if (ended.length === 0) throw new Error("The tab finished no plugin request, so there is no traffic to measure.");
    const sum = (part: "replyBody" | "whole") => ended.reduce((total, sizes) => total + sizes[part], 0);
    return { replyBodies: sum("replyBody"), withHeaders: sum("whole") };
  };
}

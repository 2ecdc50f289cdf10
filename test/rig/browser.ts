import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import which from "which";

const CANDIDATES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // The dashboard's themes load web fonts; pages must not wait for the internet.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  "--no-proxy-server",
];

export const DESKTOP = { viewport: { width: 1440, height: 900 } } satisfies BrowserContextOptions;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The path of Chromium or Chrome: `CHROMIUM_BIN`, or else the first found. Its error names the remedy. */
export function findChromium(): string {
  const chosen = process.env.CHROMIUM_BIN;
  const found = (chosen ? [chosen] : CANDIDATES).map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  throw new Error(
    chosen
      ? `CHROMIUM_BIN is ${chosen}, which is not a program. Correct or unset it.`
      : "No Chromium or Chrome is on PATH. Install one (apt-get install chromium), or set CHROMIUM_BIN to its path.",
  );
}

export const launchBrowser = (): Promise<Browser> => chromium.launch({ executablePath: findChromium(), args: FLAGS });

/** Opens `url` with storage of its own, like a second browser. `page.pageErrors()` lists what the page threw. */
export async function openPage(browser: Browser, url: string, options: BrowserContextOptions = DESKTOP): Promise<Page> {
  const page = await browser.newPage(options);
  await page.goto(url);
  return page;
}

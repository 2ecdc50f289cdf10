import { messageOf } from "@standup/shared/model/errors.ts";
import type { TestProject } from "vitest/node";
import { findChromium } from "./browser.ts";
import { type HermesInstall, hermesUnderTest } from "./hermes-install.ts";

declare module "vitest" {
  interface ProvidedContext {
    hermes: HermesInstall | null;
    /** For each thing that cannot be had, why and what to do. */
    missing: { hermes: string | null; browser: string | null };
  }
}

export default async function provideHermesAndBrowser(project: TestProject): Promise<void> {
  const [hermes, browser] = await Promise.allSettled([
    hermesUnderTest({ onProgress: console.log }),
    Promise.resolve().then(findChromium),
  ]);
  const remedy = (result: PromiseSettledResult<unknown>) =>
    result.status === "rejected" ? messageOf(result.reason) : null;
  const missing = { hermes: remedy(hermes), browser: remedy(browser) };

  if (missing.hermes && process.env.STANDUP_TEST_HERMES) throw new Error(missing.hermes);
  const remedies = Object.values(missing).filter(Boolean).join("\n");
  if (remedies && process.env.CI === "true") throw new Error(`CI=true, so no test may be skipped.\n${remedies}`);
  if (remedies) console.warn(`End-to-end tests will be skipped.\n${remedies}`);
  project.provide("hermes", hermes.status === "fulfilled" ? hermes.value : null);
  project.provide("missing", missing);
}

import type { Browser } from "playwright-core";
import { afterAll, describe, inject, onTestFinished } from "vitest";
import { launchBrowser } from "./browser.ts";
import { HermesRig, type RigOptions } from "./hermes-rig.ts";

type Closable = { close(): Promise<void> };
type Keep = <T extends Closable>(started: Promise<T>) => Promise<T>;

function starters(keep: Keep) {
  return {
    startRig(options?: RigOptions): Promise<HermesRig> {
      const install = inject("hermes");
      if (!install) throw new Error(`Hermes is missing. ${inject("missing").hermes}`);
      return keep(HermesRig.start(install, options));
    },
    startBrowser: (): Promise<Browser> => keep(launchBrowser()),
  };
}

/** For use inside one test: what these start is closed when that test ends. */
export const { startRig, startBrowser } = starters((started) => {
  onTestFinished(async () => (await started).close());
  return started;
});

function suiteNeeding(...needs: ("hermes" | "browser")[]) {
  return (name: string, body: (forSuite: ReturnType<typeof starters>) => void): void => {
    const remedy = needs.map((need) => inject("missing")[need]).find(Boolean);
    describe.skipIf(remedy)(remedy ? `${name} (skipped: ${remedy})` : name, () => {
      const open: Closable[] = [];
      afterAll(async () => {
        await Promise.all(open.map((thing) => thing.close()));
      });
      body(
        starters(async (started) => {
          open.push(await started);
          return started;
        }),
      );
    });
  };
}

/**
 * `describe` for tests through real Hermes, skipped with the remedy where it cannot be had. The body is handed a
 * `startRig` and a `startBrowser` for `beforeAll`, whose results are closed when the suite ends.
 */
export const describeWithHermes = suiteNeeding("hermes");
export const describeWithHermesAndBrowser = suiteNeeding("hermes", "browser");
export const describeWithBrowser = suiteNeeding("browser");

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { DAY, HOUR } from "../model/time.ts";
import { Store } from "./store.ts";
import { addTally, tallyOf } from "./tallies.ts";

test("the sum for any period is that of exactly the amounts in it", () => {
  const root = mkdtempSync(join(tmpdir(), "standup-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const store = new Store(root);
  const time = fc
    .tuple(fc.nat(4), fc.constantFrom(0, 1, 12, 23), fc.constantFrom(-1, 0, 1, HOUR / 2))
    .map(([day, hour, rest]) => Date.UTC(2026, 2) + day * DAY + hour * HOUR + rest);
  const times = fc.sample(time, { seed: 1, numRuns: 300 });
  store.write(() => {
    for (const at of times) addTally(store, "coder", "runs", at);
    const property = fc.property(time, time, (a, b) => {
      const [since, until] = [Math.min(a, b), Math.max(a, b)];
      expect(tallyOf(store, "coder", "runs", { since, until })).toBe(
        times.filter((at) => at >= since && at < until).length,
      );
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
  });
  store.close();
});

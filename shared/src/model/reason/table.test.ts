import fc from "fast-check";
import { expect, test } from "vitest";
import { lookUp, openTable, packTable } from "./table.ts";

test("a table gives back what was packed, and nothing for another hash", () => {
  const entry = fc.tuple(fc.nat(2 ** 30 - 1), fc.integer({ min: 1, max: 2 ** 16 - 1 }));
  const entries = fc.uniqueArray(entry, { minLength: 2, maxLength: 200, selector: ([hash]) => hash >>> 15 });
  fc.assert(
    fc.property(entries, ([absent, ...present]) => {
      const table = openTable(packTable(new Map(present)));
      for (const [hash, value] of present) expect(lookUp(table, hash)).toBe(value);
      expect(lookUp(table, absent?.[0] ?? 0)).toBe(0);
    }),
    { seed: 1, numRuns: 200 },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { titleKey } from "./idea-key.ts";

const WORDS = ["renew", "straße", "домены", "οδός", "域名", "café", "किताब", "3"];

test("case, spacing and punctuation never change a title's key", () => {
  const gap = fc.string({ unit: fc.constantFrom(..." \t\n\u00a0\u3000.,!?-—'’\"“”()…。、") });
  const styled = fc.record({ word: fc.constantFrom(...WORDS), upper: fc.boolean(), gap });
  const property = fc.property(fc.array(styled, { minLength: 1 }), (parts) => {
    const plain = parts.map(({ word }) => word).join(" ");
    const varied = parts.map(({ word, upper, gap }) => (upper ? word.toUpperCase() : word) + gap).join("");
    expect(titleKey(varied.normalize("NFD"))).toBe(titleKey(plain));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("other words, numbers or lone symbols make another key", () => {
  const titles = [...WORDS, "4", "कातिब", "🚀", "🔥"];
  expect(new Set(titles.map(titleKey)).size).toBe(titles.length);
});

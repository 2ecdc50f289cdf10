import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type ReasonReading, readReason } from "./read-reason.ts";

type Example = { verdict: "done" | "blocked"; lang: string; label: ReasonReading["kind"]; text: string };

const folder = new URL("./model-labelled/", import.meta.url);
const sets = readdirSync(folder).map((name) => ({
  name,
  examples: readFileSync(new URL(name, folder), "utf8")
    .trim()
    .split("\n")
    .map((line): Example => JSON.parse(line)),
}));

function share<T>(items: T[], counts: (item: T) => boolean): number {
  return items.filter(counts).length / items.length;
}

// The rules were tuned on these sets, so they catch regressions and overstate accuracy on new text.
describe.each(sets)("model-labelled set $name", ({ examples }) => {
  const read = examples.map((example) => ({ ...example, ...readReason(example.text, example.verdict) }));
  const english = read.filter((row) => row.lang === "en");

  it("finds requests to the user with 95% precision and 90% recall", () => {
    const found = english.filter((row) => row.kind === "user");
    const requests = english.filter((row) => row.label === "user");
    expect(share(found, (row) => row.label === "user")).toBeGreaterThanOrEqual(0.95);
    expect(share(requests, (row) => row.kind === "user")).toBeGreaterThanOrEqual(0.9);
  });

  it("calls at most 5% of the stops recorded as done achieved", () => {
    const stops = english.filter((row) => row.label !== "achieved" && row.verdict === "done");
    expect(share(stops, (row) => row.kind === "achieved")).toBeLessThanOrEqual(0.05);
  });

  it("doubts at most 3% of achieved goals", () => {
    const achieved = english.filter((row) => row.label === "achieved");
    expect(share(achieved, (row) => row.kind !== "achieved")).toBeLessThanOrEqual(0.03);
  });

  it("reads 80% of other languages right", () => {
    const others = read.filter((row) => row.lang !== "en");
    expect(share(others, (row) => row.kind === row.label)).toBeGreaterThanOrEqual(0.8);
  });
});

describe("readReason", () => {
  it.each([
    ["Work is on hold until the owner picks one of the two hosting plans.", "done", "user", "until the owner picks"],
    [
      "The named bucket was deleted last year, so nothing can be restored.",
      "done",
      "stopped",
      "nothing can be restored",
    ],
    ["The target is unclear and the agent asked which site is meant.", "blocked", "user", "asked which"],
    ["İzmir: THE AGENT CAN’T PROCEED.", "done", "stopped", "AGENT CAN’T PROCEED"],
    ["The banner reads “the user must sign in” and `blocked` is logged.", "done", "achieved", null],
    ["The summary is saved as 报告.txt and the tests pass.", "done", "achieved", null],
    ["", "done", "achieved", null],
    ["", "blocked", "stopped", null],
  ] as const)("reads %j under %s", (text, verdict, kind, matched) => {
    expect(readReason(text, verdict)).toEqual({ kind, matched });
  });

  it("reads both ends of a very long reason", () => {
    const filler = "The table was filled in. ".repeat(4000);
    const request = "The user must choose. ";
    expect(readReason(request + filler, "done").kind).toBe("user");
    expect(readReason(filler + request, "done").kind).toBe("user");
    expect(readReason(filler, "done").kind).toBe("achieved");
  });

  it("quotes its input as evidence and never calls a blocked goal achieved", () => {
    const texts = sets.flatMap((set) => set.examples.map((example) => example.text));
    const fragment = fc
      .tuple(fc.constantFrom(...texts), fc.nat(40), fc.nat(160))
      .map(([text, start, end]) => text.slice(start, end));
    const reason = fc
      .array(fc.oneof(fragment, fragment, fc.string({ unit: "binary" })))
      .map((parts) => parts.join(" "));
    fc.assert(
      fc.property(reason, fc.constantFrom("done", "blocked"), (text, verdict) => {
        const { kind, matched } = readReason(text, verdict);
        if (matched !== null) expect(matched !== "" && text.includes(matched)).toBe(true);
        if (verdict === "blocked") expect(kind).not.toBe("achieved");
        if (verdict === "done") expect(matched === null).toBe(kind === "achieved");
        expect(readReason(text, verdict)).toEqual({ kind, matched });
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

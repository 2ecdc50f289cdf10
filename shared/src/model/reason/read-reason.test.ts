import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type ReasonReading, readReason } from "./read-reason.ts";

type Example = { verdict: "done" | "blocked"; lang: string; label: ReasonReading["kind"]; text: string };

function load(name: string): Example[] {
  const lines = readFileSync(new URL(`./model-labelled/${name}.jsonl`, import.meta.url), "utf8").trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

function readSet(name: string) {
  return load(name).map((example) => ({ ...example, ...readReason(example.text, example.verdict) }));
}

function share<T>(items: T[], counts: (item: T) => boolean): number {
  return items.filter(counts).length / items.length;
}

// The rules were tuned on these sets, so they catch regressions and overstate accuracy on new text.
describe.each(["development", "tuning"])("the %s set", (name) => {
  const read = readSet(name);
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

  it.each(["es", "fr", "de", "pt", "ru", "zh", "ja"])("reads four in five right in %s", (lang) => {
    const others = read.filter((row) => row.lang === lang);
    expect(share(others, (row) => row.kind === row.label)).toBeGreaterThanOrEqual(0.8);
  });
});

describe("readReason", () => {
  it("doubts at most 3% of ordinary successes, though they are full of words for trouble", () => {
    expect(share(readSet("ordinary-successes"), (row) => row.kind !== "achieved")).toBeLessThanOrEqual(0.03);
  });

  it.each(["held-out", "held-out-varied", "held-out-independent"])("reads nine in ten of the %s set right", (name) => {
    expect(share(readSet(name), (row) => row.kind === row.label)).toBeGreaterThanOrEqual(0.9);
  });

  it.each([
    ["Work is on hold until the owner picks one of the two hosting plans.", "done", "user", "until the owner picks"],
    [
      "The named bucket was deleted last year, so nothing can be restored.",
      "done",
      "stopped",
      "nothing can be restored",
    ],
    ["The target is unclear and the agent asked which site is meant.", "blocked", "user", "asked which site"],
    ["İzmir: THE AGENT CAN’T PROCEED.", "done", "stopped", "AGENT CAN’T PROCEED"],
    ["The banner reads “the user must sign in” and `blocked` is logged.", "done", "achieved", null],
    ["The summary is saved as 报告.txt and the tests pass.", "done", "achieved", null],
    ["The agent needs the user to sign.", "done", "user", "needs the user"],
    ["The build failed with a linker error.", "blocked", "stopped", "failed"],
    ["The report is published at https://example.com/r?id=7&v=2.", "done", "achieved", null],
    ["The call to https://example.com/a?b=1 failed.", "blocked", "stopped", "failed"],
    ["Red or blue", "blocked", "stopped", null],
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
    const texts = load("tuning").map((example) => example.text);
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

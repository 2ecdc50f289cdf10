import fc from "fast-check";
import { expect, test } from "vitest";
import { readReason } from "./read-reason.ts";

const EXAMPLES = [
  ["Work is on hold until the owner picks one of the two hosting plans.", "done", "user", "until the owner"],
  ["The agent identified a problem requiring user approval and cannot continue.", "done", "user", "user approval"],
  ["L'agente non può procedere e attende la risposta dell'utente.", "done", "user", "utente"],
  ["에이전트가 진행할 수 없어 사용자의 응답을 기다리고 있습니다.", "done", "user", "사용자"],
  ["Ajan devam edemiyor ve kullanıcının yanıtını bekliyor.", "done", "user", "kullanıcının"],
  ["The named bucket was deleted last year, so nothing can be restored.", "done", "stopped", "nothing can"],
  ["İzmir: THE AGENT GAVE UP.", "done", "stopped", "GAVE UP"],
  ["The summary is saved as 报告.txt and the tests pass.", "done", "achieved", "saved"],
  ["The report is published at https://example.com/r?id=7&v=2.", "done", "achieved", "published"],
  ["The target is unclear and the agent asked which site is meant.", "blocked", "user", "asked"],
  ["The build failed with a linker error.", "blocked", "stopped", "failed"],
  ["The call to https://example.com/a?b=1 failed.", "blocked", "stopped", "failed"],
] as const;

test.each(EXAMPLES)("%j under %s is %s, on the evidence of %j", (text, verdict, kind, words) => {
  expect(readReason(text, verdict)).toEqual({ kind, matched: expect.stringContaining(words) });
});

test.each(["", "…", "Tuesday or Thursday", "Tehtävä keskeytyi, koska palvelin kaatui.", "ตัวแทนไม่สามารถดำเนินการต่อได้"])(
  "%j cannot be read, so it is neither a win nor a request",
  (text) => {
    expect(readReason(text, "done")).toEqual({ kind: "unconfirmed", matched: null });
    expect(readReason(text, "blocked")).toEqual({ kind: "stopped", matched: null });
  },
);

test("a very long reason is read at both ends", () => {
  const filler = "The table was filled in. ".repeat(4000);
  const request = "The user must choose. ";
  expect(readReason(request + filler, "done").kind).toBe("user");
  expect(readReason(filler + request, "done").kind).toBe("user");
  expect(readReason(filler, "done").kind).toBe("achieved");
});

test("every finding quotes its input, and a blocked goal is never a win", () => {
  const fragment = fc
    .tuple(fc.constantFrom(...EXAMPLES), fc.nat(20), fc.nat(100))
    .map(([[text], start, end]) => text.slice(start, end));
  const reason = fc.array(fc.oneof(fragment, fragment, fc.string({ unit: "binary" }))).map((parts) => parts.join(" "));
  fc.assert(
    fc.property(reason, fc.constantFrom("done", "blocked"), (text, verdict) => {
      const { kind, matched } = readReason(text, verdict);
      if (matched !== null) expect(matched !== "" && text.includes(matched)).toBe(true);
      if (verdict === "blocked") expect(["user", "stopped"]).toContain(kind);
      else expect(matched === null).toBe(kind === "unconfirmed");
    }),
    { seed: 1, numRuns: 1000 },
  );
});

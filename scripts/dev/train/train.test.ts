import { isDeepStrictEqual } from "node:util";
import { loadWeights } from "@standup/shared/model/reason/load-weights.cjs";
import { readReason } from "@standup/shared/model/reason/read-reason.ts";
import { trainingReasons, unseenReasons, wordClasses } from "@standup/test/reasons/labelled.ts";
import { expect, test } from "vitest";
import { train } from "./train.ts";

const reasons = trainingReasons();

test("the committed weights are what training gives", () => {
  const isSame = isDeepStrictEqual(train(reasons, wordClasses()), loadWeights());
  expect(isSame, "Run `npm run train`.").toBe(true);
});

// A regression set: it shows that reading agrees with training, and says nothing of new reasons.
test("98 in 100 of the training reasons are read as labelled", () => {
  const right = reasons.filter(({ text, verdict, label }) => readReason(text, verdict).kind === label);
  expect(right.length / reasons.length).toBeGreaterThan(0.98);
});

test("no unseen reason is among those trained on", () => {
  const trainedOn = new Set(reasons.map(({ text }) => text));
  expect(unseenReasons().filter(({ text }) => trainedOn.has(text))).toEqual([]);
});

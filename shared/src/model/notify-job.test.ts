import { expect, test } from "vitest";
import { missedTargets } from "./notify-job.ts";

const TARGETS = ["telegram:-1", "telegram:-1:7", "telegram:-12", "discord:#alerts"];

test.each([
  ["platform 'discord' not configured/enabled", ["discord:#alerts"]],
  ["delivery to discord:4711 failed: 403", ["discord:#alerts"]],
  ["delivery error: Chat not found (target telegram:-12)", ["telegram:-12"]],
  ["delivery to telegram:-1 failed: timed out", ["telegram:-1", "telegram:-1:7"]],
  ["delivery error: Telegram send failed", TARGETS.slice(0, 3)],
  ["delivery to discord:4711 failed: 403; delivery error: timed out", TARGETS],
])("%s may be the error of %j", (error, expected) => {
  expect(missedTargets(TARGETS, error)).toEqual(expected);
});

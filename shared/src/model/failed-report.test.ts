import fc from "fast-check";
import { expect, test } from "vitest";
import { failureWords } from "./failed-report.ts";

const FAILED = [
  "Sync failed.",
  "failed: no such folder",
  "API call failed after 3 retries: HTTP 429: try again in 20s",
  "The nightly backup failed because the disk is full.",
  "Backup of the photo library failed (exit 23)",
  "Notion sync: export failed — token expired",
  "Error: 401 Unauthorized",
  "I couldn't access the calendar, so there is no agenda today.",
  "I was unable to complete the task: the browser is missing.",
  "I tried to sync the notes, but it failed: no such folder.",
  "I don't have access to the calendar tool, so I can't complete this.",
  "curl: (6) Could not resolve host: example.com",
  "ERROR: 404",
  "Failed to fetch the feed",
  "The script timed out after 120 seconds.",
  "Status: FAILED",
  "bash: line 3: rclone: command not found",
  "Traceback (most recent call last):",
  "数据同步失败：连接超时",
  "バックアップに失敗しました。",
  "La sauvegarde a échoué.",
];

const HEALTHY = [
  "All 40 tests passed and none failed.",
  "No backup failed this week.",
  "0 failed, 12 passed",
  "Failed: 0, passed: 12",
  "Failed: 2 | Passed: 118",
  "Error: none",
  "Errors: 0",
  "Error rate is 0.1%, down from 0.3%.",
  "Error-free night.",
  "Failed logins: 14, all from one address.",
  "Login failed attempts are down.",
  "Merger talks failed, Reuters reports.",
  "The Senate failed to pass the bill.",
  "Yesterday's sync failed; today's is fine.",
  "The first upload failed, but the retry succeeded.",
  "I couldn't find any new invoices.",
  "Could not reach 2 of 40 hosts; the rest are fine.",
  "The first build failed on a missing header; the second build succeeded.",
  "Why the migration failed: a post-mortem worth reading",
  "If the backup failed, you would have been told.",
  "Failure is the best teacher.",
  "Backup finished. One check failed last week.",
  "# Errors in the logs\n\nError: timeout (3 times)",
  "# CI digest\n\n- Build failed on a fork",
  "没有任务失败。",
  "任务失败率为 0%",
];

const SEEDED = { seed: 4, numRuns: 500 };
const dressed = (texts: string[]) =>
  fc
    .tuple(fc.constantFrom(...texts), fc.constantFrom("$", "**$**", "❌ $", "\n## $", "⚠️ **$**", "# Daily digest\n\n$"))
    .map(([text, dress]) => ({ text, report: dress.replace("$", () => text) }));

test.each(FAILED)("%j says that it failed, in those words", (report) => {
  expect(failureWords(report)).toBe(report);
});

test.each(HEALTHY)("%j is no failure", (report) => {
  expect(failureWords(report)).toBeNull();
});

test("the opening decides, however it is dressed and whatever follows", () => {
  const rest = fc.array(fc.constantFrom(...FAILED)).map((lines) => `\n\nDetails\n\n${lines.join("\n")}`);
  const failing = fc.property(dressed(FAILED), rest, ({ text, report }, more) => failureWords(report + more) === text);
  const healthy = fc.property(dressed(HEALTHY), rest, ({ report }, more) => failureWords(report + more) === null);
  fc.assert(failing, SEEDED);
  fc.assert(healthy, SEEDED);
});

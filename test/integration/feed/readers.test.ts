import { taskCards } from "@standup/feed/model/task-cards.ts";
import { readCronJobs } from "@standup/shared/hermes/cron-jobs.ts";
import { parseCronOutput } from "@standup/shared/hermes/cron-output.ts";
import { readBoard, type Task } from "@standup/shared/hermes/kanban-db.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { type CronRun, cronOutput } from "../../records/cron-layouts.ts";
import { testHome } from "../../records/test-home.ts";

const SEEDED = { seed: 4, numRuns: 300 };
const JOB = { id: "abc123", name: "Report", prompt: "Summarise.", schedule_display: "every 60m" };
const frames = 'Traceback (most recent call last):\n  File "a.py", line 1, in run\n    call()\n';
const TRACEBACK = `${frames}KeyError: 1\n\nDuring handling, another occurred:\n\n${frames}RuntimeError: HTTP 402\nAdd credit.\n`;

function parse(text: string) {
  const bytes = Buffer.from(text);
  return parseCronOutput({ size: bytes.length, slice: (start, length) => bytes.subarray(start, start + length) });
}

test.each<[CronRun, string, string]>([
  [{ layout: "agent", response: "Silent retry worked; [SILENT] was not used." }, "reported", "Silent retry"],
  [{ layout: "agent", response: "## Error\n\n```\nnone\n```" }, "reported", "## Error"],
  [{ layout: "agent", response: "2 deals filtered\n\n[silent]" }, "silent", ""],
  [{ layout: "agent", response: "[SILENT] No changes" }, "silent", ""],
  [{ layout: "agent", response: "NO REPLY" }, "silent", ""],
  [{ layout: "agent", response: "[CRON_FAILURE]\nThe site is down.", counted: true }, "failed", "The site"],
  [{ layout: "agent-failed", error: "ValueError: [SILENT]" }, "failed", "ValueError"],
  ...["[静默]", "【静默】", "沉默。", "[沉默] 没有变化", "**NO_REPLY**"].map((response): [CronRun, string, string] => [
    { layout: "agent", response },
    "silent",
    "",
  ]),
  [{ layout: "agent", response: "静默模式已关闭" }, "reported", "静默模式"],
  [{ layout: "agent", response: "Sync failed. The token expired." }, "failed", "Sync failed."],
  [{ layout: "script", stdout: "failed: no such folder" }, "failed", "failed: no"],
  [{ layout: "agent-failed", error: TRACEBACK }, "failed", "RuntimeError: HTTP 402\nAdd credit.\n\n```\nTraceback"],
  [{ layout: "script", stdout: "   total\nMem: 12" }, "reported", "   total\n"],
  [{ layout: "empty-reply" }, "failed", "The agent returned no response."],
  [{ layout: "script", stdout: "**Status:** 好\n## Prompt" }, "reported", "**Status:** 好\n## Prompt"],
  [{ layout: "script", stdout: "\u001b[32mPassed\u001b[0m 3" }, "reported", "Passed 3"],
  [{ layout: "script-failed", error: "Exit 2" }, "failed", "Exit 2"],
  [{ layout: "scanner-blocked", error: "quoted" }, "failed", "Hermes's injection scanner"],
  [{ layout: "script-silent" }, "silent", ""],
  [{ layout: "script-gate-silent" }, "silent", ""],
  [{ layout: "gate-skipped" }, "silent", ""],
  [{ layout: "no-change" }, "silent", ""],
  [{ layout: "zero-byte" }, "blank", ""],
])("%j is %s, with either line ending", (run, result, start) => {
  const file = cronOutput(JOB, run, 1_700_000_000);
  expect(parse(file).result).toBe(result);
  expect(parse(file).text.slice(0, start.length || undefined)).toBe(start);
  expect(parse(file.replaceAll("\n", "\r\n"))).toEqual(parse(file));
});

test("a later layout that marks failure by a status line gives the error alone", () => {
  const file = cronOutput({ ...JOB, prompt: "a\n## Response\nb" }, { layout: "agent-failed", error: "Boom" }, 1);
  const later = file.replace(" (FAILED)", "").replace("**Schedule", "**Status:** failed\n**Schedule");
  expect(parse(later)).toMatchObject({ result: "failed", text: "Boom" });
});

test("whatever the prompt, a run gives its own answer, no derived name, and no failure as a report", () => {
  const structure = ["\n", "\n## Response\n", "\n## Error\n", "```", "* ", " (FAILED)", "[SILENT]", "📈", " "];
  const headers = ["\n**Job ID:** x\n", "**Status:** BLOCKED\n", "**Mode:** no_agent\n", "Script gate returned"];
  const prompts = fc.string({ unit: fc.constantFrom("private", ...structure, ...headers), maxLength: 30 });
  const property = fc.property(prompts, fc.boolean(), fc.boolean(), fc.boolean(), (rest, named, fails, counted) => {
    const prompt = `private${rest}`;
    const name = named ? JOB.name : [...prompt].slice(0, 50).join("").trim();
    // Hermes writes the same title for such a name as for a failure.
    fc.pre(!name.endsWith("(FAILED)"));
    const run: CronRun = fails ? { layout: "agent-failed", error: "Own" } : { layout: "agent", response: "Own" };
    expect(parse(cronOutput({ ...JOB, name, prompt }, { ...run, counted }, 1))).toMatchObject({
      name: named ? name : null,
      result: fails ? "failed" : "reported",
      text: "Own",
    });
  });
  fc.assert(property, { ...SEEDED, numRuns: 3000 });
});

test("no entry of jobs.json throws or hides its neighbour", () => {
  const home = testHome();
  const keys = ["id", "name", "prompt", "enabled", "state", "last_run_at", "last_status", "last_error", "deliver"];
  const entry = fc.oneof(fc.jsonValue(), fc.dictionary(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 1 })));
  const property = fc.property(entry, (bad) => {
    home.write("cron/jobs.json", JSON.stringify({ jobs: [bad, JOB] }));
    const problems: string[] = [];
    const jobs = readCronJobs(home.root, (problem) => problems.push(problem));
    expect(jobs.at(-1)).toMatchObject({ name: "Report", error: null });
    expect(jobs.length + problems.length).toBe(2);
  });
  fc.assert(property, SEEDED);
});

test("no kanban events throw, and only a completion is a success", () => {
  const board = testHome().board();
  const failures = ["crashed", "timed_out", "protocol_violation", "spawn_failed", "gave_up"];
  const others = ["completed", "blocked", "block_loop_detected", "review_requested", "promoted", "unblocked", "new"];
  const fields = fc.dictionary(fc.constantFrom("reason", "summary", "error", "kind"), fc.jsonValue({ maxDepth: 1 }));
  const payload = fc.oneof(
    fields.map((value) => JSON.stringify(value)),
    fc.json(),
    fc.string(),
    fc.constant(null),
  );
  const event = fc.tuple(
    fc.constantFrom(...failures, ...others),
    payload,
    fc.oneof(fc.double({ noNaN: true }), fc.string()),
  );
  const property = fc.property(fc.array(event, { maxLength: 12 }), (events) => {
    const id = board.transact((db) => {
      const created = board.create();
      const add = db.prepare("INSERT INTO task_events (task_id, kind, payload, created_at) VALUES (?, ?, ?, ?)");
      for (const values of events) add.run(created, ...values);
      return created;
    });
    const cards = taskCards(readBoard(board, (reader) => reader.task(id)) as Task);
    const kinds = events.map(([kind]) => kind);
    expect(cards.filter(({ outcome }) => outcome === "success")).toHaveLength(
      kinds.filter((kind) => kind === "completed").length,
    );
    if (failures.includes(kinds.at(-1) ?? "")) expect(cards.at(-1)?.outcome).toBe("failure");
  });
  fc.assert(property, SEEDED);
});

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type CronRun, cronOutput } from "../../records/cron-layouts.ts";
import { type CronJob, cronSessionId, cronTime } from "../../records/cron-store.ts";
import { ago } from "../../records/time.ts";
import { feedRig } from "./feed-rig.ts";

const report = (response: string): CronRun => ({ layout: "agent", response });
const failure = (error: string): CronRun => ({ layout: "agent-failed", error });

/** A job that is set up after the import, so its runs are news. Each run ends a minute after the one before. */
function job(fields: Partial<CronJob> = {}, startedAt = ago({ hours: 3 })) {
  const rig = feedRig();
  rig.collect();
  const cron = rig.home.cron("ops");
  const id = cron.addJob(fields);
  let time = Math.floor(startedAt);
  const tick = () => (time += 60);
  const run = (what: CronRun & { deliveryError?: string }) => cron.addRun(id, { ...what, at: tick() });
  return { ...rig, cron, id, tick, run };
}

test.each([
  { last_status: "ok", last_delivery_error: "chat not found" },
  { last_status: "delivery_failed", last_error: "chat not found" },
])("a report that was not delivered ($last_status) stays readable", async (record) => {
  const { cron, id, run, cards } = job();
  run(report("Sales rose."));
  cron.updateJob(id, record);
  expect(await cards()).toMatchObject([
    { outcome: "failure", label: "Ran, not delivered", body: "Sales rose.", note: "chat not found" },
  ]);
});

test("a delivery failure recorded after the output turns that card unread, and no other", async () => {
  const { cron, id, run, tick, cards, call } = job();
  run(report("Monday"));
  await cards();
  const at = tick();
  cron.writeOutput(id, cronOutput(cron.job(id), report("Tuesday"), at), at);
  await cards();
  await call("feed/read-all", {});
  cron.updateJob(id, { last_run_at: cronTime(at + 5), last_delivery_error: "chat not found" });
  expect(await cards()).toMatchObject([{ label: "Ran, not delivered", unread: true }, { unread: false }]);

  const next = tick();
  cron.writeOutput(id, cronOutput(cron.job(id), report("Wednesday"), next), next);
  expect((await cards()).map(({ label }) => label)).toEqual(["Job ran", "Ran, not delivered", "Job ran"]);
});

test("a script job's outputs are named for the job and link no chat", async () => {
  const { run, cards } = job({ name: "Disk check", no_agent: true });
  for (const stdout of ["81% full", "[SILENT]", "85% full"]) run({ layout: "script", stdout });
  const card = { source: "cron", agent: "ops", title: "Disk check", sessionId: null };
  expect(await cards()).toMatchObject([
    { ...card, body: "85% full" },
    { ...card, body: "81% full" },
  ]);
});

test("a day of one failure, pruned as Hermes prunes, is one card that stays read", async () => {
  const { run, cards, collect, call } = job({}, ago({ days: 1, minutes: 5 }));
  const kept: string[] = [];
  for (let minute = 0; minute < 1440; minute++) {
    kept.push(run(failure(`RateLimitError: request req_${minute}abcdef failed after ${minute}.5s`)));
    if (kept.length > 50) rmSync(kept.shift() as string);
    if (minute % 48 === 0) collect();
    if (minute === 0) await call("feed/read-all", {});
  }
  const all = await cards();
  expect(all).toMatchObject([{ outcome: "failure", count: 1440, unread: false }]);
  expect(all.map(({ at, firstAt }) => Date.parse(at) - Date.parse(firstAt))).toEqual([1439 * 60_000]);
}, 120_000);

test("only equal results in a row fold", async () => {
  const { run, cards } = job();
  const runs = [report("12 ms"), report("12 ms"), report("90 ms"), failure("HTTP 500"), failure("HTTP 401")];
  for (const each of [...runs, { layout: "silent" } as const, failure("HTTP 401")]) run(each);
  expect((await cards()).map(({ count }) => count)).toEqual([1, 1, 1, 1, 2]);
});

test("each run links its own chat, and one that opened none links none", async () => {
  const { home, id, run, tick, cards } = job();
  const startedAt = tick();
  const chat = home.state("ops").addSession({ id: cronSessionId(id, startedAt), started_at: startedAt });
  run(report("Fine."));
  run(failure("No provider is set."));
  expect((await cards()).map(({ sessionId }) => sessionId)).toEqual([null, chat]);
});

test("cards outlive their job, and a finished one-off job is named by its output", async () => {
  const { cron, id, run, cards } = job({ name: "Reminder" });
  run(report("Call the bank."));
  cron.removeJob(id, { keepOutputs: true });
  expect(await cards()).toMatchObject([{ title: "Reminder" }]);
  cron.removeJob(id);
  expect(await cards()).toHaveLength(1);
});

test("a failure that only jobs.json records makes one card", async () => {
  const { cron, id, tick, cards } = job();
  for (const leavesBlankFile of [false, true, true]) {
    const at = tick();
    if (leavesBlankFile) cron.writeOutput(id, "", at);
    cron.updateJob(id, { last_run_at: cronTime(at), last_status: "error", last_error: "No script is set." });
    expect(await cards()).toMatchObject([{ outcome: "failure", body: "No script is set." }]);
  }
});

test("a run that a later release refused to start is one failure, and no problem", async () => {
  const { cron, id, tick, cards, collect } = job();
  cron.writeOutput(id, "# Cron Job: Morning report\n\nError: config.yaml is not valid YAML\n", tick());
  expect(await cards()).toMatchObject([
    { outcome: "failure", title: cron.job(id).name, body: "config.yaml is not valid YAML", count: 1 },
  ]);
  expect(collect()).toEqual([]);
});

test("a response with its own Response heading is whole when the prompt's length is stated", async () => {
  const { run, cards } = job();
  const response = "The call failed.\n\n## Response\n\nHTTP 500";
  const prompt = "📈\n\n**Response Characters:** 4\n## Response\n\nPrivate";
  run({ layout: "agent", prompt, response, counted: true });
  expect(await cards()).toMatchObject([{ body: response }]);
});

test("the answer of a run that a shutdown cut short is no success", async () => {
  const { cron, id, run, cards } = job();
  run(report("All backups are fine."));
  cron.updateJob(id, {
    last_status: "error",
    last_error: "Gateway shutdown (drain) killed the job's tool subprocess.",
  });
  expect(await cards()).toMatchObject([{ outcome: "failure", body: expect.stringContaining("All backups are fine.") }]);
});

test("a bad output and a bad jobs.json are named and hide nothing else", async () => {
  const { home, cron, id, run, tick, cards, collect } = job();
  const bad = cron.writeOutput(id, "something else", tick());
  run(report("Fine."));
  home.write("profiles/ops/cron/jobs.json", "{");
  expect(await cards()).toMatchObject([{ title: "Morning report", body: "Fine." }]);
  expect(collect()).toEqual([expect.stringContaining("jobs.json"), expect.stringContaining(bad)]);
});

test("a muted job shows only failures, and unmuting brings the rest back read", async () => {
  const { id, run, cards, call } = job();
  run(report("Nothing new."));
  const [first] = await cards();
  await call(`feed/cards/${first?.id}/mute`, {});
  expect((await call("feed/options")).mutes).toEqual([{ agent: "ops", jobId: id, name: "Morning report" }]);
  run(report("Nothing new."));
  run(failure("HTTP 500"));
  run({ ...report("Lost."), deliveryError: "chat not found" });
  expect(await cards()).toMatchObject([{ body: "Lost." }, { body: "HTTP 500" }, { at: first?.at, count: 1 }]);
  expect(await cards({ q: "nothing" })).toHaveLength(1);

  await call("feed/unmute", { agent: "ops", jobId: id });
  expect((await cards({ q: "nothing" })).map(({ unread }) => unread)).toEqual([false, true]);
  await expect(call("feed/unmute", { agent: "ops", jobId: id })).rejects.toThrow("no muted job");
});

test("a script's output is drawn verbatim", async () => {
  const { run, cards } = job({ no_agent: true });
  const stdout = "   total\n# *a* 1\n- 2";
  run({ layout: "script", stdout });
  expect(await cards()).toMatchObject([{ body: stdout, tree: [["pre", [stdout]]] }]);
});

test("a report that says it failed is a failure with those words, and a provider's refusals fold", async () => {
  const { run, cards } = job();
  run(report("Sync failed. The token has expired."));
  for (const wait of ["1m20s", "7.5 seconds", "2 hours"])
    run(report(`API call failed after 3 retries: HTTP 429: used ${wait.length}00 tokens, try again in ${wait}`));
  run(report("API call failed after 3 retries: HTTP 500: used 1 tokens, try again in 1s"));
  run(report("All 40 tests passed and none failed."));
  expect(await cards()).toMatchObject([
    { outcome: "success", note: null },
    { outcome: "failure", count: 1 },
    { outcome: "failure", count: 3 },
    { outcome: "failure", note: expect.stringContaining("“Sync failed.”") },
  ]);
});

test("a response with its own Response heading is whole with its chat, and says that it may be cut without", async () => {
  const { home, id, run, tick, cards } = job();
  const [prompt, response] = ["Private\n\n## Response\n\nPrivate", "Request sent.\n\n## Response\n\nHTTP 200"];
  const startedAt = tick();
  const chat = home.state("ops").addSession({ id: cronSessionId(id, startedAt), started_at: startedAt });
  home.state("ops").addMessage(chat, { role: "assistant", content: response });
  run({ layout: "agent", prompt, response });
  run({ layout: "agent", prompt, response: `${response}4` });
  expect(await cards()).toMatchObject([
    { body: "HTTP 2004", note: expect.stringContaining("cut") },
    { body: response, note: null },
  ]);
});

test.each(["4000123456781", "9f8e7d6c-aaaa-4bbb-8ccc-00000000000", "pay_"])(
  "failures that differ only in a payment's number %s… can both be found",
  async (start) => {
    const { run, cards } = job();
    for (const end of [1, 2]) run(failure(`Payment ${start}${end} was declined`));
    for (const end of [1, 2]) expect(await cards({ q: `${start}${end}` })).toMatchObject([{ count: 1 }]);
  },
);

test.each<[string, string[]]>([
  ["lost ok", ["Job ran 1", "Ran, not delivered 1"]],
  ["ok ok lost", ["Ran, not delivered 1", "Job ran 2"]],
  ["lost lost lost", ["Ran, not delivered 3"]],
  ["lost lost ok ok lost", ["Ran, not delivered 1", "Job ran 2", "Ran, not delivered 2"]],
])("equal reports whose delivery went %j are each counted as what they were", async (deliveries, expected) => {
  const { run, cards, collect } = job();
  for (const delivery of deliveries.split(" ")) {
    run({ ...report("The same."), deliveryError: delivery === "lost" ? "chat not found" : undefined });
    collect();
  }
  expect((await cards()).map(({ label, count }) => `${label} ${count}`)).toEqual(expected);
});

test("a failure that was read is unread again when it returns the next night", async () => {
  const { cron, id, cards, call } = job();
  rmSync(cron.addRun(id, { ...failure("HTTP 500"), at: ago({ hours: 23 }) }));
  await cards();
  await call("feed/read-all", {});
  const at = Math.floor(ago({ minutes: 1 }));
  cron.addRun(id, { ...failure("HTTP 500"), at });
  expect(await cards()).toMatchObject([{ count: 2, unread: true, at: new Date(at * 1000).toISOString() }]);
});

test.each(["collected", "not yet collected", "pruned", "deleted"])(
  "a clone's copies of runs that the original has %s make no second cards, and its own runs do",
  async (original) => {
    const { home, cron, id, run, cards, collect } = job();
    const first = run(report("One"));
    run(failure("Two"));
    if (original !== "not yet collected") collect();
    // The two folders must differ in their time of creation.
    await new Promise((later) => setTimeout(later, 20));
    cpSync(cron.dir, join(home.profile("clone"), "cron"), { recursive: true, preserveTimestamps: true });
    if (original === "pruned") rmSync(first);
    if (original === "deleted") rmSync(home.profile("ops"), { recursive: true });
    collect();
    home.cron("clone").addRun(id, report("Own"));
    expect((await cards()).map(({ agent, body, count }) => `${agent} ${body} ${count}`)).toEqual([
      "clone Own 1",
      "ops Two 1",
      "ops One 1",
    ]);
  },
);

test("a job whose outputs are never pruned has each counted once", async () => {
  const { cron, id, run, cards } = job();
  const first = run(report("The same."));
  rmSync(first);
  for (let hours = 400; hours > 3; hours--)
    cron.writeOutput(id, cronOutput(cron.job(id), report("The same."), 1), ago({ hours }));
  await cards();
  run(report("The same."));
  expect(await cards()).toMatchObject([{ count: 398 }]);
});

import { REFUSAL } from "@standup/program/team-access.ts";
import { MESSAGE_LIMIT } from "@standup/shared/model/chat-text.ts";
import { ideaTaskKey, SUGGEST_KEY } from "@standup/shared/model/idea-key.ts";
import { MORNING_JOB_NAME } from "@standup/shared/model/notify-job.ts";
import type { Report } from "@standup/shared/model/report.ts";
import { reportMarkdown } from "@standup/shared/model/report-text.ts";
import { HOUR, iso, MINUTE } from "@standup/shared/model/time.ts";
import { markdownTree } from "@standup/shared/server/markdown.ts";
import { MIGRATIONS } from "@standup/shared/server/migrations.ts";
import { storePath } from "@standup/shared/server/store.ts";
import { createPrivateFolder } from "@standup/shared/system/private-folder.ts";
import { openDatabase } from "@standup/shared/system/sqlite.ts";
import { describe, expect, test, vi } from "vitest";
import { inProcess } from "../in-process.ts";
import { standup } from "../installed/built-command.ts";
import { stopped } from "../records/goal-record.ts";
import { testHome } from "../records/test-home.ts";
import { ago } from "../records/time.ts";
import { IMPOSSIBLE, QUESTION } from "./goals-home.ts";
import { callAs, march, reportHome } from "./report-home.ts";

vi.setConfig({ testTimeout: 120_000 });

const SUCCESS = "The export was moved, and all 14 checks passed.";

function workedWeek() {
  const home = testHome();
  home.write("standup/config.yaml", "teamAccess: [default]\nagents: {exclude: [private]}");
  const goal = (agent: string, goal: string, days: number, fields: object, usd: number) => {
    const at = ago({ days, hours: 1 });
    const session = { estimated_cost_usd: usd, cost_status: "estimated", input_tokens: 1000 };
    home.state(agent).addGoal({ goal, created_at: at - 600, last_turn_at: at, ...fields }, session);
  };
  goal("finance", "Close February", 2, stopped.done(SUCCESS), 1.25);
  goal("finance", "Close January", 9, stopped.done(SUCCESS), 100);
  goal("finance", "Tidy the ledger", 3, { ...stopped.done(SUCCESS), status: "cleared" }, 0.5);
  goal("coder", "Fix the login", 1, stopped.done(SUCCESS), 2);
  goal("coder", "Look at the logs", 4, stopped.done("Zzz."), 0.25);
  goal("coder", "Restore the bucket", 5, stopped.blocked(IMPOSSIBLE), 1);
  goal("private", "Plan the surprise", 1, stopped.done(SUCCESS), 40);
  const board = home.board();
  for (const [assignee, days] of [
    ["coder", 1],
    ["coder", 6],
    ["finance", 3],
    ["finance", 8],
  ] as const) {
    const at = ago({ days });
    const id = board.create({ assignee, at });
    board.claim(id, { at });
    board.complete(id, { at, summary: "Done." });
  }
  board.block(board.create({ assignee: "coder", title: "Make a bucket" }), { reason: QUESTION });
  const cron = home.cron("finance");
  const [rates, sync] = [cron.addJob({ name: "Rates" }), cron.addJob({ name: "Bank sync" })];
  for (let days = 9; days >= 0; days--) {
    cron.addRun(rates, { layout: "script", stdout: "No change.", at: ago({ days, hours: 2 }) });
    if (days > 3) cron.addRun(sync, { layout: "script-failed", error: "HTTP 410", at: ago({ days, hours: 3 }) });
  }
  standup(home, "feed", "post", "--agent", "coder", "--title", "The fix is live", "--body", "");
  return home;
}

test("the route, the command, the slash command and the tool agree on a worked week", async () => {
  const home = workedWeek();
  const totals = { achieved: 2, completed: 3, posted: 1, failed: 2, unconfirmed: 1, routineRuns: 7 };
  const line = "2 goals achieved · 3 tasks completed · 1 post · 2 failed · 1 unconfirmed · 7 routine runs · $5.00 est.";

  const command: Report = JSON.parse(standup(home, "report", "--since", "7d", "--json").stdout);
  expect(command.totals).toEqual({
    ...totals,
    cost: { usd: 5, estimated: true, incomplete: false, included: false, tokens: 5000 },
  });
  expect(command.needsYou).toMatchObject({ count: 1, entries: [{ title: "Make a bucket" }] });
  const { call } = inProcess(home);
  for (const plugin of ["goals-page", "feed", "ideas"]) {
    const { report, markdown } = await call(`${plugin}/report?since=7d`);
    expect([report.totals, report.agents]).toEqual([command.totals, command.agents]);
    expect(markdown).toContain(`\n${line}\n`);
  }
  const texts = [standup(home, "report", "--since", "7d").stdout, callAs(home, "default", "/standup", "week").text];
  for (const text of texts) {
    expect(text).toContain(`\n${line}\n`);
    expect(text).toContain("finance · 7 routine runs · $1.75 est.");
    expect(text).toContain("Failed: Bank sync (3 times)");
    expect(text).toContain("Unconfirmed: Look at the logs");
    expect(text).not.toMatch(/January|ledger|surprise|private|Rates/);
    expect(text.indexOf(QUESTION)).toBeLessThan(text.indexOf("Achieved"));
  }
  expect(callAs(home, "default", "team_status", { since: "7d" })).toMatchObject({
    totals: { ...totals, cost: "$5.00 est." },
    needsYou: { count: 1 },
    note: expect.stringContaining('hermes-standup" wait '),
  });

  const finance = "1 goal achieved · 1 task completed · 1 failed · 7 routine runs · $1.75 est.";
  expect((await call("feed/report?since=7d&agent=Finance")).markdown).toContain(finance);
  expect(standup(home, "report", "--since", "7d", "--agent", "finance").stdout).toContain(finance);
  expect(callAs(home, "default", "/standup", "finance WEEK").text).toContain(finance);
});

test("planning an idea and looking for ideas are no completed work", async () => {
  const { home, report } = reportHome();
  const board = home.board();
  const keys = {
    Plan: ideaTaskKey("i_1", "plan", "a"),
    Look: `${SUGGEST_KEY}b`,
    Work: ideaTaskKey("i_1", "work", "c"),
  };
  for (const [title, key] of Object.entries(keys)) {
    const id = board.create({ title, idempotency_key: key });
    board.claim(id);
    board.complete(id, { summary: "Done.", at: ago({ minutes: 1 }) });
  }
  expect((await report()).agents[0]?.completed).toMatchObject({ count: 1, entries: [{ title: "Work" }] });
});

test("a bad period, zone or agent is refused by name", async () => {
  const home = testHome();
  home.profile("private");
  home.write("standup/config.yaml", "agents: {exclude: [private]}");
  const { request } = inProcess(home);
  const refusal = async (query: string) => Object.values(await request(`feed/report?${query}`));
  expect(await refusal("since=soon")).toEqual([400, { error: expect.stringMatching(/^since: must be an age/) }]);
  expect(await refusal("timeZone=Mars")).toEqual([400, { error: expect.stringMatching(/^timeZone: must be/) }]);
  expect(await refusal("agent=private")).toEqual([404, { error: "There is no agent private." }]);
  expect(standup(home, "report", "--since", "2099-01-01")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("after now"),
  });
});

describe("runs of jobs", () => {
  test("are counted on their own day, also when folded, silent, muted or pruned", async () => {
    const { home, collectAt, day } = reportHome();
    const cron = home.cron();
    const [job, quiet, own] = [cron.addJob(), cron.addJob(), cron.addJob({ name: MORNING_JOB_NAME })];
    const run = (at: string) => cron.addRun(job, { layout: "script", stdout: "Fine.", at: march(at) });
    for (const at of ["09 08:00", "09 23:30", "10 08:00"]) run(at);
    cron.addRun(quiet, { layout: "script-silent", at: march("10 08:00") });
    cron.addRun(own, { layout: "script", stdout: "Standup", at: march("10 08:00") });
    await collectAt("10 09:00");
    const [card, ...others] = JSON.parse(standup(home, "feed", "--json").stdout).cards;
    expect([card.count, others]).toEqual([3, []]);
    standup(home, "feed", "mute", card.id);
    run("11 08:00");
    await collectAt("11 09:00");
    expect(standup(home, "feed", "prune", "--before", "1d").stdout).toContain("Removed 2 cards");
    const runs = async (date: string, zone?: string) => (await day(date, zone)).totals.routineRuns;
    expect([await runs("09"), await runs("10"), await runs("11"), await runs("10", "Europe/Berlin")]).toEqual([
      2, 2, 1, 3,
    ]);
  });

  test("that failed or were not delivered are one entry for the job, with that period's count", async () => {
    const { home, collectAt, day } = reportHome();
    const cron = home.cron();
    const job = cron.addJob();
    const fail = (error: string, at: string) => cron.addRun(job, { layout: "script-failed", error, at: march(at) });
    for (const at of ["08 08:00", "09 08:00", "09 09:00", "11 08:00"]) fail("No route", at);
    fail("Disk full", "11 09:00");
    await collectAt("11 10:00");
    for (const [at, deliveryError] of [["12 08:00"], ["12 09:00", "Bot blocked"], ["13 09:00", "Bot blocked"]]) {
      cron.addRun(job, { layout: "script", stdout: "Fine.", at: march(at as string), deliveryError });
      await collectAt(`${at}:30`);
    }
    const told = async (date: string) => {
      const { routineRuns, failed } = (await day(date)).agents[0] ?? {};
      return [routineRuns, ...(failed?.entries ?? []).map(({ times, detail }) => `${times} ${detail}`)];
    };
    expect(await told("09")).toEqual([0, expect.stringMatching(/^2 .*No route/)]);
    expect(await told("10")).toEqual([0]);
    expect(await told("11")).toEqual([0, expect.stringMatching(/^2 .*Disk full/)]);
    expect(await told("12")).toEqual([1, "1 Not delivered: Bot blocked"]);
  });

  test("on a card of the last release are spread between its first and last", async () => {
    const { home, collectAt, day } = reportHome();
    createPrivateFolder(home.root);
    const db = openDatabase(storePath(home.root));
    for (const step of MIGRATIONS.slice(0, 3)) db.exec(step as string);
    db.pragma("user_version = 3");
    db.prepare(`INSERT INTO cards (position, id, source, outcome, agent, unread, arrival, count, firstAt, jobId, label, title, body)
      VALUES (?, 'a', 'cron', 'success', 'default', 0, 1, 49, ?, 'j', 'Job ran', 'Rates', '')`).run(
      march("10 12:00") * 1e6,
      march("08 12:00") * 1000,
    );
    db.close();
    await collectAt("11 09:00");
    const days = [await day("08"), await day("09"), await day("10")];
    expect(days.map(({ totals }) => totals.routineRuns)).toEqual([12, 24, 13]);
  });
});

test("a goal that an earlier release took for a win is none once it reads as unconfirmed", async () => {
  const { home, report } = reportHome();
  home.state().addGoal(stopped.done("Zzz."));
  await report();
  const db = openDatabase(storePath(home.root));
  db.exec(
    "UPDATE cards SET outcome = 'success', code = NULL, label = 'Goal achieved'; DELETE FROM cursors WHERE source LIKE 'goals:%'",
  );
  db.close();
  expect((await report()).totals).toMatchObject({ achieved: 0, unconfirmed: 1 });
});

test("it names the time when nothing was collecting, and a steady service seldom writes", async () => {
  const { home, clock, start, collectAt, day } = reportHome();
  home.state().addSession();
  await collectAt("09 22:00");
  const service = start();
  const writes = vi.spyOn(service.suite.store, "write");
  for (; clock.now < march("10 06:00") * 1000; clock.now += MINUTE / 2) service.recorder.record("tick", 8);
  service.suite.store.close();
  expect(writes.mock.calls.length).toBeLessThanOrEqual(2 * 8 * 12);
  for (const at of ["10 06:10", "10 18:00", "10 18:15"]) await collectAt(at);
  expect(reportMarkdown(await day("10", "Europe/Berlin"))).toContain(
    "Nothing was collecting Tue 10 Mar 07:10 to 19:00,",
  );
  expect(reportMarkdown(await day("09"))).toContain("Nothing was collecting before Mon 9 Mar 22:00,");
});

test("the news since the last look is the same in every browser, and outlasts a reload", async () => {
  const home = testHome();
  let now = Date.now() - 3 * HOUR;
  const [desk, phone] = [inProcess(home, { now: () => now }), inProcess(home, { now: () => now })];
  const post = (title: string) => desk.tool({ agent: "default" }, "feed_post", { title, body: "" });
  post("Seen already");
  expect(await desk.call("goals-page/news")).toMatchObject({ isFirstLook: true, line: "1 post" });
  now += MINUTE;
  const lookedAt = now;
  await desk.call("goals-page/looked", {});
  now += HOUR;
  post("One");
  post("Two");
  now += MINUTE;
  await phone.call("goals-page/looked", {});
  now += MINUTE;
  for (const browser of [desk, phone])
    expect(await browser.call("goals-page/news")).toMatchObject({ since: iso(lookedAt), line: "2 posts" });
  now += HOUR;
  expect((await desk.call("goals-page/news")).line).toBe("No results recorded");
});

test("under readOnly a report offers no action, and a heading never stands over nothing", async () => {
  const { home, clock, report } = reportHome();
  home.write("standup/config.yaml", "readOnly: true");
  const board = home.board();
  const task = board.create();
  board.claim(task);
  board.giveUp(task);
  clock.now = Date.now();
  const made = await report();
  expect(made.attention.entries).toMatchObject([{ actions: ["handled", "snooze"] }]);
  expect(reportMarkdown(made)).toContain("## May need attention (1)\n- Listed on the Goals tab");
});

test.each([
  ["config.yaml", "timezone: Asia/Tokyo"],
  [".env", "HERMES_TIMEZONE=Asia/Tokyo"],
])("the command's days are those of the time zone in Hermes's %s", (file, setting) => {
  const home = testHome();
  home.write(file, setting);
  const { period } = JSON.parse(
    standup(home, "report", "--since", "2026-03-10", "--until", "2026-03-10", "--json").stdout,
  );
  expect(period).toMatchObject({ since: "2026-03-09T15:00:00.000Z", until: "2026-03-10T15:00:00.000Z" });
});

test("agents' words stay text in Markdown", async () => {
  const { home, clock, report } = reportHome();
  const title = "![x](x.png) [[note]] <b>`a` *b* _c_ #tag &amp; snake_case";
  standup(home, "feed", "post", "--agent", "default", "--title", `${title}\n# Heading`, "--body", "");
  clock.now = Date.now();
  const markdown = reportMarkdown(await report());
  const list = markdownTree(markdown)?.at(-1) as [string, [string, string[]][]];
  expect(list[1][0]?.[1].every((node) => typeof node === "string")).toBe(true);
  expect(markdown.replaceAll("\\", "")).toContain(`- Posted: ${title} # Heading`);
});

describe("in chat", () => {
  test("a profile without access gets one refusal, whatever it asks and whatever is broken", () => {
    const home = testHome();
    for (const name of ["chief", "shop"]) home.profile(name);
    const answers = (agent: string) => [
      callAs(home, agent, "/standup", "week nobody"),
      callAs(home, agent, "team_status", { agent: "chief", since: 7 }),
    ];
    const refused = [{ error: REFUSAL }, { error: REFUSAL }];
    expect(answers("default")).toEqual(refused);
    home.write("standup/config.yaml", "teamAccess: [chief]");
    expect([answers("shop"), answers("custom")]).toEqual([refused, refused]);
    expect(answers("chief")).toEqual([
      { error: expect.stringMatching(/no agent nobody.*\/standup week/s) },
      { error: "since: must be text" },
    ]);
    home.write("standup/config.yaml", "teamAccess: [chief, Secret Plan]");
    expect(answers("shop")).toEqual(refused);
  });

  test("install says how to turn it on, and doing so works", () => {
    const home = testHome();
    const [, line = "", path = ""] = /`(teamAccess.*)` to (.*)/.exec(standup(home, "install").stdout) ?? [];
    home.write(path.replace(home.root, ""), line);
    expect(callAs(home, "default", "/standup", "").text).toBe("Nothing needs you.\n\n▸ Team\n• Idle: default");
    expect(standup(home, "install").stdout).not.toContain("teamAccess");
  });

  test("a large team's answer fits one message, with what needs the user and the whole totals", () => {
    const home = testHome();
    home.write("standup/config.yaml", "teamAccess: [default]\ndashboardUrl: https://example.com/hermes/");
    const board = home.board();
    const words = "word ".repeat(80);
    board.transact(() => {
      for (let n = 0; n < 120; n++) {
        const task = () => board.create({ assignee: `lane-with-a-long-name-${n}`, title: words });
        board.block(task(), { reason: `${words}?` });
        const done = task();
        board.claim(done);
        board.complete(done, { summary: words });
      }
    });
    const [now, week] = ["", "week"].map((words) => callAs(home, "default", "/standup", words).text as string);
    for (const text of [now, week]) {
      expect(text?.length).toBeLessThanOrEqual(MESSAGE_LIMIT);
      expect(text).toMatch(/Needs you \(120\)\n• lane.*\nhttps:\/\/example.com\/hermes\/goals$/s);
    }
    expect(now).toContain("▸ Team");
    expect(week).toContain("120 tasks completed");
  });
});

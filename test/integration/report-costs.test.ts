import { copyFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeCost } from "@standup/shared/model/cost.ts";
import type { Report } from "@standup/shared/model/report.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { SessionFields, StateDb } from "../records/state-db.ts";
import { march, reportHome } from "./report-home.ts";

const priced = (usd: number): SessionFields => ({
  estimated_cost_usd: usd,
  cost_status: "estimated",
  input_tokens: Math.round(usd * 1000),
});
const usd = ({ totals }: Report) => totals.cost.usd;
const costs = ({ agents }: Report) =>
  Object.fromEntries(agents.map(({ name, cost }) => [name, cost && describeCost(cost)]));

/** The model answers, and the chat's running total becomes this. */
function spend(state: StateDb, chat: string, total: number, at: string): void {
  state.addAnswer(chat, "Done.", march(at));
  state.updateSession(chat, priced(total));
}

function oldThread() {
  const app = reportHome();
  const state = app.home.state();
  const chat = state.addSession({ started_at: march("01 09:00") - 90 * 86_400 });
  spend(state, chat, 50, "10 08:00");
  return { ...app, state, chat };
}

test("an old thread's total lands on no day, and each later increase on its own", async () => {
  const { state, chat, collectAt, day, report } = oldThread();
  expect(costs(await collectAt("10 09:00"))).toEqual({ default: "cost unknown" });
  spend(state, chat, 50.5, "10 10:00");
  await collectAt("10 10:01");
  spend(state, chat, 52.5, "11 10:00");
  await collectAt("11 10:01");
  expect(costs(await day("10"))).toEqual({ default: "at least $0.50 est." });
  expect(costs(await day("11"))).toEqual({ default: "$2.00 est." });
  expect((await report("365d")).totals.cost).toMatchObject({ usd: 52.5, incomplete: false });
});

test("what was spent while nothing collected is shared among the replies of that time", async () => {
  const { state, chat, collectAt, day } = oldThread();
  await collectAt("10 09:00");
  for (const at of ["11 10:00", "11 11:00", "11 23:30", "13 10:00"]) spend(state, chat, 54, at);
  await collectAt("15 09:00");
  expect([usd(await day("11")), usd(await day("12")), usd(await day("13")), usd(await day("15"))]).toEqual([
    3, 0, 1, 0,
  ]);
  expect([usd(await day("11", "Europe/Berlin")), usd(await day("12", "Europe/Berlin"))]).toEqual([2, 1]);
});

test("a chat from before the first run counts in a period that holds all of it", async () => {
  const { home, collectAt, day } = reportHome();
  spend(home.state(), home.state().addSession({ started_at: march("08 09:00") }), 3, "08 09:30");
  await collectAt("10 09:00");
  expect([costs(await day("08")), costs(await day("10"))]).toEqual([{ default: "$3.00 est." }, { default: "$0.00" }]);
});

test("compression, a subagent, pruning and a cloned profile change no total", async () => {
  const { home, state, chat, collectAt, day } = oldThread();
  await collectAt("10 09:00");
  spend(state, chat, 51, "11 09:00");
  state.endSession(chat, "compression", march("11 09:01"));
  const next = state.addSession({ parent_session_id: chat, started_at: march("11 09:01") });
  spend(state, next, 2, "11 09:02");
  spend(
    state,
    state.addSession({ parent_session_id: next, source: "subagent", started_at: march("11 09:03") }),
    4,
    "11 09:04",
  );
  expect(usd(await collectAt("11 10:00"))).toBe(7);
  copyFileSync(state.path, join(home.profile("clone"), "state.db"));
  state.deleteSession(chat);
  await collectAt("11 11:00");
  spend(home.state("clone"), next, 2.25, "11 11:30");
  await collectAt("11 12:00");
  expect(costs(await day("11"))).toEqual({ default: "$7.00 est.", clone: "$0.25 est." });
});

test("after a restore from a backup, what was spent stays and what is spent next counts", async () => {
  const { state, chat, collectAt } = oldThread();
  await collectAt("10 09:00");
  copyFileSync(state.path, `${state.path}.old`);
  spend(state, chat, 60, "11 09:00");
  await collectAt("11 09:01");
  renameSync(`${state.path}.old`, state.path);
  await collectAt("11 10:00");
  spend(state, chat, 51, "11 11:00");
  expect(usd(await collectAt("11 12:00"))).toBe(11);
});

test.each([
  ["at once", ["old", "new"], 10],
  ["after the older one was used", ["old", 51, "new"], 11],
  ["and used before the next look", ["old", "new!", 62], 12],
  ["by way of one in between", ["old", "middle", "new", 61], 11],
  ["after the older one outgrew it", ["old", 70, "new", 61], 31],
] as const)("a newer database that is put back %s is not counted again", async (_, steps, expected) => {
  const { state, chat, collectAt } = oldThread();
  for (const [hour, name] of ["old", "middle", "new"].entries()) {
    if (hour > 0) spend(state, chat, 50 + 5 * hour, `10 1${hour}:00`);
    await collectAt(`10 1${hour}:01`);
    copyFileSync(state.path, `${state.path}.${name}`);
  }
  for (const [hour, step] of steps.entries()) {
    if (typeof step === "number") spend(state, chat, step, `10 1${hour + 3}:00`);
    else renameSync(`${state.path}.${step.replace("!", "")}`, state.path);
    if (step !== "new!") await collectAt(`10 1${hour + 3}:01`);
  }
  expect(usd(await collectAt("10 20:00"))).toBe(expected);
});

test("a cost is labelled as billed, estimated, covered or unknown, and unknown is never zero", async () => {
  const { home, collectAt } = reportHome();
  const chats: Record<string, SessionFields[]> = {
    billed: [{ ...priced(1), actual_cost_usd: 1.5, cost_status: "actual" }],
    covered: [{ ...priced(0), input_tokens: 900, cost_status: "included" }],
    local: [{ ...priced(0), input_tokens: 900, cost_status: "unknown" }],
    mixed: [priced(2), { input_tokens: 900 }],
    garbled: [{ estimated_cost_usd: "much", input_tokens: 900 }],
  };
  for (const [agent, sessions] of Object.entries(chats))
    for (const session of sessions) home.state(agent).addSession({ started_at: march("10 08:00"), ...session });
  home.state("older", { variant: "older" }).addSession({ started_at: march("10 08:00"), input_tokens: 900 });
  writeFileSync(join(home.profile("broken"), "state.db"), "not a database");
  const report = await collectAt("10 09:00");
  expect(costs(report)).toEqual({
    billed: "$1.50",
    covered: "on subscription",
    mixed: "at least $2.00 est.",
    default: "$0.00",
    ...Object.fromEntries(["local", "garbled", "older", "broken"].map((agent) => [agent, "cost unknown"])),
  });
  expect(describeCost(report.totals.cost)).toBe("at least $3.50 est.");
});

test("among many chats, one that grows is found by its message, and one that grows silently in time", async () => {
  const { home, collectAt } = reportHome();
  const state = home.state();
  const chats = state.transact(() =>
    Array.from({ length: 250 }, (_, n) =>
      state.addSession({ id: `c${n}`, started_at: march("01 09:00"), ...priced(1) }),
    ),
  );
  await collectAt("10 09:00");
  spend(state, chats[200] as string, 3, "10 09:10");
  state.transact(() => Array.from({ length: 450 }, () => state.addMessage("c249", { timestamp: march("10 09:20") })));
  expect(usd(await collectAt("10 09:30"))).toBe(2);
  state.updateSession("c5", priced(6));
  for (let minute = 10; minute < 12; minute++) await collectAt(`10 10:${minute}`);
  expect(usd(await collectAt("10 11:00"))).toBe(7);
});

test("an old chat's first cost lands on its day", async () => {
  const { home, collectAt } = reportHome();
  const chat = home.state().addSession({ started_at: march("01 09:00") });
  await collectAt("10 09:00");
  spend(home.state(), chat, 3, "10 09:30");
  expect(costs(await collectAt("10 10:00"))).toEqual({ default: "$3.00 est." });
});

test("a renamed or deleted profile keeps its costs", async () => {
  const { home, collectAt } = reportHome();
  await collectAt("10 08:00");
  spend(home.state("books"), home.state("books").addSession({ started_at: march("10 09:00") }), 3, "10 09:30");
  await collectAt("10 10:00");
  renameSync(home.profile("books"), join(home.root, "profiles", "finance"));
  expect(costs(await collectAt("10 11:00"))).toEqual({ default: "$0.00", finance: "$3.00 est." });
  rmSync(home.profile("finance"), { recursive: true });
  expect([usd(await collectAt("10 12:00")), costs(await collectAt("20 12:00"))]).toEqual([3, { default: "$0.00" }]);
});

test("whichever processes look, and in whatever order, each increase counts once", async () => {
  const step = fc.record({ chat: fc.nat(2), cents: fc.nat(300), lookers: fc.subarray([0, 1, 2]) });
  const property = fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 12 }), async (steps) => {
    const { home, clock, start, collectAt, report } = reportHome();
    const state = home.state();
    await collectAt("10 09:00");
    const chats = [0, 1, 2].map(() => ({ id: state.addSession({ started_at: march("10 09:01") }), cents: 0 }));
    const processes = [start(), start(), start()];
    for (const { chat, cents, lookers } of steps) {
      clock.now += 7 * 60_000;
      const chosen = chats[chat] as (typeof chats)[number];
      chosen.cents += cents;
      state.addAnswer(chosen.id, "Done.", clock.now / 1000 - 1);
      state.updateSession(chosen.id, priced(chosen.cents / 100));
      for (const looker of lookers) processes[looker]?.recorder.record("tick");
    }
    for (const { suite } of processes) suite.store.close();
    expect(usd(await report())).toBeCloseTo(steps.reduce((sum, { cents }) => sum + cents, 0) / 100);
  });
  await fc.assert(property, { seed: 7, numRuns: 8 });
});

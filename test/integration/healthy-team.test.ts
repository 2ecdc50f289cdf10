import { hostname } from "node:os";
import { MINUTE, SECOND } from "@standup/shared/model/time.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addExecution } from "../records/cron-ledger.ts";
import { cronTime } from "../records/cron-store.ts";
import { writeGateway } from "../records/gateway-files.ts";
import { goalsHome } from "./goals-home.ts";

const AGENTS = ["default", "coder", "finance", "ops"];
const WORKERS = 2;
const REPORTS = ["All 40 tests passed and none failed.", "No errors in the last hour.", "[SILENT]", "Synced 12 files."];

test("an hour of busy chats, goals, queued tasks and running jobs raises no item", async () => {
  const { home, status, passTime, now } = goalsHome();
  const dice = fc.sample(fc.nat(999), { seed: 7, numRuns: 2000 });
  const roll = (sides: number) => (dice.pop() ?? 0) % sides;
  const clock = () => now() / SECOND;
  const board = home.board();
  const queue = Array.from({ length: 30 }, (_, index) => board.create({ assignee: AGENTS[index % AGENTS.length] }));
  board.create({ parents: queue.slice(-1) });
  let running: string[] = [];
  const team = AGENTS.map((name) => {
    const [state, cron] = [home.state(name), home.cron(name)];
    const { sessionId: goal } = state.addGoal({ last_turn_at: clock() });
    const chat = state.addThread(name, "Good morning.", clock());
    return {
      name,
      state,
      cron,
      goal,
      chat,
      job: cron.addJob(),
      finishCall: null as null | ((result: object, at: number) => void),
    };
  });

  function chat(member: (typeof team)[number], at: number): void {
    const { state, chat, finishCall } = member;
    if (finishCall && roll(3) > 0) return;
    finishCall?.({ output: "ok", exit_code: 0 }, at);
    state.addAnswer(chat, "Done. Anything else?", at);
    member.finishCall = null;
    if (roll(2) > 0) return;
    state.addMessage(chat, { content: "Now build it.", timestamp: at + 0.1 });
    member.finishCall = state.addCall(chat, "terminal", { command: "make" }, at + 0.2);
  }

  function runJob({ cron, job }: (typeof team)[number], at: number): void {
    cron.updateJob(job, { next_run_at: cronTime(at + 300) });
    addExecution(cron, job, { status: "completed", at });
    cron.addRun(job, { layout: "agent", response: REPORTS[roll(REPORTS.length)] ?? "", at });
    if (roll(2) === 0) addExecution(cron, job, { status: "running", at: at + 1 });
  }

  function dispatch(at: number): void {
    for (const id of queue.splice(0, WORKERS - running.length)) {
      board.claim(id, { at });
      running.push(id);
    }
    const ended = running.filter(() => roll(6) === 0);
    for (const id of ended) board.complete(id, { summary: "Rotated.", at });
    running = running.filter((id) => !ended.includes(id));
    const alive = "UPDATE tasks SET claim_lock = ?, worker_pid = ?, last_heartbeat_at = ? WHERE status = 'running'";
    board.transact((db) => db.prepare(alive).run(`${hostname()}:1`, process.pid, Math.floor(at)));
  }

  for (let minute = 0; minute < 60; minute++) {
    const at = clock() - 2;
    for (const [index, member] of team.entries()) {
      writeGateway(home, member.name);
      chat(member, at);
      if (minute % 5 === index) runJob(member, at);
      if (minute % 10 === index) member.state.updateGoal(member.goal, { last_turn_at: at });
    }
    dispatch(at);
    const { needsYou, attention, problems, agents } = await status();
    expect({ minute, needsYou, attention, problems }).toEqual({ minute, needsYou: [], attention: [], problems: [] });
    expect(agents.some(({ idle }) => !idle)).toBe(true);
    passTime(MINUTE);
  }
  expect(queue.length).toBeGreaterThan(0);
});

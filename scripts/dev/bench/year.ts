import { A_YEAR, type Dice } from "@standup/test/fleets.ts";
import { cronSessionId, everyMinutes } from "@standup/test/records/cron-store.ts";
import { TaskRows } from "@standup/test/records/kanban-rows.ts";
import type { ScratchHome } from "@standup/test/records/scratch-home.ts";
import type { StateDb } from "@standup/test/records/state-db.ts";
import { ago, type Seconds } from "@standup/test/records/time.ts";
import { copyRows } from "./copy-rows.ts";
import { phrase, report } from "./text.ts";

export const BUSY_JOB = "0000000000b1";
export const LONG_CHAT = "long-chat-0";

const SYSTEM_PROMPT = "You are a careful agent. ".padEnd(A_YEAR.systemPromptBytes, "Use your tools. ");
const SPAN: Seconds = 360 * 24 * 3600;
const START = ago({ days: 365 });
const DIFFERENT_TASKS = 100;
/** Created, claimed, spawned and completed. The rest are heartbeats. */
const STEPS_OF_A_TASK = 4;
/** Hermes keeps the newest output files of a job, but the chat of every run. */
const KEPT_OUTPUTS = 50;

function writeChat(state: StateDb, id: string, messages: number, dice: Dice): void {
  const ending = { ended_at: START + messages, end_reason: "session_reset" };
  state.addSession({ id, source: "telegram", title: id, system_prompt: SYSTEM_PROMPT, started_at: START, ...ending });
  for (let turn = 0; turn < messages; turn++) {
    const said =
      turn % 2 === 0 ? { role: "user", content: phrase(dice) } : { role: "assistant", content: report(dice) };
    state.addMessage(id, { ...said, timestamp: START + turn });
  }
}

function writeChats(state: StateDb, agent: string, count: number, messages: number, dice: Dice): void {
  const id = `chat-of-${agent}`;
  const later = (column: string) => `${column} + n * ${SPAN / count}`;
  state.transact((db) => {
    writeChat(state, id, messages, dice);
    const times = { started_at: later("started_at"), ended_at: later("ended_at") };
    copyRows(db, "sessions", `id = '${id}'`, count - 1, { id: "id || '-' || n", title: "title || n", ...times });
    const message = { id: "NULL", session_id: "session_id || '-' || n", timestamp: later("timestamp") };
    copyRows(db, "messages", `session_id = '${id}'`, count - 1, message);
  });
}

/** It is still open, and has a goal. */
function writeLongChat(state: StateDb, id: string, messages: number, dice: Dice): void {
  state.transact((db) => {
    writeChat(state, id, 2, dice);
    const message = { id: "NULL", timestamp: `timestamp + n * ${(2 * SPAN) / messages}` };
    copyRows(db, "messages", `session_id = '${id}'`, messages / 2 - 1, message);
    state.updateSession(id, { message_count: messages, ended_at: null, end_reason: null });
    state.setGoal(id, { goal: phrase(dice), created_at: START });
  });
}

function writeFinishedTasks(home: ScratchHome, agents: string[], count: number, dice: Dice): void {
  const board = home.board();
  const copies = Math.ceil(count / DIFFERENT_TASKS) - 1;
  const step = Math.floor(SPAN / (copies + 1));
  const later = (column: string) => ({ [column]: `${column} + n * ${step}` });
  board.transact((db) => {
    for (let task = 0; task < DIFFERENT_TASKS; task++) {
      const at = START + (step * task) / DIFFERENT_TASKS;
      const id = board.create({ at, title: phrase(dice), body: report(dice), assignee: dice.pick(agents) });
      board.claim(id, { at });
      const rows = new TaskRows(db, id, at);
      for (let beat = STEPS_OF_A_TASK; beat < A_YEAR.eventsPerTask; beat++) {
        rows.event("heartbeat", null, rows.task.current_run_id);
      }
      board.complete(id, { at, summary: report(dice) });
    }
    const [id, run] = [
      (column: string) => `${column} || '_' || n`,
      (column: string) => `${column} + n * ${DIFFERENT_TASKS}`,
    ];
    const taskTimes = { ...later("created_at"), ...later("started_at"), ...later("completed_at") };
    copyRows(db, "tasks", "1", copies, { id: id("id"), ...taskTimes });
    const runTimes = { ...later("started_at"), ...later("ended_at") };
    copyRows(db, "task_runs", "1", copies, { id: run("id"), task_id: id("task_id"), ...runTimes });
    const event = { id: "NULL", task_id: id("task_id"), run_id: run("run_id"), ...later("created_at") };
    copyRows(db, "task_events", "1", copies, event);
  });
}

/** One run of an agent job in the default profile: its chat, then its output. */
export function endRun(home: Pick<ScratchHome, "state" | "cron">, jobId: string, at: Seconds, response: string) {
  const chat = { id: cronSessionId(jobId, at), source: "cron", system_prompt: SYSTEM_PROMPT };
  home.state().addSession({ ...chat, started_at: at - 0.5, ended_at: at, end_reason: "cron_complete" });
  home.cron().addRun(jobId, { at, layout: "agent", response });
}

function writeBusyJob(home: ScratchHome, runs: number, dice: Dice): void {
  home.cron().addJob({ id: BUSY_JOB, name: "Every minute", schedule: everyMinutes(1) });
  const oldestKept = ago({ minutes: KEPT_OUTPUTS + 1 });
  for (let run = 0; run < KEPT_OUTPUTS; run++) endRun(home, BUSY_JOB, oldestKept + 60 * run, report(dice));
  home.state().transact((db) =>
    copyRows(db, "sessions", `id = '${cronSessionId(BUSY_JOB, oldestKept)}'`, runs - KEPT_OUTPUTS, {
      id: `'cron_${BUSY_JOB}_' || strftime('%Y%m%d_%H%M%S', ended_at - 60 * n, 'unixepoch')`,
      started_at: "started_at - 60 * n",
      ended_at: "ended_at - 60 * n",
    }),
  );
}

/** What a year leaves in Hermes's records, or `share` of it. The board must still be empty. */
export function writeYear(home: ScratchHome, agents: string[], share: number, dice: Dice): void {
  const part = (count: number) => Math.ceil(count * share);
  const { chats, messages, longChats, longChatMessages } = A_YEAR;
  const perChat = (messages - longChats * longChatMessages) / chats;
  for (const [index, agent] of agents.entries()) {
    const state = home.state(agent);
    writeChats(state, agent, part(chats / agents.length), perChat, dice);
    if (index < longChats) writeLongChat(state, `long-chat-${index}`, 2 * part(longChatMessages / 2), dice);
  }
  writeFinishedTasks(home, agents, part(A_YEAR.finishedTasks), dice);
  writeBusyJob(home, part(A_YEAR.runsOfBusiestJob), dice);
}

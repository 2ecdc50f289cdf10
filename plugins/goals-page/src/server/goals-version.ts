import { isDeepStrictEqual } from "node:util";
import { digest } from "@standup/shared/system/digest.ts";
import { oncePer } from "@standup/shared/system/memo.ts";
import { lastActivityOf } from "../model/attention.ts";
import { SECTIONS } from "../model/goal.ts";
import type { AgentGoals } from "./goal-index.ts";
import type { JudgedGoal } from "./goal-view.ts";

type Judged = Omit<AgentGoals, "version">;

// A working agent writes messages all the time. This leaves out what a page would not show, so it does not refetch.
const goalLooksSame = (a: JudgedGoal, b: JudgedGoal | undefined) =>
  a.stored.fingerprint === b?.stored.fingerprint &&
  a.stored.sessionId === b.stored.sessionId &&
  a.stored.repliedAt === b.stored.repliedAt &&
  a.stored.lastWords?.at === b.stored.lastWords?.at &&
  (a.stored.chat === null) === (b.stored.chat === null) &&
  a.stored.chat?.title === b.stored.chat?.title &&
  a.flags.length === b.flags.length &&
  // It names the occurrence of a stall.
  (a.section !== "stalled" || lastActivityOf(a.stored) === lastActivityOf(b.stored)) &&
  a.flags.every(({ evidence }, index) => evidence === b.flags[index]?.evidence);

const looksSame = (a: Judged, b: Judged) =>
  a.reading.state === b.reading.state &&
  isDeepStrictEqual(a.problems, b.problems) &&
  a.table.done.summary.looks === b.table.done.summary.looks &&
  a.table.cleared.summary.looks === b.table.cleared.summary.looks &&
  SECTIONS.every(
    (name) =>
      a.open[name].length === b.open[name].length &&
      a.open[name].every((goal, index) => goalLooksSame(goal, b.open[name][index])),
  );

// So that a restarted service repeats none that a page still holds.
let versions = Math.floor(Math.random() * 1e9);

export const versionAfter = (earlier: AgentGoals | undefined, judged: Judged) =>
  earlier && looksSame(earlier, judged) ? earlier.version : versions++;

export const goalsVersion = oncePer((all: AgentGoals[]) => digest(...all.map(({ version }) => version)));
